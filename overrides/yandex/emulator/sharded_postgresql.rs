//! Sharded PostgreSQL, whose hosts only route and coordinate. Its shards are other clusters.

use provgen_emulator::hooks::*;

use super::cluster_hosts::{self as hosts, HOSTS};
use super::clusters::{self, SPEC};
use super::{remove_item, save};

pub const CLUSTERS: &str = "yandex.cloud.mdb.spqr.v1.ClusterService";
const SHARDS: &str = "$shards";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match method.name.as_str() {
        "AddHosts" | "AddSubcluster" => add_host(store, method, request),
        name if name.ends_with("Shard") => answer_for_shard(store, name, request),
        _ => clusters::answer(store, method, request),
    }
}

fn add_host(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    store.check_references(request)?;
    let mut cluster = store.object(CLUSTERS, request.get("cluster_id").text())?.clone();
    let role = request.gathered("host_specs.0.type");
    let exists = cluster.get(HOSTS).items().iter().any(|host| *host.get("type") == role);
    match (method.name == "AddSubcluster", exists) {
        (true, true) => return Err(Status::already_exists("the subcluster already exists")),
        (false, false) => return Err(Status::failed_precondition("there is no such subcluster")),
        (true, false) => {
            let specs = cluster.slot(SPEC).slot("spqr_spec");
            specs.slot(&role.text().to_lowercase()).set("resources", request.get("resources"));
        }
        (false, true) => {}
    }
    hosts::add(store, CLUSTERS, &mut cluster, request.get("host_specs"))?;
    clusters::finish(store, CLUSTERS, cluster)
}

fn answer_for_shard(store: &mut Store, method: &str, request: &Value) -> Result<Value> {
    let mut cluster = store.object(CLUSTERS, request.get("cluster_id").text())?.clone();
    let spec = request.get("shard_spec");
    let name = if spec.is_null() { request } else { spec }.get("shard_name");
    let shard = Value::object([("name", name.clone()), ("cluster_id", cluster.get("id").clone())]);
    match (method, remove_item(cluster.slot(SHARDS), "shard", |shard| shard.get("shard_name") == name)) {
        ("AddShard", Ok(_)) => return Err(Status::already_exists("the shard already exists")),
        ("AddShard", _) | ("UpdateShard", Ok(_)) => cluster.slot(SHARDS).push(spec.clone()),
        ("GetShard", Ok(_)) => return Ok(shard),
        (_, found) => drop(found?),
    }
    save(store, CLUSTERS, cluster).map(|_| shard)
}

pub fn settle(cluster: &mut Value) {
    let roles = cluster.remove_at("config.spqr_spec");
    *cluster.slot_at("config.spqr_config") = roles;
    for absent in ["sharded", "config.full_version", "config.resources"] {
        cluster.remove_at(absent);
    }
    cluster.set("is_ha", cluster.get(HOSTS).items().len() > 1);
}
