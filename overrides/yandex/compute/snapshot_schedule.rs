//! A schedule's disks are added and removed by a call of their own.

use provgen_runtime::hooks::*;

use super::api::snapshot_schedule_service::UPDATE_DISKS;
use super::attr::DISK_IDS;
use super::msg::update_snapshot_schedule_disks_request::{ADD, REMOVE};

pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    if job.changed(&DISK_IDS) {
        let only_in = |one: &Value, other: &Value| {
            DISK_IDS.get(one).iter().filter(|id| !DISK_IDS.get(other).contains(id)).collect()
        };
        let delta = [(ADD, only_in(job.planned, job.prior)), (REMOVE, only_in(job.prior, job.planned))];
        job.call(&UPDATE_DISKS, Value::object(delta)).await?;
    }
    Ok(())
}
