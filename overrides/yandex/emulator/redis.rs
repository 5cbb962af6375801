//! What sets managed Redis apart from the other databases.

use provgen_emulator::hooks::*;

use super::cluster_hosts::HOSTS;
use super::{clusters, save};

pub const CLUSTERS: &str = "yandex.cloud.mdb.redis.v1.ClusterService";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    if !matches!(method.name.as_str(), "EnableSharding" | "Rebalance") {
        return clusters::answer(store, method, request);
    }
    let cluster = store.object(CLUSTERS, request.get("cluster_id").text())?.clone();
    match (method.name.as_str(), cluster.get("sharded").is_true()) {
        ("Rebalance", false) => Err(Status::failed_precondition("sharding must be enabled first")),
        ("EnableSharding", true) => Err(Status::failed_precondition("sharding is already enabled")),
        _ => save(store, CLUSTERS, cluster.with("sharded", true)),
    }
}

pub fn settle(cluster: &mut Value) {
    let settings = cluster.slot_at("config.redis");
    settings.remove_at("password");
    *settings = clusters::config_set(settings);
    for host in cluster.slot(HOSTS).items_mut() {
        fill(host, "shard_name", "shard1");
    }
}

/// Sums up a user's permissions as Redis does.
pub fn describe_user(user: &mut Value) {
    let switch = if user.get("enabled").is_true() { "on" } else { "off" };
    let rules =
        user.get("permissions").entries().map(|(_, rule)| rule.text()).filter(|rule| !rule.is_empty());
    let options = [switch].into_iter().chain(rules).collect::<Vec<_>>().join(" ");
    user.set("acl_options", options);
}
