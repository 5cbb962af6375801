//! An instance group's zones, and the target groups that it keeps for its balancers.

use provgen_runtime::hooks::*;

use super::api::instance_group_service::UPDATE;
use super::attr::allocation_policy::{INSTANCE_TAGS_POOL, ZONES, instance_tags_pool as pool};
use super::attr::load_balancer::{STATUS_MESSAGE, TARGET_GROUP_ID};
use super::attr::{self, instance_template};
use super::msg;

#[path = "instance/nat.rs"]
mod nat;

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let disk = instance_template::BOOT_DISK.value(attr::INSTANCE_TEMPLATE.value(config));
    let sources = [
        instance_template::boot_disk::DISK_ID.name(),
        instance_template::boot_disk::INITIALIZE_PARAMS.name(),
    ];
    if matches!(disk, Value::Map(_)) && sources.iter().all(|source| disk.get(source).is_null()) {
        let path = Path::of(attr::INSTANCE_TEMPLATE.name()).member(instance_template::BOOT_DISK.name());
        diagnostics.error(&path, "Invalid boot_disk", "It needs `disk_id` or `initialize_params`.");
    }
    let policy = attr::ALLOCATION_POLICY.value(config);
    let path = Path::of(attr::ALLOCATION_POLICY.name()).member(INSTANCE_TAGS_POOL.name());
    let zones = INSTANCE_TAGS_POOL.get(policy).iter().map(|tags| pool::ZONE.value(tags));
    for zone in zones.filter(|zone| policy.is_wholly_known() && !ZONES.get(policy).contains(zone)) {
        diagnostics.error(&path, "Invalid instance_tags_pool", format!("{zone} is not among the `zones`."));
    }
}

/// The API has one list, with an item for each zone, whether it has tags or not.
pub fn encode(state: &mut Value) {
    let Some(policy) = state.get_mut(attr::ALLOCATION_POLICY.name()).filter(|it| it.is_wholly_known()) else {
        return;
    };
    let mut items = INSTANCE_TAGS_POOL.get(policy).to_vec();
    for zone in ZONES.get(policy) {
        if items.iter().all(|item| pool::ZONE.value(item) != zone) {
            items.push(Value::object([
                (pool::ZONE.name(), zone.clone()),
                (pool::TAGS.name(), Value::List(Vec::new())),
            ]));
        }
    }
    if !items.is_empty() {
        INSTANCE_TAGS_POOL.set(policy, Value::List(items));
    }
}

pub fn decode(state: &mut Value) {
    let policy = state.slot(attr::ALLOCATION_POLICY.name());
    let items = INSTANCE_TAGS_POOL.get(policy).to_vec();
    ZONES.set(policy, Value::from_iter(items.iter().map(|item| pool::ZONE.value(item))));
    INSTANCE_TAGS_POOL
        .set(policy, Value::from_iter(items.iter().filter(|item| !pool::TAGS.get(item).is_empty())));

    for (balancer, report) in [
        (&attr::LOAD_BALANCER, &attr::LOAD_BALANCER_STATE),
        (&attr::APPLICATION_LOAD_BALANCER, &attr::APPLICATION_BALANCER_STATE),
    ] {
        let report = report.value(state).clone();
        if let Some(balancer) = state.get_mut(balancer.name()).filter(|balancer| !balancer.is_null()) {
            [&TARGET_GROUP_ID, &STATUS_MESSAGE].iter().for_each(|it| it.set(balancer, it.value(&report)));
        }
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(completed(job.create_request())).await
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    match job.update_request() {
        Some(request) => job.call(&UPDATE, completed(request)).await.map(drop),
        None => Ok(()),
    }
}

/// Adds what the API requires, and no argument stands for.
fn completed(mut request: Value) -> Value {
    use msg::create_instance_group_request::{
        APPLICATION_LOAD_BALANCER_SPEC, INSTANCE_TEMPLATE, LOAD_BALANCER_SPEC,
    };
    use msg::load_balancer_spec::TARGET_GROUP_SPEC;
    nat::complete_interfaces(
        request.slot(INSTANCE_TEMPLATE).get_mut(msg::instance_template::NETWORK_INTERFACE_SPECS),
    );
    for name in [LOAD_BALANCER_SPEC, APPLICATION_LOAD_BALANCER_SPEC] {
        if let Some(balancer) = request.get_mut(name).filter(|it| it.get(TARGET_GROUP_SPEC).is_null()) {
            balancer.set(TARGET_GROUP_SPEC, Value::empty_object());
        }
    }
    request
}
