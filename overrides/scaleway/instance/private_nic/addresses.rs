//! Only IPAM knows an interface's addresses.

use provgen_runtime::hooks::*;

use super::attr::private_ips::{ADDRESS, ID};
use super::{api, msg};

/// Gives none to a key that may not read IPAM, so that it can still manage servers.
pub async fn of_interface(job: &Job<'_>, interface: &Value) -> Result<Vec<Value>> {
    use msg::list_i_ps_request::{REGION, RESOURCE_ID, RESOURCE_TYPE};
    let zone = interface.get(msg::private_nic::ZONE).text();
    let request = Value::object([
        (REGION, zone.rsplit_once('-').map_or(zone, |(region, _)| region).into()),
        (RESOURCE_TYPE, "instance_private_nic".into()),
        (RESOURCE_ID, interface.get(msg::private_nic::ID).clone()),
    ]);
    let listed = match job.client.list(&api::LIST_I_PS, &request, msg::list_i_ps_response::IPS).await {
        Err(error) if error.kind == ErrorKind::Denied => Vec::new(),
        listed => listed?,
    };
    let shown = |ip: &Value| {
        let address = ADDRESS.get(ip).split('/').next().unwrap_or_default();
        Value::object([(ID.name(), ID.value(ip).clone()), (ADDRESS.name(), address.into())])
    };
    Ok(listed.iter().map(shown).collect())
}
