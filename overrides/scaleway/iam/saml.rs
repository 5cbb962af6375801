//! Single sign-on is read by its organization, but has an id of its own, by which it is deleted.

use provgen_runtime::hooks::*;

use super::api::{DELETE_SAML, ENABLE_ORGANIZATION_SAML, GET_ORGANIZATION_SAML};
use super::attr::{ID, ORGANIZATION_ID};
use super::msg::{delete_saml_request, get_organization_saml_request, saml};

pub async fn create(job: &Job<'_>) -> Result<()> {
    match fetch(job, ORGANIZATION_ID.value(job.planned)).await {
        Ok(_) => return Err(Error::new(ErrorKind::AlreadyExists, "the organization has it already")),
        Err(error) if error.kind != ErrorKind::Gone => return Err(error),
        Err(_) => {}
    }
    let made = job.client.call(&ENABLE_ORGANIZATION_SAML, &job.create_request()).await?;
    job.claim(made.get(saml::ID).text());
    Ok(())
}

/// An import has only an id: that of an organization, or that of the default organization's settings.
pub async fn read(job: &Job<'_>) -> Result<Value> {
    let id = Value::from(job.id().unwrap_or_default());
    let known = ORGANIZATION_ID.value(job.expected());
    let default = job.client.session.settings().get(ORGANIZATION_ID.name());
    let state_of = |found: Value, organization: &Value| {
        job.decode(&found).with(ID.name(), found.get(saml::ID)).with(ORGANIZATION_ID.name(), organization)
    };
    if !known.is_empty() {
        return Ok(state_of(fetch(job, known).await?, known));
    }
    if !default.is_empty()
        && let Ok(found) = fetch(job, default).await
        && *found.get(saml::ID) == id
    {
        return Ok(state_of(found, default));
    }
    Ok(state_of(fetch(job, &id).await?, &id))
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    let request = Value::object([(delete_saml_request::SAML_ID, ID.value(job.prior).clone())]);
    job.client.call(&DELETE_SAML, &request).await.map(drop).map_err(as_gone)
}

async fn fetch(job: &Job<'_>, organization: &Value) -> Result<Value> {
    let request = Value::object([(get_organization_saml_request::ORGANIZATION_ID, organization.clone())]);
    job.client.call(&GET_ORGANIZATION_SAML, &request).await.map_err(as_gone)
}

fn as_gone(error: Error) -> Error {
    if error.kind == ErrorKind::NotFound { Error { kind: ErrorKind::Gone, ..error } } else { error }
}
