//! The API has one list of permissions, and the resource a set of addresses for each action.

use provgen_runtime::hooks::*;

use super::api::registry_service::{LIST, SET_IP_PERMISSION};
use super::attr::{ID, PULL, PUSH, REGISTRY_ID};
use super::lookup_attr::REGISTRY_NAME;
use super::msg::set_ip_permission_request::IP_PERMISSION;
use crate::hooks::registries::{self, Permissions};

/// What follows the id of the registry in `id`.
const SUFFIX: &str = "/ip_permission";

static PERMISSIONS: Permissions = Permissions([&PULL, &PUSH]);

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    PERMISSIONS.validate(config, diagnostics);
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.claim_object(Value::NULL);
    update(job).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let state = PERMISSIONS.read(job).await?;
    let id = format!("{}{SUFFIX}", REGISTRY_ID.get(&state));
    Ok(state.with(ID.name(), id))
}

pub async fn import(job: &Job<'_>) -> Result<String> {
    Ok(job.id().unwrap_or_default().trim_end_matches(SUFFIX).to_owned())
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    PERMISSIONS.write(job, &SET_IP_PERMISSION, IP_PERMISSION).await
}

pub async fn find(job: &Job<'_>) -> Result<Option<String>> {
    registries::find(job, &LIST, REGISTRY_ID.get(job.sought()), REGISTRY_NAME.get(job.sought())).await
}
