//! The server keeps a record of every freeze, so only the status tells that one is over.

use provgen_runtime::hooks::*;

use super::api::change_freeze_service::CREATE;
use super::attr::STATUS;
use super::msg::change_freeze_status::{CANCELLED, COMPLETED};

/// Only a finished operation tells the id, so one that fails may leave a freeze that nothing names.
pub async fn create(job: &Job<'_>) -> Result<()> {
    let started = job.client.start(&CREATE, &job.create_request()).await?;
    let unsure = |error| Error { kind: ErrorKind::Unavailable, ..error };
    let made = job.client.finish(started).await.map_err(unsure)?;
    job.claim_object(&made);
    job.id().map(drop).ok_or_else(|| unsure(Error::other("the reply has no id")))
}

/// A completed freeze stays in the state, as one with the same dates could not be made again.
pub async fn read(job: &Job<'_>) -> Result<Value> {
    let state = job.read().await?;
    if STATUS.get(&state) == CANCELLED && !job.is_lookup() {
        return Err(Error::new(ErrorKind::Gone, "it was cancelled"));
    }
    Ok(state)
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    if STATUS.get(&read(job).await?) == COMPLETED { Ok(()) } else { job.delete().await }
}
