//! Managed ClickHouse: clusters, with their hosts and shards.

use provgen_emulator::hooks::*;

use super::cluster_hosts::HOSTS;
use super::clusters::SPEC;
use super::warehouses::{self, add_named, named};
use super::{clickhouse_parts as parts, cluster_children as children, remove_item};

pub const CLUSTERS: &str = "yandex.cloud.mdb.clickhouse.v1.ClusterService";
pub const USERS: &str = "yandex.cloud.mdb.clickhouse.v1.UserService";
pub const DATABASES: &str = "yandex.cloud.mdb.clickhouse.v1.DatabaseService";
const OWN_BLOCKS: [&str; 2] = ["resources", "disk_size_autoscaling"];
const SHARDS: &str = "$shards";
const DATA: &str = "CLICKHOUSE";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match method.name.as_str() {
        "Create" | "Restore" => return create(store, request),
        "Update" => return warehouses::update(store, method, request, settle),
        "Get" | "List" | "Move" => return store.standard(method, request),
        _ => {}
    }
    let mut cluster = warehouses::cluster(store, CLUSTERS, request)?;
    match method.name.as_str() {
        "Delete" => {
            warehouses::check_unprotected(&cluster)?;
            children::remove_all(store, CLUSTERS, cluster.get("id"));
            store.standard(method, request)
        }
        "ListHosts" => store.page(method, request, "hosts", cluster.get(HOSTS).items().iter().rev()),
        "ListShards" => {
            let shards = cluster.get(SHARDS).map_elements(|shard| shown_shard(&cluster, shard));
            store.page(method, request, "shards", shards.items().iter().rev())
        }
        _ => {
            store.check_references(request)?;
            change(store, method, request, &mut cluster)?;
            let cluster = warehouses::finish(store, CLUSTERS, cluster, settle)?;
            let shard = cluster
                .get(SHARDS)
                .items()
                .iter()
                .find(|shard| shard.get("name") == request.get("shard_name"));
            Ok(shard.map_or_else(|| cluster.clone(), |shard| shown_shard(&cluster, shard)))
        }
    }
}

/// The server's own values for a user or a database.
pub fn settle_child(store: &mut Store, service: &str, object: &mut Value) {
    if service == USERS {
        fill(object, "auth_method", "AUTH_METHOD_PASSWORD");
        fill(object, "user_connection_manager.connection_id", store.new_id());
        object.set("connection_manager", object.get("user_connection_manager").clone());
    } else if service == DATABASES {
        fill(object, "engine", "DATABASE_ENGINE_ATOMIC");
    }
}

fn create(store: &mut Store, request: &Value) -> Result<Value> {
    let mut layout = Value::empty_object();
    add_shards(store, &mut layout, request)?;
    children::check_specs(request)?;
    let mut cluster = warehouses::create(store, CLUSTERS, request)?;
    layout.entries().for_each(|(name, value)| cluster.set(name, value));
    children::insert_all(store, CLUSTERS, cluster.get("id"), request);
    warehouses::finish(store, CLUSTERS, cluster, settle)
}

