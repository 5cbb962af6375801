use provgen_runtime::hooks::*;

use super::api::cluster_service::UPDATE;
use super::attr::MAINTENANCE_WINDOW;
use crate::hooks::{data_platform, mdb};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    mdb::validate_window(&MAINTENANCE_WINDOW, config, diagnostics);
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(data_platform::create_request(job, &MAINTENANCE_WINDOW)).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    Ok(data_platform::read(job, &MAINTENANCE_WINDOW).await?.1)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    mdb::update(job, &UPDATE, data_platform::update_request(job, &MAINTENANCE_WINDOW)).await
}
