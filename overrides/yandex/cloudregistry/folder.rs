//! A folder is made by an upsert, and its deletion takes an option.

use provgen_runtime::hooks::*;

use super::api::artifact_service::{DELETE, GET_BY_PATH};
use super::attr::WITH_HISTORY;
use super::msg::delete_artifact_request;
use crate::hooks::registries::create_new;

pub async fn create(job: &Job<'_>) -> Result<()> {
    create_new(job, &GET_BY_PATH, &job.create_request()).await
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    let option = Value::object([(delete_artifact_request::WITH_HISTORY, WITH_HISTORY.sent(job.prior))]);
    job.call(&DELETE, option).await.map(drop).map_err(Error::about_the_object)
}
