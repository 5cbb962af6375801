use provgen_runtime::hooks::*;

use super::api::cluster_service::UPDATE;
use crate::hooks::mdb;

/// The server changes the rules only all at once, as at creation.
pub async fn update(job: &Job<'_>) -> Result<()> {
    mdb::send(job, &UPDATE, job.create_request()).await
}
