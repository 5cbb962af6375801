//! A cluster is spread over three services: its own with its hosts, its users' and its databases'.

use provgen_runtime::hooks::*;

use super::attr::config::pooler_config::{POOL_DISCARD, POOLER_POOL_DISCARD};
use super::attr::config::{POOLER_CONFIG, POSTGRESQL_CONFIG};
use super::attr::{self, CONFIG, HOST, HOST_MASTER_NAME, host};
use super::msg::{create_cluster_request::USER_SPECS, host_role::MASTER};
use crate::hooks::{mdb, mdb_sql::Cluster};

#[path = "postgresql_cluster/children.rs"]
mod children;

static CLUSTER: Cluster<Items> = crate::sql_cluster!(block: Some(&CONFIG), settings: &POSTGRESQL_CONFIG, hosts: &HOST, restores_to_now: false);

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    CLUSTER.validate(config, diagnostics);
    children::validate(config, diagnostics);
    let path = Path::of(CONFIG.name()).member(POOLER_CONFIG.name()).member(POOLER_POOL_DISCARD.name());
    mdb::validate_flag(POOLER_POOL_DISCARD.get(pooler(config)), &path, diagnostics);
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

/// `pooler_pool_discard` is another spelling of `pool_discard`.
pub fn encode(state: &mut Value) {
    let discard = mdb::flag(POOLER_POOL_DISCARD.get(pooler(state)));
    if !discard.is_null() && POOL_DISCARD.value(pooler(state)).is_null() {
        let pooler = state.slot(CONFIG.name()).slot(POOLER_CONFIG.name());
        POOL_DISCARD.set(pooler, discard);
        POOLER_POOL_DISCARD.set(pooler, Value::Null);
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let users = attr::USER.get(job.planned).iter().map(|user| children::user_spec(job, user));
    CLUSTER.create(job, job.create_request().with(USER_SPECS, Value::from_iter(users))).await?;
    if attr::RESTORE.value(job.planned).is_null() {
        return Ok(());
    }
    children::update(job, &job.settled().await?).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut message = CLUSTER.fetch(job).await?;
    let users = children::fetch(job, &mut message).await?;
    let mut state = CLUSTER.decode(job, &message)?;
    children::decode(job, &users, &mut state);
    let master = HOST.get(&state).iter().find(|host| host::ROLE.get(host) == MASTER);
    let master = master.map_or("", |host| host::NAME.get(host)).to_owned();
    HOST_MASTER_NAME.set(&mut state, master);
    if job.is_lookup() || !POOLER_POOL_DISCARD.get(pooler(job.expected())).is_empty() {
        let pooler = state.slot(CONFIG.name()).slot(POOLER_CONFIG.name());
        POOLER_POOL_DISCARD.set(pooler, mdb::flag_text(POOL_DISCARD.value(pooler)));
        if !job.is_lookup() {
            POOL_DISCARD.set(pooler, Value::Null);
        }
    }
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    CLUSTER.update(job).await?;
    if job.changed(&HOST_MASTER_NAME) && !job.changed(&HOST) {
        CLUSTER.hosts.update(job, job.prior).await?;
    }
    if job.changed(&attr::USER) || job.changed(&attr::DATABASE) {
        children::update(job, job.prior).await?;
    }
    Ok(())
}

fn pooler(state: &Value) -> &Value {
    POOLER_CONFIG.value(CONFIG.value(state))
}
