//! What a server boots from. Servers use this too.

use provgen_runtime::hooks::*;

use super::api;
use super::msg::datacenters_servers_cdroms_delete_request::CDROM_ID;
use super::msg::datacenters_volumes_patch_request::{BOOT_ORDER, VOLUME_ID};
use super::msg::resource_reference::ID;
use super::msg::server_properties::{BOOT_CDROM, BOOT_VOLUME};
use super::msg::{attached_volumes, server, server_entities};

/// The ids of the CD-ROM and of the volume that a server's message boots from. Either may be empty.
pub fn devices(server: &Value) -> (&str, &str) {
    let id = |field| server.get(server::PROPERTIES).get(field).get(ID).text();
    (id(BOOT_CDROM), id(BOOT_VOLUME))
}

pub fn attached<'a>(server: &'a Value, kind: &str) -> &'a [Value] {
    server.get(server::ENTITIES).get(kind).get(attached_volumes::ITEMS).items()
}

/// Boots from an attached volume, or else from a CD-ROM image, or with no id from the network.
pub async fn select(job: &Job<'_>, device: &str) -> Result<()> {
    let server = job.fetch().await?;
    let (cdrom, volume) = devices(&server);
    let is_among = |kind| attached(&server, kind).iter().any(|item| item.get(ID).text() == device);
    let reference = Value::object([(ID, device.into())]);
    if device.is_empty() && !volume.is_empty() {
        let request = Value::object([(VOLUME_ID, volume.into()), (BOOT_ORDER, "NONE".into())]);
        job.call(&api::DATACENTERS_VOLUMES_PATCH, request).await?;
    } else if !device.is_empty() && device != cdrom && device != volume {
        let field = if is_among(server_entities::VOLUMES) { BOOT_VOLUME } else { BOOT_CDROM };
        if field == BOOT_CDROM && !is_among(server_entities::CDROMS) {
            job.call(&api::DATACENTERS_SERVERS_CDROMS_POST, reference.clone()).await?;
        }
        job.call(&api::DATACENTERS_SERVERS_PATCH, Value::object([(field, reference)])).await?;
    }
    if !cdrom.is_empty() && cdrom != device {
        job.call(&api::DATACENTERS_SERVERS_CDROMS_DELETE, Value::object([(CDROM_ID, cdrom.into())])).await?;
    }
    Ok(())
}
