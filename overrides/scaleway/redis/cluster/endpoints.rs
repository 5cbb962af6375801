//! The API's one list of endpoints, as `private_network`, `public_network` and what follows from them.

use provgen_runtime::hooks::*;

use super::attr::{self, private_network as private, public_network as public};
use super::msg::{
    cluster, endpoint, endpoint_private_network as details, endpoint_private_network_provisioning_mode::IPAM,
    endpoint_spec, endpoint_spec_private_network as private_spec, resource_type,
};
use crate::hooks::managed_ips;

/// The endpoints that a state asks for: its private ones, or else a public one.
pub fn specs(state: &Value, existing: &[Value]) -> Value {
    // The state also shows the addresses that IPAM chose, which must not be sent back as fixed ones.
    let is_from_ipam = |addresses: &Value| {
        networks(existing).any(|network| {
            network.get(details::PROVISIONING_MODE).text() == IPAM
                && network.get(details::SERVICE_IPS) == addresses
        })
    };
    let spec = |block: &Value| {
        let network = Value::object([(private_spec::ID, private::ID.sent(block))]);
        let network = match private::SERVICE_IPS.value(block) {
            fixed if !fixed.items().is_empty() && !is_from_ipam(fixed) => {
                network.with(private_spec::SERVICE_IPS, fixed)
            }
            _ => network.with(private_spec::IPAM_CONFIG, Value::empty_object()),
        };
        Value::object([(endpoint_spec::PRIVATE_NETWORK, network)])
    };
    match attr::PRIVATE_NETWORK.get(state) {
        [] => Value::List(vec![Value::object([(endpoint_spec::PUBLIC_NETWORK, Value::empty_object())])]),
        blocks => blocks.iter().map(spec).collect(),
    }
}

pub fn decode(job: &Job<'_>, endpoints: &[Value], state: &mut Value) {
    let (privates, publics): (Vec<&Value>, Vec<&Value>) =
        endpoints.iter().partition(|found| !found.get(endpoint::PRIVATE_NETWORK).is_null());
    attr::PRIVATE_NETWORK.set(state, privates.iter().copied().map(private_block).collect::<Value>());
    attr::PUBLIC_NETWORK.set(state, publics.iter().copied().map(public_block).collect::<Value>());
    let url = publics
        .into_iter()
        .chain(privates)
        .find_map(|found| url_of(found, state, attr::PASSWORD.get(job.expected())));
    attr::CONNECTION_STRING.set(state, url.unwrap_or_default());
}

pub async fn private_ips(job: &Job<'_>, reply: &Value) -> Result<Value> {
    let region = reply.get(cluster::ZONE).text().rsplit_once('-').map_or("", |(region, _)| region);
    let (id, mut addresses) = (reply.get(cluster::ID), Vec::new());
    for network in networks(reply.get(cluster::ENDPOINTS).items()) {
        addresses.extend(
            managed_ips::in_network(job, region, resource_type::REDIS_CLUSTER, id, network.get(details::ID))
                .await?,
        );
    }
    Ok(Value::List(addresses))
}

fn networks(endpoints: &[Value]) -> impl Iterator<Item = &Value> {
    endpoints.iter().map(|found| found.get(endpoint::PRIVATE_NETWORK)).filter(|network| !network.is_null())
}

fn private_block(found: &Value) -> Value {
    let network = found.get(endpoint::PRIVATE_NETWORK);
    Value::empty_object()
        .with(private::ID.name(), network.get(details::ID))
        .with(private::SERVICE_IPS.name(), network.get(details::SERVICE_IPS))
        .with(private::ZONE.name(), network.get(details::ZONE))
        .with(private::ENDPOINT_ID.name(), found.get(endpoint::ID))
        .with(private::IPS.name(), found.get(endpoint::IPS))
        .with(private::PORT.name(), found.get(endpoint::PORT))
}

fn public_block(found: &Value) -> Value {
    Value::empty_object()
        .with(public::ID.name(), found.get(endpoint::ID))
        .with(public::IPS.name(), found.get(endpoint::IPS))
        .with(public::PORT.name(), found.get(endpoint::PORT))
}

fn url_of(found: &Value, state: &Value, password: &str) -> Option<String> {
    let (host, port) =
        (found.get(endpoint::IPS).items().first()?.text(), found.get(endpoint::PORT).integer()?);
    let scheme = if attr::TLS_ENABLED.get(state) { "rediss" } else { "redis" };
    let credentials = match password {
        "" => String::new(),
        _ => format!("{}:{}@", escaped(attr::USER_NAME.get(state)), escaped(password)),
    };
    let host = if host.contains(':') { format!("[{host}]") } else { host.to_owned() };
    Some(format!("{scheme}://{credentials}{host}:{port}/0"))
}

fn escaped(text: &str) -> String {
    let escape = |byte: u8| match byte.is_ascii_alphanumeric() || b"-_.~$&+,;=".contains(&byte) {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    text.bytes().map(escape).collect()
}
