//! The policy of a folder.

use provgen_runtime::hooks::*;

use super::api::folder_service::{LIST_ACCESS_BINDINGS, UPDATE_ACCESS_BINDINGS};
use super::attr::{FOLDER_ID, POLICY_DATA};
use crate::hooks::iam_policy::Holder;

static HOLDER: Holder = Holder {
    target: &FOLDER_ID,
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
