//! The API gives an IPv4 only an address, and an IPv6 only a prefix.

use std::net::IpAddr;

use provgen_runtime::hooks::*;

use super::attr::{ADDRESS, PREFIX, ZONE};
use super::{api, msg};

pub fn decode(state: &mut Value) {
    let address = address_in(ADDRESS.get(state), PREFIX.get(state)).to_owned();
    if PREFIX.get(state).is_empty() && !address.is_empty() {
        PREFIX.set(state, format!("{address}/32"));
    }
    ADDRESS.set(state, address);
}

/// Also takes an address or a prefix, with or without a zone before it.
pub async fn import(job: &Job<'_>) -> Result<String> {
    let typed = job.id().unwrap_or_default();
    let parts: Vec<&str> = typed.split('/').collect();
    let (zone, sought) = match parts[..] {
        [first, ..] if let Ok(address) = first.parse::<IpAddr>() => {
            (job.client.session.settings().get(ZONE.name()).text(), address)
        }
        [zone, second, ..] if let Ok(address) = second.parse() => (zone, address),
        _ => return Ok(typed),
    };
    let request = Value::object([(msg::list_ips_request::ZONE, zone.into())]);
    let listed = job.client.list(&api::LIST_IPS, &request, msg::list_ips_response::IPS).await?;
    let has_it = |ip: &&Value| {
        address_in(ip.get(msg::ip::ADDRESS).text(), ip.get(msg::ip::PREFIX).text()).parse() == Ok(sought)
    };
    let found = listed.iter().find(has_it).map(|ip| format!("{zone}/{}", ip.get(msg::ip::ID).text()));
    found.ok_or_else(|| Error::other(format!("no IP in {zone} has the address {sought}")))
}

fn address_in<'a>(address: &'a str, prefix: &'a str) -> &'a str {
    if address.is_empty() { prefix.split('/').next().unwrap_or_default() } else { address }
}
