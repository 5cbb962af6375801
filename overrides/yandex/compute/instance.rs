//! An instance changes through many methods. Its definition says which changes need it stopped.

use provgen_runtime::hooks::*;

use super::api::{disk_service, image_service, instance_service, snapshot_service};
use super::attr::boot_disk::{self, initialize_params};
use super::attr::{self, network_interface};
use super::msg;
use super::msg::instance_status::{CRASHED, ERROR, RUNNING, STOPPED};

#[path = "instance/interfaces.rs"]
mod interfaces;
#[path = "instance/nat.rs"]
mod nat;

const MASK: &str = msg::update_disk_request::UPDATE_MASK;

/// An operation can be over before the instance has settled, or has its public address.
pub fn ready(state: &Value) -> Readiness {
    let lacks_address = |interface| {
        network_interface::NAT.get(interface) && network_interface::NAT_IP_ADDRESS.get(interface).is_empty()
    };
    match attr::STATUS.get(state).to_uppercase().as_str() {
        failed @ (ERROR | CRASHED) => Readiness::Failed(format!("the instance's status is {failed}")),
        RUNNING if attr::NETWORK_INTERFACE.get(state).iter().any(lacks_address) => {
            Readiness::Pending("the instance's public address".into())
        }
        RUNNING | STOPPED => Readiness::Ready,
        other => Readiness::Pending(format!("the instance to leave the status {other}")),
    }
}

pub fn decide(change: &Proposal) -> Option<Effect> {
    if attr::FOLDER_ID.covers(change.path) && attr::ALLOW_RECREATE.get(change.config) {
        return Some(Effect::Replace);
    }
    let is_new_without_groups = |interface| {
        network_interface::MAC_ADDRESS.value(interface).is_unknown()
            && network_interface::SECURITY_GROUP_IDS.value(interface).is_empty()
    };
    let changes_count = attr::NETWORK_INTERFACE.covers(change.path) && change.path.names().count() == 1;
    (changes_count && change.new.items().iter().any(is_new_without_groups))
        .then(|| Effect::Refuse("The API attaches an interface only with `security_group_ids`.".to_owned()))
}

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let disk = attr::BOOT_DISK.value(config);
    if boot_disk::DISK_ID.value(disk).is_empty() && boot_disk::INITIALIZE_PARAMS.value(disk).is_null() {
        diagnostics.error(
            &Path::of(attr::BOOT_DISK.name()),
            "Invalid boot_disk",
            "It needs `disk_id` or `initialize_params`.",
        );
    }
    let has_stray_records = |interface| {
        !network_interface::IPV6_DNS_RECORD.get(interface).is_empty()
            && network_interface::IPV6.value(interface).is_null()
            && network_interface::IPV6_ADDRESS.value(interface).is_empty()
    };
    if attr::NETWORK_INTERFACE.get(config).iter().any(has_stray_records) {
        let detail = "An `ipv6_dns_record` needs `ipv6 = true`, or an `ipv6_address`.";
        diagnostics.error(&Path::of(attr::NETWORK_INTERFACE.name()), "Invalid network_interface", detail);
    }
    let boot_id = boot_disk::DISK_ID.get(disk);
    let is_boot_disk = |other| !boot_id.is_empty() && attr::secondary_disk::DISK_ID.get(other) == boot_id;
    if attr::SECONDARY_DISK.get(config).iter().any(is_boot_disk) {
        let detail = format!("{boot_id} is already the boot disk.");
        diagnostics.error(&Path::of(attr::SECONDARY_DISK.name()), "Invalid secondary_disk", detail);
    }
}

/// The API returns the host name only as the start of the full one.
pub fn decode(state: &mut Value) {
    let fqdn = attr::FQDN.get(state);
    let chosen = fqdn.split('.').next().filter(|_| !fqdn.ends_with(".auto.internal"));
    attr::HOSTNAME.set(state, chosen.unwrap_or_default().to_owned());
}

