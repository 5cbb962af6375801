//! What the clusters of Airflow, Metastore, Spark and Trino have in common.

use provgen_runtime::hooks::*;

use super::{masks, mdb};

/// The messages that these servers change only as a whole.
const WHOLE: [&str; 18] = [
    "code_sync",
    "logging",
    "config_spec.dag_processor",
    "config_spec.datacatalog",
    "config_spec.history_server",
    "config_spec.lockbox",
    "config_spec.metastore",
    "config_spec.resource_pools.driver.scale_policy",
    "config_spec.resource_pools.executor.scale_policy",
    "config_spec.scheduler",
    "config_spec.triggerer",
    "config_spec.warehouse",
    "config_spec.webserver",
    "config_spec.worker",
    "network_spec.private_access",
    "trino.coordinator_config",
    "trino.worker_config",
    "trino.retry_policy",
];

pub fn create_request(job: &Job<'_>, window: &Handle<Object>) -> Value {
    job.create_request().with(window.name(), mdb::encode_window(job, window, job.planned))
}

/// The cluster's message, and its attributes.
pub async fn read(job: &Job<'_>, window: &Handle<Object>) -> Result<(Value, Value)> {
    let cluster = job.fetch().await?;
    let mut state = job.decode(&cluster);
    job.fill_from_id(&mut state)?;
    mdb::decode_window(window, &cluster, &mut state);
    Ok((cluster, state))
}

pub fn update_request(job: &Job<'_>, window: &Handle<Object>) -> Value {
    let [before, after] = [job.prior, job.planned]
        .map(|state| Value::object([(window.name(), mdb::encode_window(job, window, state))]));
    mdb::with_differences(
        masks::stopping_at(job.update_request().unwrap_or_default(), &WHOLE),
        &before,
        &after,
    )
}
