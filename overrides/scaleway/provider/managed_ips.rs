//! The addresses that a managed product has booked in IPAM.

use provgen_runtime::hooks::*;

use crate::resources::scaleway_rdb_instance::api;
use crate::resources::scaleway_rdb_instance::attr::private_ip::{ADDRESS, ID};
use crate::resources::scaleway_rdb_instance::msg::{ip, list_i_ps_request as request, list_i_ps_response};

/// Those of one object in one Private Network.
pub async fn in_network(
    job: &Job<'_>,
    region: &str,
    kind: &str,
    id: &Value,
    network: &Value,
) -> Result<Vec<Value>> {
    let filter = Value::object([
        (request::RESOURCE_TYPE, kind.into()),
        (request::RESOURCE_ID, id.clone()),
        (request::PRIVATE_NETWORK_ID, network.clone()),
    ]);
    list(job, region, filter).await
}

/// Those of the object with this name.
pub async fn named(job: &Job<'_>, region: &str, name: &Value) -> Result<Vec<Value>> {
    let filter = Value::object([(request::RESOURCE_NAME, name.clone())]);
    list(job, region, filter).await
}

/// Credentials for a product need not cover IPAM, so a refusal gives no address.
async fn list(job: &Job<'_>, region: &str, filter: Value) -> Result<Vec<Value>> {
    let filter = filter.with(request::REGION, region);
    let listed = match job.client.list(&api::LIST_I_PS, &filter, list_i_ps_response::IPS).await {
        Err(error) if error.kind == ErrorKind::Denied => Vec::new(),
        listed => listed?,
    };
    let shown = |found: &Value| {
        let address = found.get(ip::ADDRESS).text().split('/').next().unwrap_or_default();
        let id = format!("{region}/{}", found.get(ip::ID).text());
        Value::object([(ID.name(), id.into()), (ADDRESS.name(), address.into())])
    };
    Ok(listed.iter().map(shown).collect())
}
