//! Instance groups: the instances that they keep, and their target groups.

use provgen_emulator::hooks::*;

use super::networks::{private_address, public_address};

pub const INSTANCE_GROUPS: &str = "yandex.cloud.compute.v1.instancegroup.InstanceGroupService";

const INSTANCES: &str = "$instances";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match method.name.as_str() {
        "Create" | "Update" => store.standard_then(method, request, deploy),
        "Get" => {
            let mut group = store.standard(method, request)?;
            if request.get("view").text() != "FULL" {
                group.remove_at("instance_template.metadata");
            }
            Ok(group)
        }
        "ListInstances" => {
            let group = store.object(INSTANCE_GROUPS, request.get("instance_group_id").text())?.clone();
            store.page(method, request, "instances", group.get(INSTANCES).items().iter())
        }
        _ => store.standard(method, request),
    }
}

fn deploy(store: &mut Store, group: &mut Value) -> Result<()> {
    fill(group, "deploy_policy.strategy", "PROACTIVE");
    fill(group, "instance_template.resources_spec.core_fraction", 100);
    for balancer in ["load_balancer", "application_load_balancer"] {
        let state = format!("{balancer}_state");
        match group.get(&format!("{balancer}_spec")) {
            Value::Null => drop(group.remove_at(&state)),
            _ => fill(group, &format!("{state}.target_group_id"), store.new_id()),
        }
    }
    let sizes = ["scale_policy.fixed_scale.size", "scale_policy.auto_scale.initial_size"];
    let size = sizes.iter().find_map(|path| group.at(path).integer()).unwrap_or(0);
    let zones = group.at("allocation_policy.zones").items().iter().cycle().take(size.try_into().unwrap_or(0));
    let running = group.get(INSTANCES).items();
    let instances = zones.enumerate().map(|(position, zone)| {
        running.get(position).cloned().unwrap_or_else(|| new_instance(store, group, zone.get("zone_id")))
    });
    let instances: Value = instances.collect();
    group.set(INSTANCES, instances);
    group.set(
        "managed_instances_state",
        Value::object([("target_size", size.into()), ("running_actual_count", size.into())]),
    );
    Ok(())
}

fn new_instance(store: &mut Store, group: &Value, zone: &Value) -> Value {
    let name = format!("{}-{}", group.get("id").text(), store.next_serial());
    let mut instance = Value::empty_object()
        .with("id", store.new_id())
        .with("instance_id", store.new_id())
        .with("fqdn", format!("{name}.ru-central1.internal"))
        .with("name", name)
        .with("zone_id", zone)
        .with("status", "RUNNING_ACTUAL")
        .with("status_changed_at", store.now());
    for (index, spec) in group.at("instance_template.network_interface_specs").items().iter().enumerate() {
        let mut interface = Value::object([("index", index.to_string().into())]);
        interface.set("subnet_id", spec.get("subnet_ids").items().first().unwrap_or(Value::NULL));
        if !spec.get("primary_v4_address_spec").is_null() {
            fill(&mut interface, "primary_v4_address.address", private_address(store));
        }
        if !spec.at("primary_v4_address_spec.one_to_one_nat_spec").is_null() {
            fill(&mut interface, "primary_v4_address.one_to_one_nat.address", public_address(store));
            fill(&mut interface, "primary_v4_address.one_to_one_nat.ip_version", "IPV4");
        }
        instance.slot("network_interfaces").push(interface);
    }
    instance
}
