//! The policy of a service account.

use provgen_runtime::hooks::*;

use super::api::service_account_service::{LIST_ACCESS_BINDINGS, UPDATE_ACCESS_BINDINGS};
use super::attr::{POLICY_DATA, SERVICE_ACCOUNT_ID};
use crate::hooks::iam_policy::Holder;

static HOLDER: Holder = Holder {
    target: &SERVICE_ACCOUNT_ID,
    data: &POLICY_DATA,
    list: &LIST_ACCESS_BINDINGS,
    write: &UPDATE_ACCESS_BINDINGS,
};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    HOLDER.validate(config, diagnostics);
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    HOLDER.same(attribute, left, right)
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    HOLDER.apply(job).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    HOLDER.read(job).await
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    HOLDER.apply(job).await
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    HOLDER.apply(job).await
}
