use provgen_runtime::hooks::*;

use super::api::database_service::{MOVE, UPDATE};
use super::attr::location::{REGION, region::ID};
use super::attr::{LOCATION, SLEEP_AFTER};
use super::msg::{database::REGIONAL_DATABASE, regional_database::REGION_ID};
use crate::hooks::ydb;

pub async fn create(job: &Job<'_>) -> Result<()> {
    let mut request = job.create_request();
    let region = ID.get(REGION.value(LOCATION.value(job.planned)));
    if !region.is_empty() {
        request.slot(REGIONAL_DATABASE).set(REGION_ID, region);
    }
    ydb::create(job, request, &SLEEP_AFTER).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let (database, mut state) = ydb::read(job, false).await?;
    let region = database.get(REGIONAL_DATABASE).get(REGION_ID);
    if !region.is_empty() {
        ID.set(state.slot(LOCATION.name()).slot(REGION.name()), region);
    }
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    ydb::update(job, &UPDATE, &MOVE).await
}
