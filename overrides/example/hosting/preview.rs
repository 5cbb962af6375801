//! A resource that is written by hand: a project whose name says which branch it previews.

use provgen_runtime::hooks::*;

use super::api::{CREATE_PROJECT, DELETE_PROJECT, GET_PROJECT};
use super::attr::{BRANCH, ID};
use super::msg::{get_project_request, project};

const PREFIX: &str = "pr-";

pub async fn create(job: &Job<'_>) -> Result<()> {
    let name = format!("{PREFIX}{}", BRANCH.get(job.planned));
    let made = job.client.call(&CREATE_PROJECT, &Value::object([(project::NAME, name.into())])).await?;
    job.claim(made.get(project::ID).text());
    Ok(())
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let found = call(job, &GET_PROJECT).await?;
    let branch = found.get(project::NAME).text().strip_prefix(PREFIX);
    let branch = branch.ok_or_else(|| Error::other("this project is no preview"))?;
    Ok(Value::object([(ID.name(), job.id().unwrap_or_default().into()), (BRANCH.name(), branch.into())]))
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    call(job, &DELETE_PROJECT).await.map(drop)
}

async fn call(job: &Job<'_>, method: &'static Method) -> Result<Value> {
    let request = Value::object([(get_project_request::PROJECT_ID, job.id().unwrap_or_default().into())]);
    job.client.call(method, &request).await.map_err(Error::about_the_object)
}
