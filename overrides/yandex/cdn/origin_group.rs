//! A group is read within its folder, which for a bare import id is the provider's.

use provgen_runtime::hooks::*;

use super::attr::FOLDER_ID;

pub async fn import(job: &Job<'_>) -> Result<String> {
    let (id, folder) = (job.id().unwrap_or_default(), FOLDER_ID.get(job.client.session.settings()));
    Ok(if id.contains(':') { id } else { format!("{folder}:{id}") })
}
