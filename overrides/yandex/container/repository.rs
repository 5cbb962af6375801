//! A repository is made by an upsert, and found by a method that takes its name.

use provgen_runtime::hooks::*;

use super::api::repository_service::GET_BY_NAME;
use super::attr::{NAME, REPOSITORY_ID};
use super::msg::{get_repository_by_name_request::REPOSITORY_NAME, repository};
use crate::hooks::registries::create_new;

pub async fn create(job: &Job<'_>) -> Result<()> {
    create_new(job, &GET_BY_NAME, &by_name(job.planned)).await
}

pub async fn find(job: &Job<'_>) -> Result<Option<String>> {
    match (REPOSITORY_ID.get(job.sought()), NAME.get(job.sought())) {
        ("", "") => Err(Error::other("set `repository_id` or `name`")),
        ("", _) => {
            let found = job.client.call(&GET_BY_NAME, &by_name(job.sought())).await?;
            Ok(Some(found.get(repository::ID).bare()))
        }
        _ => Ok(None),
    }
}

fn by_name(arguments: &Value) -> Value {
    Value::object([(REPOSITORY_NAME, NAME.sent(arguments))])
}
