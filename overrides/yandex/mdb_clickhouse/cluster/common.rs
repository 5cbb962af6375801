//! The steps that both resources for a cluster take.

use provgen_runtime::hooks::*;

use super::super::api::cluster_service::{MOVE, UPDATE};
use super::super::attr::{CLICKHOUSE, FOLDER_ID, VERSION, ZOOKEEPER};
use super::super::msg::create_cluster_request::{CONFIG_SPEC, HOST_SPECS, SHARD_SPECS};
use super::{hosts, parts, shards};
use crate::hooks::{mdb, mdb_fields};

pub const DISK_SIZE: &str = "resources.disk_size";

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    hosts::validate(config, diagnostics);
}

pub fn refuse_migration(change: &Proposal, remedy: &str) -> Option<Effect> {
    let migrates = super::HOSTS.covers(change.path)
        && hosts::migrates(&hosts::declared(change.prior), &hosts::declared(change.config));
    migrates.then(|| Effect::Refuse(format!("The move to Keeper stops writes for a while. {remedy}")))
}

pub fn create_request(job: &Job<'_>) -> Value {
    let wanted = hosts::wanted(job.planned, shards::FIRST);
    let mut request = job.create_request();
    request.set(HOST_SPECS, hosts::specs(job, &wanted));
    request.set(SHARD_SPECS, shards::specs(job, &hosts::shards(&wanted)));
    request
}

pub async fn decode(job: &Job<'_>, mut message: Value) -> Result<Value> {
    shards::provide(job, &mut message).await?;
    let mut state = job.decode(&message);
    job.fill_from_id(&mut state)?;
    let (existing, expected) = (hosts::fetch(job).await?, job.expected().without_unknowns());
    hosts::show(job, &existing, &mut state);
    for role in [&CLICKHOUSE, &ZOOKEEPER] {
        mdb::hide_growth(DISK_SIZE, role.value(&expected), state.slot(role.name()));
    }
    // With no coordinators, their block stays as it is until there are some.
    if !existing.iter().any(hosts::coordinates) {
        ZOOKEEPER.set(&mut state, ZOOKEEPER.value(&expected));
    }
    parts::read(job, &mut state).await?;
    Ok(state)
}

/// `allowances` are the fields that let a change through. Shard groups change while all their shards exist.
pub async fn update(job: &Job<'_>, allowances: Value, may_degrade: bool) -> Result<()> {
    mdb_fields::send_apart(job, &FOLDER_ID, &MOVE).await?;
    // The server takes nothing else with an upgrade.
    if job.changed(&VERSION) {
        let version =
            Value::object([(CONFIG_SPEC, Value::object([(VERSION.name(), VERSION.sent(job.planned))]))]);
        mdb::update(job, &UPDATE, mdb::with_differences(Value::Null, Value::NULL, &version)).await?;
    }
    let has_coordinators = job.changed(&ZOOKEEPER) && hosts::fetch(job).await?.iter().any(hosts::coordinates);
    let [before, after] =
        [&mdb::unchanged(job), job.planned].map(|state| coordinators(job, state, has_coordinators));
    let mut request = mdb_fields::update_request(job, &before, &after);
    if !has_coordinators {
        request.remove_at(ZOOKEEPER.attribute().update.unwrap_or_default());
    }
    mdb::update(job, &UPDATE, mdb_fields::merged(request, &allowances)).await?;
    shards::update(job, &allowances).await?;
    let surplus = hosts::add_and_update(job, may_degrade).await?;
    parts::update(job, job.prior).await?;
    surplus.delete(job).await
}

/// The server takes the coordinators' block in an update only if there are some.
fn coordinators(job: &Job<'_>, state: &Value, exist: bool) -> Value {
    let mut fields = Value::empty_object();
    if exist {
        mdb_fields::put_block(job, &mut fields, &ZOOKEEPER, state);
    }
    fields
}
