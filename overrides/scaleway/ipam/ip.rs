//! A reply describes an address in other terms than those that booked it.

#[path = "ip/lookup.rs"]
mod lookup;

use std::net::IpAddr;

use provgen_runtime::hooks::*;

use super::attr::{self, ADDRESS, CUSTOM_RESOURCE, RESOURCE, SOURCE, custom_resource, resource, source};
use super::{api, lookup_attr, msg};

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    if custom_resource::MAC_ADDRESS.is(attribute) {
        return Some(left.text().eq_ignore_ascii_case(right.text()));
    }
    ADDRESS.is(attribute).then_some(host(left.text())? == host(right.text())?)
}

pub fn encode(state: &mut Value) {
    drop_prefix_length(state);
}

pub fn decode(state: &mut Value) {
    drop_prefix_length(state);
    let holder = RESOURCE.value(state).clone();
    if resource::TYPE.get(&holder) == "custom" {
        let custom = state.slot(CUSTOM_RESOURCE.name());
        custom_resource::MAC_ADDRESS.set(custom, resource::MAC_ADDRESS.value(&holder));
        custom_resource::NAME.set(custom, resource::NAME.value(&holder));
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let mut request = job.create_request();
    if let Some(holder) = custom_holder(job.planned) {
        request.set(msg::book_ip_request::RESOURCE, holder);
    }
    job.create(request).await
}

/// The reply names only the subnet. That never changes, so its network is looked up once at most.
pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = job.read().await?;
    let subnet = source::SUBNET_ID.sent(SOURCE.value(&state));
    let mut network = source::PRIVATE_NETWORK_ID.sent(SOURCE.value(job.expected())).without_unknowns();
    if network.text().is_empty() && !subnet.is_empty() {
        let request = Value::object([
            (msg::list_subnets_request::REGION, attr::REGION.sent(&state)),
            (msg::list_subnets_request::SUBNET_IDS, Value::List(vec![subnet.clone()])),
        ]);
        let listed =
            job.client.list(&api::LIST_SUBNETS, &request, msg::list_subnets_response::SUBNETS).await?;
        let found = listed.iter().find(|listed| *listed.get(msg::subnet::ID) == subnet);
        network = found.map_or(Value::Null, |found| found.get(msg::subnet::PRIVATE_NETWORK_ID).clone());
    }
    source::PRIVATE_NETWORK_ID.set(state.slot(SOURCE.name()), network);
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    if let Some(request) = job.update_request() {
        // The server cannot tell a list that is left out from an empty one.
        let reverses = Value::from_iter(job.fetch().await?.get(msg::ip::REVERSES).items());
        job.call(&api::UPDATE_IP, request.with(msg::update_ip_request::REVERSES, reverses)).await?;
    }
    match job.changed(&CUSTOM_RESOURCE) {
        true => hand_over(job).await,
        false => Ok(()),
    }
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    hand_over(job).await?;
    job.delete().await
}

pub async fn find(job: &Job<'_>) -> Result<Option<String>> {
    lookup::find(job).await
}

/// Takes the address from the custom resource that has it, and gives it to the planned one.
async fn hand_over(job: &Job<'_>) -> Result<()> {
    let [from, to] = [&job.read().await?, job.planned].map(custom_holder);
    let (method, fields) = match (from, to) {
        (None, None) => return Ok(()),
        (None, Some(to)) => (&api::ATTACH_IP, vec![(msg::attach_ip_request::RESOURCE, to)]),
        (Some(from), None) => (&api::DETACH_IP, vec![(msg::detach_ip_request::RESOURCE, from)]),
        (Some(from), Some(to)) => (
            &api::MOVE_IP,
            vec![(msg::move_ip_request::FROM_RESOURCE, from), (msg::move_ip_request::TO_RESOURCE, to)],
        ),
    };
    job.call(method, Value::object(fields)).await.map(drop)
}

fn custom_holder(state: &Value) -> Option<Value> {
    let block = CUSTOM_RESOURCE.value(state);
    let fields = [
        (msg::custom_resource::MAC_ADDRESS, custom_resource::MAC_ADDRESS.sent(block)),
        (msg::custom_resource::NAME, custom_resource::NAME.sent(block)),
    ];
    Some(Value::object(fields.into_iter().filter(|(_, value)| !value.text().is_empty())))
        .filter(|holder| !holder.is_empty())
}

fn drop_prefix_length(state: &mut Value) {
    if let Some(address) = host(ADDRESS.get(state)) {
        ADDRESS.set(state, address.to_string());
    }
}

fn host(address: &str) -> Option<IpAddr> {
    address.split('/').next()?.parse().ok()
}
