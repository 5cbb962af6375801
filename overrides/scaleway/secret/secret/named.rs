//! Finds a secret by its name, for the data sources of secrets and of their versions.

use provgen_runtime::hooks::*;

use super::super::api::LIST_SECRETS;
use super::super::msg::{list_secrets_request as request, list_secrets_response, secret};

/// The secret's bare id. The data source's other arguments have the names of the request's fields.
pub async fn secret_id(job: &Job<'_>, id: &str, name: &str) -> Result<String> {
    match (id, name) {
        ("", "") => return Err(Error::other("set the secret's id or its name")),
        (_, "") => return Ok(id.to_owned()),
        ("", _) => {}
        _ => return Err(Error::other("set either the secret's id or its name, not both")),
    }
    let scope = [request::REGION, request::PATH, request::PROJECT_ID, request::ORGANIZATION_ID];
    let given = scope.map(|field| (field, job.sought().get(field).clone()));
    let mut listing = Value::object(given.into_iter().filter(|(_, value)| !value.is_empty()));
    if listing.get(request::PROJECT_ID).is_null() && listing.get(request::ORGANIZATION_ID).is_null() {
        listing.set(request::PROJECT_ID, job.client.session.settings().get(request::PROJECT_ID));
    }
    listing.set(request::SCHEDULED_FOR_DELETION, false);
    let secrets = job.client.list(&LIST_SECRETS, &listing, list_secrets_response::SECRETS).await?;
    let named = secrets.iter().filter(|found| found.get(secret::NAME).text() == name);
    exactly_one(
        &format!("with the name {name:?}"),
        named.map(|found| found.get(secret::ID).bare()).collect(),
        secrets.iter().map(|found| found.get(secret::NAME).to_string()),
    )
}
