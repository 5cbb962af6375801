//! A cluster's node groups have methods of their own.

use provgen_runtime::hooks::*;

use super::api::cluster_service::{MOVE, UPDATE, UPDATE_AUTH_SETTINGS};
use super::attr::{AUTH_SETTINGS, FOLDER_ID, HOSTS, hosts::FQDN};
use crate::hooks::{mdb, mdb_fields};

#[path = "cluster/node_groups.rs"]
mod node_groups;

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    node_groups::validate(config, diagnostics);
}

pub fn encode(state: &mut Value) {
    node_groups::encode(state);
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = job.read().await?;
    HOSTS.get_mut(&mut state).sort_by_key(|host| FQDN.value(host).clone());
    node_groups::decode(job.expected(), &mut state);
    Ok(state)
}

/// Signing in by SAML needs the Dashboards.
pub async fn update(job: &Job<'_>) -> Result<()> {
    mdb::update(job, &UPDATE, job.update_request().unwrap_or_default()).await?;
    mdb_fields::send_apart(job, &FOLDER_ID, &MOVE).await?;
    node_groups::update(job).await?;
    mdb_fields::send_apart(job, &AUTH_SETTINGS, &UPDATE_AUTH_SETTINGS).await
}