fn change(store: &mut Store, method: &Method, request: &Value, cluster: &mut Value) -> Result<()> {
    let has_coordinators = cluster.get(HOSTS).items().iter().any(coordinates);
    match method.name.as_str() {
        "AddShards" => add_shards(store, cluster, request)?,
        "AddHosts" if !has_coordinators && request.get("host_specs").items().iter().any(coordinates) => {
            return Err(Status::failed_precondition("the first coordinators come with AddZookeeper"));
        }
        "AddHosts" => add_hosts(store, cluster, request)?,
        "AddZookeeper" if has_coordinators => {
            return Err(Status::failed_precondition("the cluster has coordinators"));
        }
        "MigrateToKeeper" if !request.get("allow_degradation_to_read_only").is_true() => {
            return Err(Status::failed_precondition("the migration makes the cluster read-only"));
        }
        "AddZookeeper" | "MigrateToKeeper" => {
            *cluster.slot(HOSTS) =
                cluster.get(HOSTS).items().iter().filter(|host| !coordinates(host)).collect();
            cluster.slot(SPEC).slot("zookeeper").set("resources", request.get("resources"));
            add_hosts(store, cluster, request)?;
        }
        "UpdateHosts" => {
            for spec in request.get("update_host_specs").items() {
                warehouses::write_masked(named(cluster.slot(HOSTS), spec.get("host_name"))?, spec, spec, "");
            }
        }
        "DeleteHosts" => {
            for name in request.get("host_names").items() {
                let gone = remove_item(cluster.slot(HOSTS), "host", |host| host.get("name") == name)?;
                if cluster
                    .get(HOSTS)
                    .items()
                    .iter()
                    .all(|host| host.get("shard_name") != gone.get("shard_name"))
                {
                    return Err(Status::failed_precondition(
                        "the last host of its kind or shard cannot be deleted",
                    ));
                }
            }
        }
        "UpdateShard" => warehouses::write_masked(
            named(cluster.slot(SHARDS), request.get("shard_name"))?,
            request,
            request,
            "",
        ),
        "DeleteShards" => {
            for name in request.get("shard_names").items() {
                parts::check_ungrouped(cluster, name)?;
                remove_item(cluster.slot(SHARDS), "shard", |shard| shard.get("name") == name)?;
                remove_item(cluster.slot(HOSTS), "shard", |host| host.get("shard_name") == name)?;
            }
        }
        _ => {
            return Err(Status::unimplemented(format!(
                "the emulator does not know what {} does",
                method.full_name()
            )));
        }
    }
    Ok(())
}

fn add_shards(store: &mut Store, cluster: &mut Value, request: &Value) -> Result<()> {
    for spec in request.get("shard_specs").items() {
        add_named(cluster.slot(SHARDS), spec.clone())?;
    }
    if cluster.get(SHARDS).is_empty() {
        cluster.slot(SHARDS).push(Value::object([("name", "shard1".into())]));
    }
    add_hosts(store, cluster, request)
}

fn add_hosts(store: &mut Store, cluster: &mut Value, request: &Value) -> Result<()> {
    for spec in request.get("host_specs").items() {
        let mut host =
            spec.clone().with("name", warehouses::host_name(&store.new_id())).with("health", "ALIVE");
        if coordinates(&host) {
            host.remove_at("shard_name");
        } else {
            fill(
                &mut host,
                "shard_name",
                cluster.get(SHARDS).items().first().map_or(Value::NULL, |shard| shard.get("name")),
            );
            named(cluster.slot(SHARDS), host.get("shard_name"))?;
        }
        cluster.slot(HOSTS).push(host);
    }
    Ok(())
}

/// A shard has the cluster's values wherever it has none of its own.
fn shown_shard(cluster: &Value, shard: &Value) -> Value {
    let mut own = shard.at("config_spec.clickhouse").clone();
    own.remove_at("config");
    for block in OWN_BLOCKS {
        fill(&mut own, block, cluster.at("config.clickhouse").get(block));
    }
    if own.get("weight").is_null() {
        own.set("weight", 100);
    }
    Value::object([("name", shard.get("name").clone()), ("config", Value::object([("clickhouse", own)]))])
}

fn settle(cluster: &mut Value) {
    let hosts = cluster.get(HOSTS).items();
    let (has_coordinators, is_ha) =
        (hosts.iter().any(coordinates), hosts.iter().filter(|host| !coordinates(host)).count() > 1);
    let spec = cluster.slot(SPEC);
    fill(spec, "version", "25.3");
    fill(spec, "backup_retain_period_days", 7);
    fill(spec, "backup_window_start", Value::empty_object());
    if !has_coordinators {
        spec.remove_at("zookeeper");
    }
    let mut config = parts::without_passwords(spec);
    *config.slot_at("clickhouse.config") = warehouses::config_set(config.at("clickhouse.config"));
    // A block that a shard is given is completed from the cluster's, and no longer follows that.
    for shard in cluster.slot(SHARDS).items_mut() {
        for block in OWN_BLOCKS {
            let path = format!("config_spec.clickhouse.{block}");
            for (name, value) in config.get("clickhouse").get(block).entries() {
                if !shard.at(&path).is_null() {
                    fill(shard.slot_at(&path), name, value);
                }
            }
        }
    }
    cluster.set("config", config);
    cluster.set("is_ha", is_ha);
}

fn coordinates(host: &Value) -> bool {
    host.get("type").text() != DATA
}
