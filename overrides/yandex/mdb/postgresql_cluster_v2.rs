//! A cluster whose hosts are a map, and whose users and databases are always resources of their own.

use provgen_runtime::hooks::*;

use super::attr::{CONFIG, HOSTS, config::POSTGRESQL_CONFIG};
use crate::hooks::mdb_sql::Cluster;

static CLUSTER: Cluster<Object> = crate::sql_cluster!(block: Some(&CONFIG), settings: &POSTGRESQL_CONFIG, hosts: &HOSTS, restores_to_now: false);

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    CLUSTER.validate(config, diagnostics);
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    CLUSTER.create(job, job.create_request()).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    CLUSTER.decode(job, &CLUSTER.fetch(job).await?)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    CLUSTER.update(job).await
}
