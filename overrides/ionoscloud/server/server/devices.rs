//! Writes the volume, the NIC and the firewall rules that a server declares.

use provgen_runtime::hooks::*;

use super::attr::*;
use super::children::Children;
use super::msg::datacenters_servers_nics_firewallrules_patch_request::{FIREWALLRULE_ID, NIC_ID};
use super::msg::datacenters_volumes_patch_request::VOLUME_ID;
use super::msg::{self, volume_properties};
use super::{api, contents, ownership};

pub static VOLUMES: Children = Children {
    list: &VOLUME,
    id_field: VOLUME_ID,
    create: &api::DATACENTERS_VOLUMES_POST,
    update: &api::DATACENTERS_VOLUMES_PATCH,
    delete: &api::DATACENTERS_VOLUMES_DELETE,
    required: &[],
};

pub static NICS: Children = Children {
    list: &NIC,
    id_field: NIC_ID,
    create: &api::DATACENTERS_SERVERS_NICS_POST,
    update: &api::DATACENTERS_SERVERS_NICS_PATCH,
    delete: &api::DATACENTERS_SERVERS_NICS_DELETE,
    required: &[msg::nic_properties::LAN],
};

static RULES: Children = Children {
    list: &nic::FIREWALL,
    id_field: FIREWALLRULE_ID,
    create: &api::DATACENTERS_SERVERS_NICS_FIREWALLRULES_POST,
    update: &api::DATACENTERS_SERVERS_NICS_FIREWALLRULES_PATCH,
    delete: &api::DATACENTERS_SERVERS_NICS_FIREWALLRULES_DELETE,
    required: &[],
};

/// Moves the server's image, password and keys to the volume in a create request.
pub async fn fill_volume(job: &Job<'_>, request: &mut Value) -> Result<()> {
    let server = job.planned;
    let image = [IMAGE_NAME.get(server), BOOT_IMAGE.get(server)].into_iter().find(|name| !name.is_empty());
    let Some(block) = VOLUME.get(server).first() else {
        return image.map_or(Ok(()), |_| Err(Error::other("an image needs a `volume` block")));
    };
    let mut message = job.encode(&VOLUME, block);
    let properties = message.slot(msg::volume::PROPERTIES);
    contents::set_image(job, DATACENTER_ID.get(server), image.unwrap_or_default(), properties).await?;
    let keys = [
        SSH_KEYS.get(server),
        SSH_KEY_PATH.get(server),
        volume::SSH_KEYS.get(block),
        volume::SSH_KEY_PATH.get(block),
    ];
    contents::set_keys(&keys.concat(), properties)?;
    if !IMAGE_PASSWORD.get(server).is_empty() {
        properties.set(volume_properties::IMAGE_PASSWORD, IMAGE_PASSWORD.value(server));
    }
    let volumes = request.slot(msg::server::ENTITIES).slot(msg::server_entities::VOLUMES);
    volumes.set(msg::attached_volumes::ITEMS, Value::List(vec![message]));
    Ok(())
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    for devices in [&VOLUMES, &NICS].into_iter().filter(|devices| job.changed(devices.list)) {
        devices.update(job, &Path::default(), &Value::empty_object()).await?;
    }
    // A new NIC came with its rules.
    let nic = Path::of(NIC.name()).then(Step::Index(0));
    let id = nic::ID.get(nic.find(job.planned));
    if job.changed(&nic::FIREWALL) && !id.is_empty() {
        RULES.update(job, &nic, &Value::object([(NIC_ID, id.into())])).await?;
    }
    set_groups_of_nic(job).await
}

pub async fn set_groups_of_nic(job: &Job<'_>) -> Result<()> {
    let Some(wanted) = NIC.get(job.planned).first() else { return Ok(()) };
    let groups = nic::SECURITY_GROUPS_IDS.get(wanted);
    let is_new = nic::ID.value(wanted).is_unknown();
    if job.changed(&nic::SECURITY_GROUPS_IDS) || (is_new && !groups.is_empty()) {
        let request = Value::object([
            (NIC_ID, PRIMARY_NIC.value(&ownership::read(job).await?).clone()),
            (msg::datacenters_servers_nics_securitygroups_put_request::IDS, groups.iter().collect()),
        ]);
        job.call(&api::DATACENTERS_SERVERS_NICS_SECURITYGROUPS_PUT, request).await?;
    }
    Ok(())
}

pub async fn delete_volumes(job: &Job<'_>, state: &Value) -> Result<()> {
    for id in INLINE_VOLUME_IDS.get(state) {
        job.call(VOLUMES.delete, Value::object([(VOLUME_ID, id.clone())])).await?;
    }
    Ok(())
}
