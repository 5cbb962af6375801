//! What a shard has of its own. Its hosts say whether it exists.

use std::collections::BTreeSet;

use provgen_runtime::hooks::*;

use super::super::api::cluster_service::{LIST_SHARDS, UPDATE_SHARD};
use super::super::attr::CLICKHOUSE;
use super::super::msg::shard::CONFIG;
use super::super::msg::update_cluster_shard_request::{CONFIG_SPEC, SHARD_NAME};
use super::SHARDS;
use super::shard::{DISK_SIZE_AUTOSCALING, NAME, RESOURCES};
use crate::hooks::{mdb, mdb_fields};

/// The shard of a new cluster's hosts that name none.
pub const FIRST: &str = "shard1";

/// Whether they are blocks or a map.
pub fn declared(state: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let blocks = SHARDS.value(state).items().iter().map(|shard| (NAME.get(shard), shard));
    blocks.chain(SHARDS.value(state).entries().map(|(name, shard)| (name.as_str(), shard)))
}

pub fn specs(job: &Job<'_>, names: &BTreeSet<String>) -> Value {
    names.iter().map(|name| spec(job, job.planned, name).with(NAME.name(), name.as_str())).collect()
}

/// Of the expected shards, only what they declare shows: the rest is the cluster's.
pub async fn provide(job: &Job<'_>, cluster: &mut Value) -> Result<()> {
    let (mut shards, expected) = (mdb::list(job, &LIST_SHARDS).await?, job.expected());
    if declared(expected).next().is_some() {
        shards.retain(|shard| !named(expected, NAME.get(shard)).is_null());
        for shard in &mut shards {
            let wanted = spec(job, expected, NAME.get(shard));
            let (own, asked) =
                (shard.slot(CONFIG).slot(CLICKHOUSE.name()), CLICKHOUSE.value(wanted.get(CONFIG_SPEC)));
            mdb::hide_growth(super::common::DISK_SIZE, asked, own);
            for block in
                [&RESOURCES, &DISK_SIZE_AUTOSCALING].iter().filter(|block| block.value(asked).is_null())
            {
                own.remove_at(block.name());
            }
        }
    }
    let by_name = Value::object(shards.iter().map(|shard| (NAME.get(shard), shard.clone())));
    mdb::provide(cluster, &SHARDS, if super::IS_LABELLED { by_name } else { Value::List(shards) });
    Ok(())
}

/// A shard keeps the weight and the resources that are no longer declared.
pub async fn update(job: &Job<'_>, allowances: &Value) -> Result<()> {
    if !job.changed(&SHARDS) {
        return Ok(());
    }
    let autoscaling = &format!("{CONFIG_SPEC}.{}.{}", CLICKHOUSE.name(), DISK_SIZE_AUTOSCALING.name());
    for shard in mdb::list(job, &LIST_SHARDS).await? {
        let name = NAME.get(&shard);
        if named(job.planned, name).is_null() {
            continue;
        }
        let mut actual = Value::object([(CONFIG_SPEC, shard.get(CONFIG).clone())]);
        actual.slot(CONFIG_SPEC).slot(CLICKHOUSE.name()).remove_at(CONFIG);
        let [old, new] = [job.prior, job.planned].map(|state| spec(job, state, name));
        let before = mdb_fields::merged(actual, &old);
        let mut after = mdb_fields::merged(before.clone(), &new);
        if !old.at(autoscaling).is_null() {
            let of_cluster = job.encode(&CLICKHOUSE, CLICKHOUSE.value(job.planned));
            let own = Some(new.at(autoscaling)).filter(|own| !own.is_null());
            *after.slot_at(autoscaling) = own.unwrap_or(DISK_SIZE_AUTOSCALING.value(&of_cluster)).clone();
        }
        let request = mdb::with_differences(allowances.clone().with(SHARD_NAME, name), &before, &after);
        mdb::update(job, &UPDATE_SHARD, request).await?;
    }
    Ok(())
}

fn named<'a>(state: &'a Value, name: &str) -> &'a Value {
    declared(state).find(|(other, _)| *other == name).map_or(Value::NULL, |(_, shard)| shard)
}

/// Without its name.
fn spec(job: &Job<'_>, state: &Value, name: &str) -> Value {
    let mut spec = job.encode(&SHARDS, named(state, name));
    spec.remove_at(NAME.name());
    spec
}