/// A new boot disk with no size gets the least that its source allows.
pub async fn create(job: &Job<'_>) -> Result<()> {
    use msg::attached_disk_spec_disk_spec::{IMAGE_ID, SIZE, SNAPSHOT_ID};
    let mut request = job.create_request();
    nat::complete_interfaces(request.get_mut(msg::create_instance_request::NETWORK_INTERFACE_SPECS));
    let new_disk = request
        .slot(msg::create_instance_request::BOOT_DISK_SPEC)
        .get_mut(msg::attached_disk_spec::DISK_SPEC);
    if let Some(disk) = new_disk.filter(|disk| disk.get(SIZE).is_null()) {
        let sources = [
            (IMAGE_ID, &image_service::GET, msg::image::MIN_DISK_SIZE),
            (SNAPSHOT_ID, &snapshot_service::GET, msg::snapshot::DISK_SIZE),
        ];
        if let Some((id, get, least)) = sources.into_iter().find(|(id, ..)| !disk.get(id).is_null()) {
            let source = job.client.call(get, &Value::object([(id, disk.get(id).clone())])).await?;
            disk.set(SIZE, source.get(least));
        }
    }
    job.create(request).await
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    use msg::{attach_instance_disk_request as disk, attach_instance_filesystem_request as filesystem};
    job.update().await?;
    update_boot_disk(job).await?;
    let disks = (
        &attr::SECONDARY_DISK,
        &attr::secondary_disk::DISK_ID,
        &instance_service::DETACH_DISK,
        &instance_service::ATTACH_DISK,
        disk::ATTACHED_DISK_SPEC,
    );
    let filesystems = (
        &attr::FILESYSTEM,
        &attr::filesystem::FILESYSTEM_ID,
        &instance_service::DETACH_FILESYSTEM,
        &instance_service::ATTACH_FILESYSTEM,
        filesystem::ATTACHED_FILESYSTEM_SPEC,
    );
    for (list, id, detach, attach, spec) in [disks, filesystems] {
        let (removed, added) = if job.changed(list) { job.delta(list) } else { Default::default() };
        for item in removed {
            job.call(detach, Value::object([(id.name(), id.value(&item).clone())])).await?;
        }
        for item in added {
            job.call(attach, Value::object([(spec, job.encode(list, &item))])).await?;
        }
    }
    if job.changed(&attr::NETWORK_INTERFACE) { interfaces::update(job).await } else { Ok(()) }
}

async fn update_boot_disk(job: &Job<'_>) -> Result<()> {
    use msg::update_disk_request::{DESCRIPTION, DISK_ID, NAME, SIZE};
    let changes = [
        (NAME, job.changed(&initialize_params::NAME)),
        (DESCRIPTION, job.changed(&initialize_params::DESCRIPTION)),
        (SIZE, job.changed(&initialize_params::SIZE)),
    ];
    let fields: Vec<&str> =
        changes.into_iter().filter(|(_, is_changed)| *is_changed).map(|(field, _)| field).collect();
    if !fields.is_empty() {
        let spec = job.encode(
            &boot_disk::INITIALIZE_PARAMS,
            boot_disk::INITIALIZE_PARAMS.value(attr::BOOT_DISK.value(job.planned)),
        );
        let request =
            masked(&spec, &fields).with(DISK_ID, boot_disk::DISK_ID.value(attr::BOOT_DISK.value(job.prior)));
        job.client.call(&disk_service::UPDATE, &request).await?;
    }
    Ok(())
}

/// A request with a mask of these paths, and their values in `spec`.
fn masked(spec: &Value, paths: &[&str]) -> Value {
    let mut request = Value::object([(MASK, paths.iter().copied().collect())]);
    for path in paths.iter().filter(|path| !spec.at(path).is_null()) {
        *request.slot_at(path) = spec.at(path).clone();
    }
    request
}
