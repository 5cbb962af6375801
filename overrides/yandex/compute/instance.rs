//! An instance changes through many methods, and some of them need it stopped.

use provgen_runtime::hooks::*;

use super::api::{disk_service, image_service, instance_service, snapshot_service};
use super::attr::boot_disk::{self, initialize_params};
use super::attr::{self, network_interface};
use super::msg;
use super::msg::instance_status::{CRASHED, ERROR, RUNNING, STOPPED};

const MASK: &str = msg::update_disk_request::UPDATE_MASK;

/// An operation can be over before the instance has settled, or has its public address.
pub fn ready(state: &Value) -> Readiness {
    let lacks_address = |interface| {
        network_interface::NAT.get(interface) && network_interface::NAT_IP_ADDRESS.get(interface).is_empty()
    };
    match status(state).as_str() {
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
    let may_stop = attr::ALLOW_STOPPING_FOR_UPDATE.get(change.config) || status(change.prior) == STOPPED;
    let reason =
        "This change needs the instance stopped. To allow that, set `allow_stopping_for_update = true`.";
    (needs_stop(change.path) && !may_stop).then(|| Effect::Refuse(reason.to_owned()))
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
    if !job.changed_paths().any(needs_stop) || status(&job.read().await?) == STOPPED {
        return send_changes(job).await;
    }
    if !attr::ALLOW_STOPPING_FOR_UPDATE.get(job.planned) {
        return Err(Error::other(
            "the instance has started since the plan; set `allow_stopping_for_update = true`",
        ));
    }
    job.call(&instance_service::STOP, Value::Null).await?;
    let changed = send_changes(job).await;
    // A failed change is no reason to leave the instance down.
    let started = job.call(&instance_service::START, Value::Null).await;
    match (changed, started) {
        (Err(error), Err(_)) => Err(error.during("the instance is left stopped")),
        (changed, started) => changed.and(started.map(drop)),
    }
}

fn status(state: &Value) -> String {
    attr::STATUS.get(state).to_uppercase()
}

fn needs_stop(path: &Path) -> bool {
    let adds_or_removes_interface = attr::NETWORK_INTERFACE.covers(path) && path.names().count() == 1;
    let texts = [
        &attr::FOLDER_ID,
        &attr::PLATFORM_ID,
        &attr::NETWORK_ACCELERATION_TYPE,
        &network_interface::SUBNET_ID,
        &network_interface::IP_ADDRESS,
        &network_interface::IPV6_ADDRESS,
    ];
    adds_or_removes_interface
        || texts.iter().any(|handle| handle.covers(path))
        || [&network_interface::IPV4, &network_interface::IPV6].iter().any(|handle| handle.covers(path))
        || [&attr::RESOURCES, &attr::SCHEDULING_POLICY, &attr::PLACEMENT_POLICY]
            .iter()
            .any(|handle| handle.covers(path))
        || attr::FILESYSTEM.covers(path)
}

async fn send_changes(job: &Job<'_>) -> Result<()> {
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
    if job.changed(&attr::NETWORK_INTERFACE) { update_interfaces(job).await } else { Ok(()) }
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

async fn update_interfaces(job: &Job<'_>) -> Result<()> {
    use msg::attach_instance_network_interface_request::NETWORK_INTERFACE_INDEX as AT;
    use msg::network_interface_spec::INDEX;
    let list = &attr::NETWORK_INTERFACE;
    let specs =
        |state| list.get(state).iter().map(|interface| job.encode(list, interface)).collect::<Vec<_>>();
    let (old, partners) = (specs(job.prior), job.partners(list));
    for (_, removed) in old.iter().enumerate().filter(|(position, _)| !partners.contains(&Some(*position))) {
        job.call(
            &instance_service::DETACH_NETWORK_INTERFACE,
            Value::object([(AT, removed.get(INDEX).clone())]),
        )
        .await?;
    }
    let new = specs(job.planned);
    let mut free = (0..)
        .map(|index: u32| Value::from(index.to_string()))
        .filter(|index| new.iter().all(|spec| spec.get(INDEX) != index));
    for (position, (spec, partner)) in new.iter().zip(partners).enumerate() {
        let mut spec = spec.clone();
        let index = Some(spec.remove_at(INDEX))
            .filter(|index| !index.is_null())
            .or_else(|| free.next())
            .unwrap_or_default();
        match partner {
            None => drop(job.call(&instance_service::ATTACH_NETWORK_INTERFACE, spec.with(AT, index)).await?),
            Some(partner) => {
                update_interface(job, position, Value::object([(AT, index)]), &old[partner], &spec).await?
            }
        }
    }
    Ok(())
}

/// `picked` holds the field that says which interface a request is about.
async fn update_interface(
    job: &Job<'_>,
    position: usize,
    picked: Value,
    old: &Value,
    new: &Value,
) -> Result<()> {
    use msg::network_interface_spec::{
        PRIMARY_V4_ADDRESS_SPEC as V4, PRIMARY_V6_ADDRESS_SPEC as V6, SECURITY_GROUP_IDS, SUBNET_ID,
    };
    use msg::primary_address_spec::{DNS_RECORD_SPECS as RECORDS, ONE_TO_ONE_NAT_SPEC as NAT};
    use network_interface::{
        DNS_RECORD, IP_ADDRESS, IPV4, IPV6, IPV6_ADDRESS, IPV6_DNS_RECORD, NAT_DNS_RECORD, NAT_IP_ADDRESS,
    };
    let changed = |names: &[&str]| {
        let is_ours = |path: &&Path| {
            attr::NETWORK_INTERFACE.covers(path) && path.0.get(1) == Some(&Step::Index(position))
        };
        job.changed_paths()
            .filter(is_ours)
            .any(|path| path.names().nth(1).is_some_and(|name| names.contains(&name)))
    };
    let is_nat_renewed = changed(&[network_interface::NAT.name(), NAT_IP_ADDRESS.name()]);
    if is_nat_renewed && !old.get(V4).get(NAT).is_null() {
        job.call(&instance_service::REMOVE_ONE_TO_ONE_NAT, picked.clone()).await?;
    }

    let mut spec = new.clone();
    let nat = if is_nat_renewed { spec.remove_at(&format!("{V4}.{NAT}")) } else { Value::Null };
    let subnet = network_interface::SUBNET_ID.name();
    let (is_v4_new, is_v6_new) = (
        changed(&[subnet, IPV4.name(), IP_ADDRESS.name()]),
        changed(&[subnet, IPV6.name(), IPV6_ADDRESS.name()]),
    );
    let paths = [
        (SUBNET_ID.to_owned(), changed(&[subnet])),
        (SECURITY_GROUP_IDS.to_owned(), changed(&[network_interface::SECURITY_GROUP_IDS.name()])),
        (V4.to_owned(), is_v4_new),
        (V6.to_owned(), is_v6_new && old.get(V6) != new.get(V6)),
        (format!("{V4}.{RECORDS}"), !is_v4_new && changed(&[DNS_RECORD.name()])),
        (format!("{V4}.{NAT}.{RECORDS}"), !is_v4_new && !is_nat_renewed && changed(&[NAT_DNS_RECORD.name()])),
        (format!("{V6}.{RECORDS}"), !is_v6_new && changed(&[IPV6_DNS_RECORD.name()])),
    ];
    let paths: Vec<&str> =
        paths.iter().filter(|(_, is_changed)| *is_changed).map(|(path, _)| path.as_str()).collect();
    if !paths.is_empty() {
        let mut request = masked(&spec, &paths);
        picked.entries().for_each(|(field, index)| request.set(field, index));
        job.call(&instance_service::UPDATE_NETWORK_INTERFACE, request).await?;
    }
    if !nat.is_null() {
        job.call(
            &instance_service::ADD_ONE_TO_ONE_NAT,
            picked.with(msg::add_instance_one_to_one_nat_request::ONE_TO_ONE_NAT_SPEC, nat),
        )
        .await?;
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
