//! An assignment, to an OAuth or a SAML application alike.

use provgen_runtime::hooks::*;

use super::api::application_service::UPDATE_ASSIGNMENTS;
use super::msg::assignment_action::{ADD, REMOVE};
use super::msg::assignment_delta::{ACTION, ASSIGNMENT};
use super::msg::update_assignments_request::ASSIGNMENT_DELTAS;
use crate::hooks::items;

pub async fn create(job: &Job<'_>) -> Result<()> {
    items::claim_new(job).await?;
    send(job, ADD).await
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    send(job, REMOVE).await.map_err(Error::about_the_object)
}

async fn send(job: &Job<'_>, action: &str) -> Result<()> {
    let delta = Value::object([(ACTION, action.into()), (ASSIGNMENT, items::keys(job)?)]);
    items::send(job, &UPDATE_ASSIGNMENTS, ASSIGNMENT_DELTAS, delta).await
}
