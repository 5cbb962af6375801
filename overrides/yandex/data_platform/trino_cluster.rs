use provgen_runtime::hooks::*;

use super::api::cluster_service::UPDATE;
use super::attr::{MAINTENANCE_WINDOW, RESOURCE_GROUPS_JSON};
use crate::hooks::{data_platform, mdb};

#[path = "trino_cluster/resource_groups.rs"]
mod resource_groups;

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    mdb::validate_window(&MAINTENANCE_WINDOW, config, diagnostics);
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    RESOURCE_GROUPS_JSON
        .is(attribute)
        .then(|| resource_groups::for_api(left) == resource_groups::for_api(right))
}

pub fn encode(state: &mut Value) {
    let groups = resource_groups::for_api(RESOURCE_GROUPS_JSON.value(state));
    RESOURCE_GROUPS_JSON.set(state, groups);
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(data_platform::create_request(job, &MAINTENANCE_WINDOW)).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let (_, state) = data_platform::read(job, &MAINTENANCE_WINDOW).await?;
    let groups = resource_groups::for_trino(RESOURCE_GROUPS_JSON.value(&state));
    Ok(state.with(RESOURCE_GROUPS_JSON.name(), groups))
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    mdb::update(job, &UPDATE, data_platform::update_request(job, &MAINTENANCE_WINDOW)).await
}
