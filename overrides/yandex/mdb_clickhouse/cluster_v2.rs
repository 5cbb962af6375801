//! Beside what both resources for a cluster have, this one has dictionaries and extensions, and restores backups.

use provgen_runtime::hooks::*;

use super::api::cluster_extension_service::{LIST as LIST_EXTENSIONS, SET_EXTENSIONS};
use super::api::cluster_service;
use super::attr::restore::{BACKUP_ID, EXCLUDE_PATTERNS, INCLUDE_PATTERNS};
use super::attr::{
    ALLOW_DEGRADATION_TO_READ_ONLY, ALLOW_HOST_RECREATION, EXTENSION, HOSTS, RESTORE, SHARDS, hosts as host,
    shards as shard,
};
use super::msg::restore_cluster_request::PARTIAL_RESTORE;
use crate::hooks::{mdb, mdb_fields};

#[path = "cluster/common.rs"]
mod common;
#[path = "cluster_v2/dictionaries.rs"]
mod dictionaries;
#[path = "cluster/hosts.rs"]
mod hosts;
#[path = "cluster/parts.rs"]
mod parts;
#[path = "cluster/shards.rs"]
mod shards;

/// Whether hosts and shards are maps.
const IS_LABELLED: bool = true;

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    common::validate(config, diagnostics);
    dictionaries::validate(config, diagnostics);
}

pub fn decide(change: &Proposal) -> Option<Effect> {
    let refusal =
        common::refuse_migration(change, "To allow that, set `allow_degradation_to_read_only = true`.");
    refusal.filter(|_| !ALLOW_DEGRADATION_TO_READ_ONLY.get(change.config))
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let (request, backup) = (common::create_request(job), RESTORE.value(job.planned));
    let current = if backup.is_null() {
        job.create(request).await?;
        Value::Null
    } else {
        let mut request = request.with(BACKUP_ID.name(), BACKUP_ID.value(backup));
        for patterns in
            [&INCLUDE_PATTERNS, &EXCLUDE_PATTERNS].iter().filter(|list| !list.value(backup).is_empty())
        {
            request.slot(PARTIAL_RESTORE).set(patterns.name(), patterns.value(backup));
        }
        job.create_with(&cluster_service::RESTORE, request).await?;
        job.settled().await?
    };
    parts::update(job, &current).await?;
    dictionaries::update(job, &current).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut message = job.fetch().await?;
    mdb::provide(&mut message, &EXTENSION, Value::List(mdb::list(job, &LIST_EXTENSIONS).await?));
    let mut state = common::decode(job, message).await?;
    dictionaries::read(job, &mut state).await?;
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let allowances =
        Value::object([(ALLOW_HOST_RECREATION.name(), ALLOW_HOST_RECREATION.value(job.planned).clone())]);
    common::update(job, allowances, ALLOW_DEGRADATION_TO_READ_ONLY.get(job.planned)).await?;
    dictionaries::update(job, job.prior).await?;
    mdb_fields::send_apart(job, &EXTENSION, &SET_EXTENSIONS).await
}
