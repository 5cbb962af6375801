use provgen_runtime::hooks::*;

use super::api::cluster_service::{ADD_SHARD, UPDATE_SHARD};
use super::attr::{CLUSTER_ID, NAME, SHARD_SPEC, shard_spec::MDB_POSTGRESQL};
use super::msg::shard_spec::SHARD_NAME;
use crate::hooks::mdb;

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let spec = SHARD_SPEC.value(config);
    if matches!(spec, Value::Map(_)) && MDB_POSTGRESQL.value(spec).is_null() {
        mdb::invalid(diagnostics, &Path::of(SHARD_SPEC.name()), "It needs `mdb_postgresql`.");
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create_with(&ADD_SHARD, request(job.planned)).await
}

/// The reply's `cluster_id` may be that of the PostgreSQL cluster, so only the id says whose shard it is.
pub async fn read(job: &Job<'_>) -> Result<Value> {
    let state = job.read().await?;
    Ok(state.with(CLUSTER_ID.name(), CLUSTER_ID.value(&job.id_fields()?)))
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    job.client.call(&UPDATE_SHARD, &request(job.planned)).await.map(drop)
}

fn request(state: &Value) -> Value {
    let mut spec = Value::object([(SHARD_NAME, NAME.value(state).clone())]);
    let source = MDB_POSTGRESQL.get(SHARD_SPEC.value(state));
    if !source.is_empty() {
        CLUSTER_ID.set(spec.slot(MDB_POSTGRESQL.name()), source);
    }
    Value::object([(CLUSTER_ID.name(), CLUSTER_ID.value(state).clone()), (SHARD_SPEC.name(), spec)])
}
