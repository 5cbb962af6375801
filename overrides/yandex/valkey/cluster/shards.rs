//! A shard comes with its first hosts, and goes with its last.

use std::collections::BTreeSet;

use provgen_runtime::hooks::*;

use super::super::api::cluster_service::{
    ADD_HOSTS, ADD_SHARD, DELETE_HOSTS, DELETE_SHARD, REBALANCE, UPDATE_HOSTS,
};
use super::super::attr::SHARDED;
use super::super::msg::host_spec::SHARD_NAME;
use crate::hooks::mdb_hosts::{self, FQDN};
use crate::hooks::mdb_places::{Hosts, SPECS};

/// Adds before it deletes, so that the data always has somewhere to go.
pub async fn update(job: &Job<'_>) -> Result<()> {
    let (hosts, is_sharded) = (Hosts::of(job)?, SHARDED.get(job.planned));
    let changes = hosts.update(&UPDATE_HOSTS).await?;
    for (new, shard_exists) in changes.new_by(SHARD_NAME) {
        if shard_exists || !is_sharded {
            hosts.add(&ADD_HOSTS, &new).await?;
        } else {
            job.call(&ADD_SHARD, picking(new[0].get(SHARD_NAME).text()).with(SPECS, hosts.specs(&new)))
                .await?;
            // A new shard has no slots until then.
            job.call(&REBALANCE, Value::Null).await?;
        }
    }
    let kept: BTreeSet<&str> = changes.wanted.iter().map(|host| host.get(SHARD_NAME).text()).collect();
    let mut dropped = BTreeSet::new();
    for host in &changes.unwanted {
        let shard = host.get(SHARD_NAME).text();
        // A new host that names no shard may have joined this one.
        if !is_sharded || kept.contains(shard) || kept.contains("") {
            mdb_hosts::delete(job, &DELETE_HOSTS, host.get(FQDN)).await?;
        } else if dropped.insert(shard) {
            job.call(&DELETE_SHARD, picking(shard)).await?;
        }
    }
    Ok(())
}

fn picking(shard: &str) -> Value {
    Value::object([(SHARD_NAME, shard.into())])
}
