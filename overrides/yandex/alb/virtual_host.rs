//! The data source takes the whole id too, as the resource gives it.

use provgen_runtime::hooks::*;

use super::lookup_attr::VIRTUAL_HOST_ID;

pub async fn find(job: &Job<'_>) -> Result<Option<String>> {
    Ok(Some(VIRTUAL_HOST_ID.get(job.sought()).to_owned()).filter(|id| !id.is_empty()))
}
