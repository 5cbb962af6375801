//! An assignment, to an OAuth or a SAML application alike.

use provgen_runtime::hooks::*;

use super::api::application_service::UPDATE_ASSIGNMENTS;
use super::msg::assignment_action::{ADD, REMOVE};
use super::msg::assignment_delta::{ACTION, ASSIGNMENT};
use super::msg::update_assignments_request::ASSIGNMENT_DELTAS;
use crate::hooks::items::Deltas;

static DELTAS: Deltas = Deltas {
    method: &UPDATE_ASSIGNMENTS,
    list: ASSIGNMENT_DELTAS,
    action: ACTION,
    item: ASSIGNMENT,
    add: ADD,
    remove: REMOVE,
};

pub async fn create(job: &Job<'_>) -> Result<()> {
    DELTAS.create(job).await
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    DELTAS.delete(job).await
}
