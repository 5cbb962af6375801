//! A registry has one scan policy, whose id a create gives only once it has succeeded.

use provgen_runtime::hooks::*;

use super::api::scan_policy_service::GET_BY_REGISTRY;
use super::{attr, msg::get_scan_policy_by_registry_request::REGISTRY_ID};
use crate::hooks::registries::create_new;

pub async fn create(job: &Job<'_>) -> Result<()> {
    let registry = Value::object([(REGISTRY_ID, attr::REGISTRY_ID.sent(job.planned))]);
    create_new(job, &GET_BY_REGISTRY, &registry).await
}
