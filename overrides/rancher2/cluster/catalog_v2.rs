//! The official provider's ids have a dot after the cluster, for any object inside one.

use provgen_runtime::hooks::*;

pub async fn import(job: &Job<'_>) -> Result<String> {
    let id = job.id().unwrap_or_default();
    Ok(if id.split('/').count() < job.resource.id.len() { id.replacen('.', "/", 1) } else { id })
}
