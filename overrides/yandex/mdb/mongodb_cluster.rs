//! A cluster is spread over three services: its own with its hosts and shards, its users' and its databases'.

use provgen_runtime::hooks::*;

use super::api::{cluster_service, database_service, user_service};
use super::attr::{self, DATABASE, MAINTENANCE_WINDOW, RESTORE, USER, restore};
use super::msg::restore_cluster_request_recovery_target_spec::TIMESTAMP;
use super::msg::{create_cluster_request as creation, restore_cluster_request as restoration};
use crate::hooks::{mdb, mdb_children};

#[path = "mongodb_cluster/hosts.rs"]
mod hosts;
#[path = "mongodb_cluster/roles.rs"]
mod roles;

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    roles::validate(config, diagnostics);
    hosts::validate(config, diagnostics);
    mdb::validate_window(&MAINTENANCE_WINDOW, config, diagnostics);
    mdb::validate_restore(&RESTORE, config, diagnostics);
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    attr::user::permission::ROLES.is(attribute).then(|| mdb::same_in_any_order(left, right))
}

pub fn decide(change: &Proposal) -> Option<Effect> {
    let is_unsharding = attr::HOST.covers(change.path)
        && attr::SHARDED.get(change.prior)
        && !roles::may_be_sharded(change.config);
    let reason = "Sharding cannot be turned off, so the cluster needs its `MONGOINFRA` or `MONGOS` hosts.";
    is_unsharding.then(|| Effect::Refuse(reason.to_owned()))
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let hosts = attr::HOST.get(job.planned).iter().map(|host| hosts::spec(job, host));
    let mut request = job.create_request().with(creation::HOST_SPECS, Value::from_iter(hosts));
    configuration(job, job.planned).entries().for_each(|(field, value)| request.set(field, value));
    let backup = RESTORE.value(job.planned);
    if backup.is_null() {
        return job.create(request).await;
    }
    let mut request =
        mdb::as_restoration(request).with(restoration::BACKUP_ID, restore::BACKUP_ID.value(backup));
    if let Some(time) = mdb::restore_time(restore::TIME.get(backup))? {
        request.slot(restoration::RECOVERY_TARGET_SPEC).set(TIMESTAMP, time.as_second());
    }
    job.create_with(&cluster_service::RESTORE, request).await?;
    update_children(job, &job.settled().await?).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut message = job.fetch().await?;
    let hosts = mdb::list(job, &cluster_service::LIST_HOSTS).await?;
    mdb::provide(&mut message, &attr::HOST, hosts.iter().collect());
    mdb::provide(&mut message, &USER, Value::List(mdb::list(job, &user_service::LIST).await?));
    mdb::provide(&mut message, &DATABASE, Value::List(mdb::list(job, &database_service::LIST).await?));
    roles::lift_combined_settings(&mut message);
    let mut state = job.decode(&message);
    job.fill_from_id(&mut state)?;
    hosts::decode(job, &hosts, &mut state);
    roles::decode(job, &message, &mut state);
    mdb::decode_window(&MAINTENANCE_WINDOW, &message, &mut state);
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    let has_enabled_sharding = hosts::enable_sharding(job).await?;
    let current = if has_enabled_sharding { &job.settled().await? } else { job.prior };
    let [mut before, mut after] = [current, job.planned].map(|state| configuration(job, state));
    roles::align(&job.fetch().await?, before.slot(creation::CONFIG_SPEC), after.slot(creation::CONFIG_SPEC));
    mdb::update(job, &cluster_service::UPDATE, mdb::with_differences(Value::Null, &before, &after)).await?;
    if job.changed(&USER) || job.changed(&DATABASE) {
        update_children(job, job.prior).await?;
    }
    if job.changed(&attr::HOST) { hosts::update(job, current).await } else { Ok(()) }
}

/// The fields that the hooks write into a create or an update request.
fn configuration(job: &Job<'_>, state: &Value) -> Value {
    Value::object([
        (creation::CONFIG_SPEC, roles::config_spec(job, state)),
        (creation::MAINTENANCE_WINDOW, mdb::encode_window(job, &MAINTENANCE_WINDOW, state)),
    ])
}

async fn update_children(job: &Job<'_>, current: &Value) -> Result<()> {
    let users = [&user_service::CREATE, &user_service::UPDATE, &user_service::DELETE];
    let databases = [&database_service::CREATE, &database_service::UPDATE, &database_service::DELETE];
    mdb_children::update_both(job, current, (&USER, users), (&DATABASE, databases)).await
}
