//! `is_active` is the user's status, which has methods of its own.

use provgen_runtime::hooks::*;

use super::api::user_service::{REACTIVATE, SUSPEND};
use super::attr::{IS_ACTIVE, STATUS};
use super::msg::user_status::SUSPENDED;

pub fn decode(state: &mut Value) {
    let is_active = STATUS.get(state) != SUSPENDED;
    IS_ACTIVE.set(state, is_active);
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    if job.changed(&IS_ACTIVE) {
        job.call(if IS_ACTIVE.get(job.planned) { &REACTIVATE } else { &SUSPEND }, Value::Null).await?;
    }
    Ok(())
}
