//! An update names the catalog within its body, and its mask starts from there.

use provgen_runtime::hooks::*;

use super::api::catalog_service::UPDATE_CATALOG;
use super::attr;
use super::msg::catalog::{FOLDER_ID, ID};
use super::msg::update_catalog_request::{CATALOG, UPDATE_MASK};

pub async fn update(job: &Job<'_>) -> Result<()> {
    let Some(mut request) = job.update_request() else { return Ok(()) };
    request.slot(CATALOG).set(ID, job.id().unwrap_or_default());
    request.slot(CATALOG).set(FOLDER_ID, attr::FOLDER_ID.value(job.prior));
    let prefix = format!("{CATALOG}.");
    for path in request.slot(UPDATE_MASK).items_mut() {
        *path = path.text().trim_start_matches(&prefix).into();
    }
    job.client.call(&UPDATE_CATALOG, &request).await.map(drop)
}
