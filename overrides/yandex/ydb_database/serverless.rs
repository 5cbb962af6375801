use provgen_runtime::hooks::*;

use super::api::database_service::{MOVE, UPDATE};
use super::attr::SLEEP_AFTER;
use crate::hooks::ydb;

pub async fn create(job: &Job<'_>) -> Result<()> {
    ydb::create(job, job.create_request(), &SLEEP_AFTER).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    Ok(ydb::read(job, true).await?.1)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    ydb::update(job, &UPDATE, &MOVE).await
}
