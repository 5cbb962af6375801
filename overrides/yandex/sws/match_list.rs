use provgen_runtime::hooks::*;

use super::api::match_list_service::CREATE;
use super::msg::create_match_list_metadata::MATCH_LIST_ID;

/// The operation has another name for the id than Get has.
pub async fn create(job: &Job<'_>) -> Result<()> {
    let started = job.client.start(&CREATE, &job.create_request()).await?;
    let id = started.metadata().get(MATCH_LIST_ID);
    if !id.is_empty() {
        job.claim(id.text());
    }
    job.claim_object(&job.client.finish(started).await?);
    job.id().map(drop).ok_or_else(|| Error::new(ErrorKind::Unavailable, "the reply has no id"))
}
