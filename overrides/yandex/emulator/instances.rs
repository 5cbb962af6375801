//! Instances: their power state, and what is attached to them.

use provgen_emulator::hooks::*;

use super::storage::{self, DISKS};
use super::{interfaces, remove_item, save};

pub const INSTANCES: &str = "yandex.cloud.compute.v1.InstanceService";

const CHANGED_ONLY_WHEN_STOPPED: [&str; 5] =
    ["platform_id", "resources_spec", "scheduling_policy", "network_settings", "placement_policy"];

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let name = method.name.as_str();
    let mut instance = match name {
        "Create" => return create(store, method, request),
        "List" | "Delete" => return store.standard(method, request),
        _ => store.object(INSTANCES, request.get("instance_id").text())?.clone(),
    };
    if needs_stop(name, request) && instance.get("status").text() != "STOPPED" {
        return Err(Status::failed_precondition("the instance must be stopped"));
    }
    if method.mutating {
        store.check_references(request)?;
    }
    match name {
        "Get" => return read(store, instance, request),
        "Stop" => instance.set("status", "STOPPED"),
        "Start" | "Restart" => instance.set("status", "STARTING"),
        "AttachDisk" => {
            let attached = attach_disk(store, &instance, request.get("attached_disk_spec"))?;
            instance.slot("secondary_disks").push(attached);
        }
        "DetachDisk" => {
            let detached = remove_item(instance.slot("secondary_disks"), "disk", |disk| {
                disk.get("disk_id") == request.get("disk_id")
            })?;
            release_disk(store, &detached, false);
        }
        "AttachFilesystem" => instance
            .slot("filesystems")
            .push(attachment(request.get("attached_filesystem_spec"), "filesystem_id")),
        "DetachFilesystem" => {
            remove_item(instance.slot("filesystems"), "filesystem", |attached| {
                attached.get("filesystem_id") == request.get("filesystem_id")
            })?;
        }
        _ if name.ends_with("NetworkInterface") || name.ends_with("Nat") => {
            interfaces::change(store, &mut instance, method, request)?
        }
        _ => return store.standard(method, request),
    }
    save(store, INSTANCES, instance)
}

fn needs_stop(method: &str, request: &Value) -> bool {
    let mut masked = request.get("update_mask").items().iter().map(Value::text);
    match method {
        "Update" => masked.any(|path| CHANGED_ONLY_WHEN_STOPPED.iter().any(|field| path.starts_with(field))),
        "UpdateNetworkInterface" => masked.any(|path| path == "subnet_id" || path.ends_with("address_spec")),
        "Move" | "AttachNetworkInterface" | "DetachNetworkInterface" => true,
        _ => false,
    }
}

/// A start outlasts its operation by one read, so that a client has to look at the status.
fn read(store: &mut Store, mut instance: Value, request: &Value) -> Result<Value> {
    if instance.get("status").text() == "STARTING" {
        save(store, INSTANCES, instance.clone().with("status", "RUNNING"))?;
    }
    if request.get("view").text() != "FULL" {
        instance.remove_at("metadata");
    }
    Ok(instance)
}

fn create(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let instance = store.standard(method, request)?;
    let id = instance.get("id").text().to_owned();
    equip(store, instance, request)
        .and_then(|instance| save(store, INSTANCES, instance))
        .inspect_err(|_| drop(store.remove(INSTANCES, &id)))
}

fn equip(store: &mut Store, mut instance: Value, request: &Value) -> Result<Value> {
    instance.set("boot_disk", attach_disk(store, &instance, request.get("boot_disk_spec"))?);
    let disks =
        request.get("secondary_disk_specs").items().iter().map(|spec| attach_disk(store, &instance, spec));
    let disks: Value = disks.collect::<Result<_>>()?;
    instance.set("secondary_disks", disks);
    instance.set(
        "filesystems",
        request.get("filesystem_specs").map_elements(|spec| attachment(spec, "filesystem_id")),
    );
    let local_disks =
        instance.slot("local_disks").items_mut().iter_mut().zip(request.get("local_disk_specs").items());
    for (position, (disk, spec)) in local_disks.enumerate() {
        disk.set("device_name", format!("nvme-disk-{position}"));
        if let key @ Value::Text(_) = spec.at("physical_local_disk.kms_key_id") {
            fill(disk, "physical_local_disk.kms_key.key_id", key);
        }
    }
    interfaces::fill_all(store, &mut instance);
    let fqdn = match request.get("hostname").text() {
        "" => format!("{}.auto.internal", instance.get("id").text()),
        hostname => format!("{hostname}.ru-central1.internal"),
    };
    fill(&mut instance, "resources.core_fraction", 100);
    fill(&mut instance, "network_settings.type", "STANDARD");
    fill(&mut instance, "scheduling_policy", Value::empty_object());
    fill(&mut instance, "placement_policy", Value::empty_object());
    fill(&mut instance, "serial_port_settings.ssh_authorization", "INSTANCE_METADATA");
    for (option, default) in [
        ("gce_http_endpoint", "ENABLED"),
        ("gce_http_token", "ENABLED"),
        ("aws_v1_http_endpoint", "ENABLED"),
        ("aws_v1_http_token", "DISABLED"),
    ] {
        fill(&mut instance, &format!("metadata_options.{option}"), default);
    }
    storage::fill_hardware(&mut instance);
    Ok(instance.with("fqdn", fqdn))
}

fn attach_disk(store: &mut Store, instance: &Value, spec: &Value) -> Result<Value> {
    let mut spec = spec.clone();
    let new_disk = spec.remove_at("disk_spec");
    if !new_disk.is_null() {
        let request =
            new_disk.with("folder_id", instance.get("folder_id")).with("zone_id", instance.get("zone_id"));
        spec.set("disk_id", storage::create_disk(store, &request)?.get("id"));
    }
    let disk = store.object(DISKS, spec.get("disk_id").text())?;
    if !disk.get("instance_ids").is_empty() || disk.get("zone_id") != instance.get("zone_id") {
        return Err(Status::failed_precondition("the disk is attached elsewhere, or is in another zone"));
    }
    disk.slot("instance_ids").push(instance.get("id").clone());
    Ok(attachment(&spec, "disk_id"))
}

fn attachment(spec: &Value, id_field: &str) -> Value {
    let mut attached = spec.clone();
    fill(&mut attached, "mode", "READ_WRITE");
    fill(&mut attached, "device_name", spec.get(id_field).text().chars().take(20).collect::<String>());
    attached
}

pub fn release_disks(store: &mut Store, instance: &Value) {
    for attached in instance.get("secondary_disks").items().iter().chain([instance.get("boot_disk")]) {
        release_disk(store, attached, attached.get("auto_delete").is_true());
    }
}

fn release_disk(store: &mut Store, attached: &Value, delete: bool) {
    let id = attached.get("disk_id").text();
    if delete {
        store.remove(DISKS, id);
    } else if let Some(disk) = store.find(DISKS, id) {
        disk.remove_at("instance_ids");
    }
}
