//! A load balancer's public addresses, which can be added but not taken away.

use std::collections::BTreeSet;

use provgen_runtime::hooks::*;

use super::api;
use super::attr::{
    ASSIGN_FLEXIBLE_IP, ASSIGN_FLEXIBLE_IPV6, ASSIGNED_IP_IDS, IP_ADDRESS, IP_ID, IP_IDS, IPV6_ADDRESS,
    PROJECT_ID, RELEASE_IP, ZONE,
};
use super::msg::{self, lb_ip};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let is_assigned = ASSIGN_FLEXIBLE_IP.get(config) || ASSIGN_FLEXIBLE_IPV6.get(config);
    if !IP_IDS.get(config).is_empty() && (is_assigned || !IP_ID.get(config).is_empty()) {
        let detail = "It cannot be set with `ip_id`, `assign_flexible_ip` or `assign_flexible_ipv6`.";
        diagnostics.error(&Path::of(IP_IDS.name()), "Invalid ip_ids", detail);
    }
}

pub fn bare_ids(ids: &Value) -> BTreeSet<&str> {
    ids.items().iter().map(bare).filter(|id| !id.is_empty()).collect()
}

pub fn takes_one_away(change: &Proposal) -> bool {
    IP_IDS.covers(change.path) && !bare_ids(change.old).is_subset(&bare_ids(change.new))
        || ASSIGN_FLEXIBLE_IPV6.covers(change.path) && change.old.is_true()
}

pub fn read(job: &Job, lb: &Value, state: &mut Value) {
    let ips = lb.get(msg::lb::IP).items();
    for address in ips.iter().map(|ip| ip.get(lb_ip::IP_ADDRESS)) {
        (if address.text().contains(':') { &IPV6_ADDRESS } else { &IP_ADDRESS }).set(state, address);
    }
    let may_assign = job.prior.is_null() || job.changed(&ASSIGN_FLEXIBLE_IPV6);
    let is_given = |id: &str| {
        [job.prior, job.planned]
            .iter()
            .any(|state| bare_ids(IP_IDS.value(state)).contains(id) || bare(IP_ID.value(state)) == id)
    };
    let recorded = bare_ids(ASSIGNED_IP_IDS.value(job.prior));
    let ids = ips.iter().map(|ip| ip.get(lb_ip::ID));
    let assigned = ids.filter(|id| recorded.contains(id.text()) || may_assign && !is_given(id.text()));
    ASSIGNED_IP_IDS.set(state, Value::from_iter(assigned));
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    for id in bare_ids(IP_IDS.value(job.planned)).difference(&bare_ids(IP_IDS.value(job.prior))) {
        attach(job, id).await?;
    }
    if job.changed(&ASSIGN_FLEXIBLE_IPV6)
        && ASSIGN_FLEXIBLE_IPV6.get(job.planned)
        && IPV6_ADDRESS.get(job.prior).is_empty()
    {
        let request = Value::object([
            (msg::create_ip_request::ZONE, ZONE.sent(job.prior)),
            (msg::create_ip_request::PROJECT_ID, PROJECT_ID.sent(job.prior)),
            (msg::create_ip_request::IS_IPV6, true.into()),
        ]);
        let ip = job.client.call(&api::CREATE_IP, &request).await?;
        let id = ip.get(lb_ip::ID).text();
        if let Err(error) = attach(job, id).await {
            release_one(job, id).await.map_err(|other| other.during(&error))?;
            return Err(error);
        }
    }
    Ok(())
}

/// Once the load balancer is gone. `DeleteLb` could do it, but would release the IPs that were given too.
pub async fn release(job: &Job<'_>) -> Result<()> {
    let assigned = bare_ids(ASSIGNED_IP_IDS.value(job.prior));
    if assigned.is_empty() || *RELEASE_IP.value(job.prior) == Value::Bool(false) {
        return Ok(());
    }
    let pacer = Pacer::start();
    loop {
        match job.fetch().await {
            Ok(_) => job.client.pause(pacer.next_pause()).await?,
            Err(error) if error.kind == ErrorKind::Gone => break,
            Err(error) => return Err(error),
        }
    }
    for id in assigned {
        release_one(job, id).await?;
    }
    Ok(())
}

async fn attach(job: &Job<'_>, id: &str) -> Result<()> {
    super::change(job, &api::UPDATE_IP, [(msg::update_ip_request::IP_ID, id.into())]).await
}

async fn release_one(job: &Job<'_>, id: &str) -> Result<()> {
    let request = Value::object([
        (msg::release_ip_request::ZONE, ZONE.sent(job.prior)),
        (msg::release_ip_request::IP_ID, id.into()),
    ]);
    match job.client.call(&api::RELEASE_IP, &request).await {
        Err(error) if error.kind != ErrorKind::NotFound => {
            Err(error.during(format!("while releasing the IP {id}")))
        }
        _ => Ok(()),
    }
}

fn bare(id: &Value) -> &str {
    id.text().rsplit('/').next().unwrap_or_default()
}
