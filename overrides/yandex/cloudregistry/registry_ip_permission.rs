//! The API has one list of permissions, and the resource a set of addresses for each action.

use provgen_runtime::hooks::*;

use super::api::registry_service::{LIST, SET_IP_PERMISSIONS};
use super::attr::{PULL, PUSH, REGISTRY_ID};
use super::lookup_attr::REGISTRY_NAME;
use super::msg::set_ip_permissions_request::IP_PERMISSIONS;
use crate::hooks::registries::{self, Permissions};

static PERMISSIONS: Permissions = Permissions([&PULL, &PUSH]);

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    PERMISSIONS.validate(config, diagnostics);
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.claim_object(Value::NULL);
    update(job).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    PERMISSIONS.read(job).await
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    PERMISSIONS.write(job, &SET_IP_PERMISSIONS, IP_PERMISSIONS).await
}

pub async fn find(job: &Job<'_>) -> Result<Option<String>> {
    registries::find(job, &LIST, REGISTRY_ID.get(job.sought()), REGISTRY_NAME.get(job.sought())).await
}
