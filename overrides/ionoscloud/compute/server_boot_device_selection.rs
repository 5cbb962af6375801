#[path = "server_boot_device_selection/boot.rs"]
mod boot;

use provgen_runtime::hooks::*;

use super::attr::*;
use super::{api, msg};

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.claim_object(Value::NULL);
    update(job).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let server = job.fetch().await?;
    let mut state = job.decode(&server);
    job.fill_from_id(&mut state)?;
    let (cdrom, volume) = boot::devices(&server);
    BOOT_DEVICE_ID.set(&mut state, if cdrom.is_empty() { volume } else { cdrom });
    DEFAULT_BOOT_VOLUME_ID.set(&mut state, first_volume(&server));
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    boot::select(job, BOOT_DEVICE_ID.get(job.planned)).await
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    boot::select(job, first_volume(&job.fetch().await?)).await
}

fn first_volume(server: &Value) -> &str {
    let slot = |volume: &&Value| {
        volume
            .get(msg::volume::PROPERTIES)
            .get(msg::volume_properties::PCI_SLOT)
            .integer()
            .unwrap_or(i64::MAX)
    };
    let volumes = boot::attached(server, msg::server_entities::VOLUMES);
    volumes.iter().min_by_key(slot).map_or("", |volume| volume.get(msg::volume::ID).text())
}
