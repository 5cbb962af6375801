//! `ip_id` and `ip_ids` are two ways to name a server's reserved IPs.

use provgen_runtime::hooks::*;

use super::attr::{IP_ID, IP_IDS};
use super::msg::server_ip::{DYNAMIC, ID};
use super::msg::update_ip_request::{IP, SERVER};
use super::{api, in_zone, msg, power};

/// When one of the two changes, the other is unknown unless it is configured.
pub fn wanted(planned: &Value) -> Vec<Value> {
    let known = planned.without_unknowns();
    match (IP_IDS.sent(&known), IP_ID.sent(&known)) {
        (Value::List(ids), _) => ids,
        (_, Value::Null) => Vec::new(),
        (_, id) => vec![id],
    }
}

pub fn disagree(config: &Value) -> bool {
    let is_known = IP_ID.value(config).is_wholly_known() && IP_IDS.value(config).is_wholly_known();
    is_known && !IP_ID.get(config).is_empty() && wanted(config).first() != Some(&IP_ID.sent(config))
}

fn reserved(server: &Value) -> Vec<Value> {
    let ips = server.get(msg::server::PUBLIC_IPS).items().iter();
    ips.filter(|ip| !ip.get(DYNAMIC).is_true()).map(|ip| ip.get(ID).clone()).collect()
}

pub fn read_into(job: &Job<'_>, server: &Value, state: &mut Value) {
    let (mut ids, order) = (reserved(server), wanted(job.expected()));
    ids.sort_by_key(|id| order.iter().position(|known| known == id).unwrap_or(usize::MAX));
    IP_ID.set(state, ids.first().unwrap_or(Value::NULL));
    IP_IDS.set(state, Value::List(ids));
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    if !job.changed(&IP_ID) && !job.changed(&IP_IDS) {
        return Ok(());
    }
    let server = power::at_rest(job).await?;
    let (old, new) = (reserved(&server), wanted(job.planned));
    let detached = old.iter().filter(|id| !new.contains(id)).map(|id| (id, Value::NULL));
    let attached = new.iter().filter(|id| !old.contains(id)).map(|id| (id, server.get(msg::server::ID)));
    let moves: Vec<_> = detached.chain(attached).collect();
    for (id, holder) in moves {
        job.client.call(&api::UPDATE_IP, &in_zone(job)?.with(IP, id).with(SERVER, holder)).await?;
        power::at_rest(job).await?;
    }
    Ok(())
}
