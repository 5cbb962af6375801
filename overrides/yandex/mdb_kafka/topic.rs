//! A topic's settings go in the field for its cluster's version.

use provgen_runtime::hooks::*;

use super::api::{cluster_service, topic_service};
use super::attr::CLUSTER_ID;
use super::msg::{cluster::CONFIG, config_spec::VERSION, get_cluster_request};
use crate::hooks::{kafka, mdb};

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(for_cluster(job, &job.create_request()).await?).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = job.decode(&kafka::as_defined(&job.fetch().await?));
    job.fill_from_id(&mut state)?;
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let request = for_cluster(job, &job.update_request().unwrap_or_default()).await?;
    mdb::update(job, &topic_service::UPDATE, request).await
}

async fn for_cluster(job: &Job<'_>, request: &Value) -> Result<Value> {
    let picking = Value::object([(get_cluster_request::CLUSTER_ID, CLUSTER_ID.sent(job.planned))]);
    let cluster = job.client.call(&cluster_service::GET, &picking).await?;
    Ok(kafka::for_version(request, cluster.get(CONFIG).get(VERSION).text()))
}
