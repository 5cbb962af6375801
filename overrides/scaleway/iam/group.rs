//! With `external_membership`, the group never sets its members.

use provgen_runtime::hooks::*;

use super::api::UPDATE_GROUP;
use super::attr::{APPLICATION_IDS, EXTERNAL_MEMBERSHIP, USER_IDS};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    for members in [&USER_IDS, &APPLICATION_IDS] {
        if EXTERNAL_MEMBERSHIP.get(config) && !members.get(config).is_empty() {
            diagnostics.error(
                &Path::of(members.name()),
                format!("Invalid {}", members.name()),
                "A group with `external_membership` cannot list its members.",
            );
        }
    }
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    if !EXTERNAL_MEMBERSHIP.get(job.planned) {
        return job.update().await;
    }
    if let Some(request) = job.update_request() {
        job.call(&UPDATE_GROUP, request).await?;
    }
    Ok(())
}
