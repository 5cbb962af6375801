//! A subject in an enforcement's audience, or in its excluded one. The two take requests of one form.

use provgen_runtime::hooks::*;

use super::api::mfa_enforcement_service as service;
use super::attr::{ID, MFA_ENFORCEMENT_ID, SUBJECT_ID};
use super::msg::audience_delta_action::{ACTION_ADD, ACTION_REMOVE};
use super::msg::{self, audience_delta, update_audience_request as request};

pub async fn create(job: &Job<'_>) -> Result<()> {
    if is_listed(job, job.planned).await? {
        return Err(crate::hooks::items::exists(&id_of(job.planned)));
    }
    job.claim(&id_of(job.planned));
    send(job, ACTION_ADD).await
}

/// An import has only the id, and the official provider's state only the arguments.
pub async fn read(job: &Job<'_>) -> Result<Value> {
    let id = job.id().filter(|id| !id.is_empty()).unwrap_or_else(|| id_of(job.prior));
    let (enforcement, subject) = id
        .split_once(':')
        .ok_or_else(|| Error::other("the id must have the form <mfa_enforcement_id>:<subject_id>"))?;
    let parts = [(&ID, id.as_str()), (&MFA_ENFORCEMENT_ID, enforcement), (&SUBJECT_ID, subject)];
    let state = Value::object(parts.map(|(attribute, text)| (attribute.name(), text.into())));
    match is_listed(job, &state).await.map_err(Error::about_the_object)? {
        true => Ok(state),
        false => Err(Error::new(ErrorKind::Gone, "the enforcement does not list it")),
    }
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    send(job, ACTION_REMOVE).await.map_err(Error::about_the_object)
}

fn id_of(state: &Value) -> String {
    format!("{}:{}", MFA_ENFORCEMENT_ID.get(state), SUBJECT_ID.get(state))
}

/// Those that list and that change this resource's audience.
fn methods(job: &Job<'_>) -> (&'static Method, &'static Method) {
    match job.resource.name.ends_with("excluded_audience") {
        true => (&service::LIST_EXCLUDED_AUDIENCE, &service::UPDATE_EXCLUDED_AUDIENCE),
        false => (&service::LIST_AUDIENCE, &service::UPDATE_AUDIENCE),
    }
}

fn addressed(state: &Value) -> Value {
    Value::object([(request::MFA_ENFORCEMENT_ID, MFA_ENFORCEMENT_ID.sent(state))])
}

async fn is_listed(job: &Job<'_>, state: &Value) -> Result<bool> {
    let listed =
        job.client.list(methods(job).0, &addressed(state), msg::list_audience_response::SUBJECTS).await?;
    Ok(listed
        .iter()
        .any(|subject| subject.get(msg::list_audience_response_subject::ID) == SUBJECT_ID.value(state)))
}

async fn send(job: &Job<'_>, action: &str) -> Result<()> {
    let subject = (audience_delta::SUBJECT_ID, SUBJECT_ID.sent(job.expected()));
    let deltas = Value::List(vec![Value::object([(audience_delta::ACTION, action.into()), subject])]);
    job.client
        .call(methods(job).1, &addressed(job.expected()).with(request::AUDIENCE_DELTAS, deltas))
        .await
        .map(drop)
}
