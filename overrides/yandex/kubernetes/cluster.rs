//! A master is placed in one of three ways, and its reply has another shape than its spec.

use provgen_runtime::hooks::*;

use super::api::cluster_service::UPDATE;
use super::attr::master::{self, maintenance_policy as policy};
use super::attr::{MASTER, NETWORK_IMPLEMENTATION, network_implementation};
use super::msg::create_cluster_request::MASTER_SPEC;
use super::msg::update_cluster_request::UPDATE_MASK;
use super::msg::{self, master_spec};

#[path = "cluster/mask.rs"]
mod mask;
#[path = "cluster/windows.rs"]
mod windows;

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let (block, path) = (MASTER.value(config), Path::of(MASTER.name()));
    let policy_path = path.member(master::MAINTENANCE_POLICY.name());
    windows::validate(master::MAINTENANCE_POLICY.value(block), &policy_path, diagnostics);

    let has_no_kind = [&master::ZONAL, &master::REGIONAL].iter().all(|kind| kind.value(block).is_null());
    if matches!(block, Value::Map(_)) && has_no_kind && master::MASTER_LOCATION.value(block).is_empty() {
        diagnostics.error(&path, "Invalid master", "It needs `master_location`, `zonal` or `regional`.");
    }
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    windows::same(attribute, left, right)
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    use master_spec::{EXTERNAL_V4_ADDRESS_SPEC as V4, EXTERNAL_V6_ADDRESS_SPEC as V6};
    let mut request = with_windows(job, job.create_request());
    // A zonal or a regional master takes its public addresses in its own spec.
    let spec = request.slot(MASTER_SPEC);
    for (kind, address) in [
        (master_spec::ZONAL_MASTER_SPEC, V4),
        (master_spec::REGIONAL_MASTER_SPEC, V4),
        (master_spec::REGIONAL_MASTER_SPEC, V6),
    ] {
        if !spec.get(kind).is_null() && !spec.get(address).is_null() {
            let moved = spec.remove_at(address);
            spec.slot(kind).set(address, moved);
        }
    }
    if matches!(
        network_implementation::CILIUM.value(NETWORK_IMPLEMENTATION.value(job.planned)),
        Value::Map(_)
    ) {
        let tunnel = Value::object([(msg::cilium::ROUTING_MODE, msg::cilium_routing_mode::TUNNEL.into())]);
        request.set(msg::create_cluster_request::CILIUM, tunnel);
    }
    job.create(request).await
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let mut request = with_windows(job, job.update_request().unwrap_or_default());
    if job.changed(&master::VERSION) {
        let path =
            [MASTER_SPEC, msg::master_update_spec::VERSION, msg::update_version_spec::VERSION].join(".");
        mask::add(&mut request, &path, master::VERSION.sent(MASTER.value(job.planned)));
    }
    job.call(&UPDATE, request).await.map(drop)
}

fn with_windows(job: &Job, mut request: Value) -> Value {
    let message = request.get_mut(MASTER_SPEC).and_then(|spec| spec.get_mut(master_spec::MAINTENANCE_POLICY));
    windows::write(master::MAINTENANCE_POLICY.value(MASTER.value(job.planned)), message);
    request
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let cluster = job.fetch().await?;
    let mut state = job.decode(&cluster);
    job.fill_from_id(&mut state)?;
    read_master(cluster.get(msg::cluster::MASTER), state.slot(MASTER.name()));
    if let cilium @ Value::Map(_) = cluster.get(msg::cluster::CILIUM) {
        let block = state.slot(NETWORK_IMPLEMENTATION.name()).slot(network_implementation::CILIUM.name());
        network_implementation::cilium::ROUTING_MODE.set(block, cilium.get(msg::cilium::ROUTING_MODE));
    }
    Ok(state)
}

fn read_master(reply: &Value, block: &mut Value) {
    use msg::master::{MAINTENANCE_POLICY, REGIONAL_MASTER, ZONAL_MASTER};
    use msg::regional_master::{EXTERNAL_V4_ADDRESS, EXTERNAL_V6_ADDRESS, INTERNAL_V4_ADDRESS};
    windows::read(reply.get(MAINTENANCE_POLICY), block.get_mut(master::MAINTENANCE_POLICY.name()));

    let is_zonal = !reply.get(ZONAL_MASTER).is_null();
    let addresses = reply.get(if is_zonal { ZONAL_MASTER } else { REGIONAL_MASTER });
    master::INTERNAL_V4_ADDRESS.set(block, addresses.get(INTERNAL_V4_ADDRESS));
    master::EXTERNAL_V4_ADDRESS.set(block, addresses.get(EXTERNAL_V4_ADDRESS));
    // Of a zonal master's IPv6 address, the reply has only the endpoint: `https://[address]`.
    let in_endpoint = master::EXTERNAL_V6_ENDPOINT.get(block).split(['[', ']']).nth(1).map(Value::from);
    let stated = Some(addresses.get(EXTERNAL_V6_ADDRESS).clone()).filter(|address| !address.is_empty());
    master::EXTERNAL_V6_ADDRESS.set(block, stated.or(in_endpoint).unwrap_or_default());
    master::PUBLIC_IP.set(block, !master::EXTERNAL_V4_ENDPOINT.get(block).is_empty());

    let locations = master::MASTER_LOCATION.value(block).clone();
    if is_zonal {
        let subnet =
            locations.items().first().map_or(Value::NULL, |it| master::master_location::SUBNET_ID.value(it));
        master::zonal::SUBNET_ID.set(block.slot(master::ZONAL.name()), subnet);
    } else if !addresses.is_null() {
        master::regional::LOCATION.set(block.slot(master::REGIONAL.name()), locations);
    }
}
