//! A load balancer takes one change at a time, and its type, addresses and networks each have their own calls.

#[path = "lb/addresses.rs"]
mod addresses;
#[path = "lb/networks.rs"]
mod networks;

use provgen_runtime::hooks::*;

use super::attr::{self, EXTERNAL_PRIVATE_NETWORKS, IP_IDS, PRIVATE_NETWORK, TYPE};
use super::{api, msg};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    if EXTERNAL_PRIVATE_NETWORKS.get(config) && !PRIVATE_NETWORK.get(config).is_empty() {
        let detail = "It cannot be set while `external_private_networks` is true.";
        diagnostics.error(&Path::of(PRIVATE_NETWORK.name()), "Invalid private_network", detail);
    }
    addresses::validate(config, diagnostics);
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    if IP_IDS.is(attribute) {
        return Some(addresses::bare_ids(left) == addresses::bare_ids(right));
    }
    TYPE.is(attribute).then(|| left.text().eq_ignore_ascii_case(right.text()))
}

pub fn decide(change: &Proposal) -> Option<Effect> {
    addresses::takes_one_away(change).then_some(Effect::Replace)
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(job.create_request()).await?;
    networks::update(job).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let lb = job.fetch().await?;
    let mut state = job.decode(&lb);
    job.fill_from_id(&mut state)?;
    let kind = TYPE.get(&state).to_uppercase();
    TYPE.set(&mut state, kind);
    addresses::read(job, &lb, &mut state);
    networks::read(job, &mut state).await?;
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    if job.changed(&TYPE) {
        change(job, &api::MIGRATE_LB, [(msg::migrate_lb_request::TYPE, TYPE.sent(job.planned))]).await?;
    }
    addresses::update(job).await?;
    if job.changed(&PRIVATE_NETWORK) {
        networks::update(job).await?;
    }
    Ok(())
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    networks::detach_all(job).await?;
    job.delete().await?;
    addresses::release(job).await
}

/// Waits for the change before it, then makes this one.
async fn change<const N: usize>(
    job: &Job<'_>,
    method: &'static Method,
    fields: [(&str, Value); N],
) -> Result<()> {
    job.settled().await?;
    job.call(method, Value::object(fields)).await.map(drop)
}
