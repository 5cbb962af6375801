use provgen_runtime::hooks::*;

use super::api::cluster_service::UPDATE;
use super::attr::RESOURCE_GROUPS_JSON;
use crate::hooks::{masks, mdb};

#[path = "trino_cluster/resource_groups.rs"]
mod resource_groups;

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    RESOURCE_GROUPS_JSON
        .is(attribute)
        .then(|| resource_groups::for_api(left) == resource_groups::for_api(right))
}

pub fn encode(state: &mut Value) {
    let groups = resource_groups::for_api(RESOURCE_GROUPS_JSON.value(state));
    RESOURCE_GROUPS_JSON.set(state, groups);
}

pub fn decode(state: &mut Value) {
    let groups = resource_groups::for_trino(RESOURCE_GROUPS_JSON.value(state));
    RESOURCE_GROUPS_JSON.set(state, groups);
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let whole = ["network_spec.private_access", "trino.resource_management.query"];
    mdb::update(job, &UPDATE, masks::stopping_at(job.update_request().unwrap_or_default(), &whole)).await
}
