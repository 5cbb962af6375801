//! A lookup that names no project is for the provider's own.

use provgen_runtime::hooks::*;

use super::attr::NAME;
use super::msg::get_project_request::PROJECT_ID;

pub async fn find(job: &Job<'_>) -> Result<Option<String>> {
    let is_named = !NAME.get(job.sought()).is_empty();
    match job.sought().get(PROJECT_ID).text() {
        "" if is_named => Ok(None),
        "" => {
            Ok(Some(job.client.session.settings().get(PROJECT_ID).text().to_owned())
                .filter(|id| !id.is_empty()))
        }
        id => Ok(Some(id.to_owned())),
    }
}
