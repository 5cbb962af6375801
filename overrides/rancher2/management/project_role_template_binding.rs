//! A project's bindings lie in a namespace that only the project tells.

use provgen_runtime::hooks::*;

use super::api::GET_PROJECT;
use super::attr::PROJECT_ID;
use super::msg::project_get_request::{NAME, NAMESPACE};
use super::msg::{project_object::STATUS, project_status::BACKING_NAMESPACE};

const FORM: &str = "`project_id` must have the form <cluster>:<project>";

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let project = PROJECT_ID.get(config);
    if !project.is_empty() && !project.contains(':') {
        diagnostics.error(&Path::of(PROJECT_ID.name()), "Invalid project_id", format!("{FORM}."));
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let (cluster, name) = PROJECT_ID.get(job.planned).split_once(':').ok_or_else(|| Error::other(FORM))?;
    let picking = Value::object([(NAMESPACE, cluster.into()), (NAME, name.into())]);
    let project = job.client.call(&GET_PROJECT, &picking).await?;
    let namespace = Some(project.get(STATUS).get(BACKING_NAMESPACE).text()).filter(|it| !it.is_empty());
    job.create(job.create_request().with(NAMESPACE, namespace.unwrap_or(name))).await
}
