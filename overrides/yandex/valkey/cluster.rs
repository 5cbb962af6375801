use provgen_runtime::hooks::*;

use super::api::cluster_service::{ENABLE_SHARDING, LIST_HOSTS, MOVE, UPDATE};
use super::attr::{CONFIG, FOLDER_ID, SHARDED, config::PASSWORD};
use super::msg::{cluster, create_cluster_request::CONFIG_SPEC};
use crate::hooks::mdb_places::{Hosts, SPECS};
use crate::hooks::{masks, mdb};

#[path = "cluster/config.rs"]
mod config;
#[path = "cluster/shards.rs"]
mod shards;

const PASSWORD_FIELD: &str = "config_spec.redis.password";
const WHOLE: [&str; 4] = [
    "config_spec.disk_size_autoscaling",
    "config_spec.redis.client_output_buffer_limit_normal",
    "config_spec.redis.client_output_buffer_limit_pubsub",
    "config_spec.resources",
];

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    config::validate(CONFIG.value(config), diagnostics);
}

pub fn decide(change: &Proposal) -> Option<Effect> {
    (SHARDED.covers(change.path) && change.old.is_true())
        .then(|| Effect::Refuse("Sharding cannot be turned off.".to_owned()))
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let hosts = Hosts::of(job)?;
    let request = job.create_request().with(SPECS, hosts.specs(&hosts.within(job.planned)));
    job.create(request.with(CONFIG_SPEC, configuration(job, job.planned).get(CONFIG_SPEC))).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let (message, mut state) = Hosts::of(job)?.read(&LIST_HOSTS).await?;
    config::decode(message.get(cluster::CONFIG), state.slot(CONFIG.name()));
    mdb::hide_growth("resources.disk_size", job.expected(), &mut state);
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    if job.changed(&SHARDED) && SHARDED.get(job.planned) {
        job.call(&ENABLE_SHARDING, Value::Null).await?;
    }
    mdb::update(job, &UPDATE, job.update_request().unwrap_or_default()).await?;
    if job.changed(&FOLDER_ID) {
        job.call(&MOVE, job.whole_request(&MOVE)).await?;
    }
    let [mut before, mut after] = [&mdb::unchanged(job), job.planned].map(|state| configuration(job, state));
    before.remove_at(PASSWORD_FIELD);
    let password = after.remove_at(PASSWORD_FIELD);
    mdb::keep_grown_disk(
        job.fetch().await?.get(cluster::CONFIG),
        before.slot(CONFIG_SPEC),
        after.slot(CONFIG_SPEC),
    );
    mdb::update(
        job,
        &UPDATE,
        masks::stopping_at(mdb::with_differences(Value::Null, &before, &after), &WHOLE),
    )
    .await?;
    // A new password goes alone, as changing it is an operation of its own.
    if job.changed(&PASSWORD) && !password.is_empty() {
        let mut after = Value::Null;
        *after.slot_at(PASSWORD_FIELD) = password;
        mdb::update(job, &UPDATE, mdb::with_differences(Value::Null, Value::NULL, &after)).await?;
    }
    shards::update(job).await
}

/// What the hooks write into a create or an update request.
fn configuration(job: &Job<'_>, state: &Value) -> Value {
    Value::object([(CONFIG_SPEC, config::encode(mdb::config_spec(job, state), CONFIG.value(state)))])
}
