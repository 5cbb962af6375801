//! A flexible IP moves between servers by two methods that take lists of them.

use provgen_runtime::hooks::*;

use super::api;
use super::attr::{IP_ADDRESS, IS_IPV6, SERVER_ID, ZONE};
use super::msg::attach_flexible_ip_request as attach;
use super::msg::flexible_ip;
use super::msg::get_flexible_ip_request::FIP_ID;
use super::msg::list_flexible_i_ps_response::FLEXIBLE_IPS;

/// The API gives only an IPv6 with its length.
fn with_length(address: &str) -> String {
    if address.is_empty() || address.contains('/') { address.to_owned() } else { format!("{address}/32") }
}

pub fn decode(state: &mut Value) {
    IS_IPV6.set(state, IP_ADDRESS.get(state).contains(':'));
    IP_ADDRESS.set(state, with_length(IP_ADDRESS.get(state)));
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    (attribute.name == IP_ADDRESS.name()).then(|| with_length(left.text()) == with_length(right.text()))
}

pub async fn find(job: &Job<'_>) -> Result<Option<String>> {
    let (wanted, zone) = (with_length(IP_ADDRESS.get(job.sought())), ZONE.get(job.sought()));
    if wanted.is_empty() {
        return Ok(None);
    }
    let request = Value::object([(attach::ZONE, zone.into())]);
    let listed = job.client.list(&api::LIST_FLEXIBLE_I_PS, &request, FLEXIBLE_IPS).await?;
    let address_of = |ip: &Value| with_length(ip.get(flexible_ip::IP_ADDRESS).text());
    let found = listed.iter().filter(|ip| address_of(ip) == wanted);
    let ids = found.map(|ip| format!("{zone}/{}", ip.get(flexible_ip::ID).text())).collect();
    exactly_one(&format!("with the address {wanted}"), ids, listed.iter().map(address_of)).map(Some)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    if !job.changed(&SERVER_ID) {
        return Ok(());
    }
    let mut request = job.addressed(&api::GET_FLEXIBLE_IP, Value::Null)?;
    let id = request.remove_at(FIP_ID);
    request.slot(attach::FIPS_IDS).push(id);
    if !SERVER_ID.get(&job.settled().await?).is_empty() {
        job.client.call(&api::DETACH_FLEXIBLE_IP, &request).await?;
        job.settled().await?;
    }
    if let server @ Value::Text(_) = SERVER_ID.sent(job.planned) {
        job.client.call(&api::ATTACH_FLEXIBLE_IP, &request.with(attach::SERVER_ID, server)).await?;
    }
    Ok(())
}
