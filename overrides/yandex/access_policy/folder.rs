//! An access policy's binding, to a folder, a cloud or an organization alike.

use std::time::Duration;

use provgen_runtime::hooks::*;
use provgen_runtime::tables::Deletion;

use super::attr::SLEEP_AFTER;
use crate::hooks::items;

pub async fn create(job: &Job<'_>) -> Result<()> {
    items::claim_new(job).await?;
    job.call(job.resource.create, job.create_request()).await?;
    linger(job).await
}

/// The request is that of a create.
pub async fn update(job: &Job<'_>) -> Result<()> {
    if let Some(method) = job.resource.update {
        job.call(method, job.create_request()).await?;
    }
    linger(job).await
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    if let Deletion::Call(method) = job.resource.delete {
        job.call(method, items::keys(job)?).await.map_err(Error::about_the_object)?;
    }
    Ok(())
}

/// The official provider imports by a comma, and then writes the id with a slash.
pub async fn import(job: &Job<'_>) -> Result<String> {
    Ok(job.id().unwrap_or_default().replacen(',', "/", 1))
}

async fn linger(job: &Job<'_>) -> Result<()> {
    let seconds = SLEEP_AFTER.get(job.planned).and_then(|seconds| seconds.to_integer());
    job.client.pause(Duration::from_secs(seconds.unwrap_or(0))).await
}
