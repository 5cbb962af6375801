//! A cluster is spread over three services: its own with its hosts, its users' and its databases'.

use provgen_runtime::hooks::*;

use super::api::cluster_service;
use super::attr::{self, MAINTENANCE_WINDOW, RESTORE, restore};
use super::msg::{cluster, create_cluster_request as creation, restore_cluster_request as restoration};
use crate::hooks::mdb;

#[path = "postgresql_cluster/children.rs"]
mod children;
#[path = "postgresql_cluster/config.rs"]
mod config;
#[path = "postgresql_cluster/hosts.rs"]
mod hosts;

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    config::validate(attr::CONFIG.value(config), diagnostics);
    hosts::validate(config, diagnostics);
    children::validate(config, diagnostics);
    mdb::validate_window(&MAINTENANCE_WINDOW, config, diagnostics);
    if let Err(error) = mdb::restore_time(restore::TIME.get(RESTORE.value(config))) {
        mdb::invalid(diagnostics, &Path::of(RESTORE.name()), error.message);
    }
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    attr::user::GRANTS.is(attribute).then(|| mdb::same_in_any_order(left, right))
}

pub fn decide(change: &Proposal) -> Option<Effect> {
    use attr::database::{LC_COLLATE, LC_TYPE, TEMPLATE_DB};
    let is_fixed = [&LC_COLLATE, &LC_TYPE, &TEMPLATE_DB].iter().any(|member| member.covers(change.path));
    let reason =
        "Only a new database can have another. Remove its block, which drops its data, and add it again.";
    (is_fixed && !change.old.is_null()).then(|| Effect::Refuse(reason.to_owned()))
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let mut request = job.create_request();
    configuration(job, job.planned).entries().for_each(|(field, value)| request.set(field, value));
    let backup = RESTORE.value(job.planned);
    if backup.is_null() {
        let users = attr::USER.get(job.planned).iter().map(|user| children::user_spec(job, user));
        job.create(request.with(creation::USER_SPECS, Value::from_iter(users))).await?;
    } else {
        job.create_with(&cluster_service::RESTORE, restore_request(request, backup)?).await?;
        children::update(job, &job.settled().await?).await?;
    }
    hosts::update(job, &job.settled().await?).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut message = job.fetch().await?;
    let hosts = mdb::list(job, &cluster_service::LIST_HOSTS).await?;
    mdb::provide(&mut message, &attr::HOST, Value::List(hosts));
    let users = children::fetch(job, &mut message).await?;
    let mut state = job.decode(&message);
    job.fill_from_id(&mut state)?;
    config::decode(job, message.get(cluster::CONFIG), state.slot(attr::CONFIG.name()));
    hosts::decode(job, &mut state);
    children::decode(job, &users, &mut state);
    mdb::decode_window(&MAINTENANCE_WINDOW, &message, &mut state);
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    let [mut before, mut after] = [job.prior, job.planned].map(|state| configuration(job, state));
    if job.changed(&attr::CONFIG) {
        let (before, after) = (before.slot(creation::CONFIG_SPEC), after.slot(creation::CONFIG_SPEC));
        config::carry_settings(before, after);
        mdb::keep_grown_disk(job.fetch().await?.get(cluster::CONFIG), before, after);
    }
    mdb::update(job, &cluster_service::UPDATE, mdb::with_differences(Value::Null, &before, &after)).await?;
    if job.changed(&attr::USER) || job.changed(&attr::DATABASE) {
        children::update(job, job.prior).await?;
    }
    if job.changed(&attr::HOST) || job.changed(&attr::HOST_MASTER_NAME) {
        hosts::update(job, job.prior).await?;
    }
    Ok(())
}

/// The fields that the hooks write into a create or an update request.
fn configuration(job: &Job<'_>, state: &Value) -> Value {
    Value::object([
        (creation::CONFIG_SPEC, config::encode(job, attr::CONFIG.value(state))),
        (creation::MAINTENANCE_WINDOW, mdb::encode_window(job, &MAINTENANCE_WINDOW, state)),
    ])
}

fn restore_request(creation: Value, backup: &Value) -> Result<Value> {
    let time = mdb::restore_time(restore::TIME.get(backup))?;
    Ok(mdb::as_restoration(creation)
        .with(restoration::BACKUP_ID, restore::BACKUP_ID.value(backup))
        .with(restoration::TIME, time.map_or(Value::Null, |time| time.to_string().into()))
        .with(restoration::TIME_INCLUSIVE, restore::TIME_INCLUSIVE.get(backup)))
}
