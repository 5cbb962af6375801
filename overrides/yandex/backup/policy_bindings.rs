//! A policy's application to one instance, which the API can only list.

use std::time::Duration;

use provgen_runtime::hooks::*;

use super::api::policy_service::{APPLY, GET, LIST_APPLICATIONS, REVOKE};
use super::attr::{CREATED_AT, ENABLED, ID, INSTANCE_ID, POLICY_ID, PROCESSING};
use super::msg::{list_applications_request, list_applications_response, policy_application as application};

const REGISTRATION_PAUSE: Duration = Duration::from_secs(20);

pub async fn create(job: &Job<'_>) -> Result<()> {
    let (policy, instance) = (POLICY_ID.get(job.planned), INSTANCE_ID.get(job.planned));
    let id = format!("{policy}:{instance}");
    job.client.call(&GET, &Value::object([(application::POLICY_ID, policy.into())])).await?;
    if listed(job, policy, instance).await?.is_some() {
        return Err(Error::new(ErrorKind::AlreadyExists, format!("{id} already exists")));
    }
    // The policy is there, so what is not found is a new instance whose agent has yet to register.
    let started = loop {
        match job.client.start(&APPLY, &parties(policy, instance)).await {
            Err(error) if error.kind == ErrorKind::NotFound => {
                job.client.pause(REGISTRATION_PAUSE).await.map_err(|_| error)?;
            }
            started => break started?,
        }
    };
    job.claim(&id);
    job.client.finish(started).await.map(drop)
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let id = job.id().unwrap_or_default();
    let (policy, instance) = split(&id)?;
    let found = listed(job, policy, instance).await.map_err(Error::about_the_object)?;
    let found = found.ok_or_else(|| Error::new(ErrorKind::Gone, "the policy does not list the instance"))?;
    Ok(Value::object([
        (ID.name(), id.as_str().into()),
        (POLICY_ID.name(), policy.into()),
        (INSTANCE_ID.name(), instance.into()),
        (ENABLED.name(), found.get(application::ENABLED).is_true().into()),
        (PROCESSING.name(), found.get(application::IS_PROCESSING).is_true().into()),
        (CREATED_AT.name(), Codec::Instant { to_second: true }.decode(found.get(application::CREATED_AT))),
    ]))
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    let id = job.id().unwrap_or_default();
    let (policy, instance) = split(&id)?;
    job.client.call(&REVOKE, &parties(policy, instance)).await.map(drop).map_err(Error::about_the_object)
}

async fn listed(job: &Job<'_>, policy: &str, instance: &str) -> Result<Option<Value>> {
    let request = Value::object([
        (list_applications_request::POLICY_ID, policy.into()),
        (list_applications_request::SHOW_PROCESSING, true.into()),
    ]);
    let all = job.client.list(&LIST_APPLICATIONS, &request, list_applications_response::APPLICATIONS).await?;
    Ok(all.into_iter().find(|found| found.get(application::COMPUTE_INSTANCE_ID).text() == instance))
}

fn split(id: &str) -> Result<(&str, &str)> {
    id.split_once(':').ok_or_else(|| Error::other("the id must have the form <policy_id>:<instance_id>"))
}

fn parties(policy: &str, instance: &str) -> Value {
    Value::object([
        (application::POLICY_ID, policy.into()),
        (application::COMPUTE_INSTANCE_ID, instance.into()),
    ])
}
