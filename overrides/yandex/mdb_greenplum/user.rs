//! The update of a user or a resource group.

use provgen_runtime::hooks::*;

use super::attr::CLUSTER_ID;

/// The name goes inside the object, not beside the cluster's id.
pub async fn update(job: &Job<'_>) -> Result<()> {
    let Some((method, request)) = job.resource.update.zip(job.update_request()) else { return Ok(()) };
    job.client.call(method, &request.with(CLUSTER_ID.name(), CLUSTER_ID.value(job.planned))).await.map(drop)
}
