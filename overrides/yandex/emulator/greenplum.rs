//! Managed Greenplum.

use provgen_emulator::hooks::*;

use super::clusters::SPEC;
use super::warehouses::{self, config_set};

pub const CLUSTERS: &str = "yandex.cloud.mdb.greenplum.v1.ClusterService";
pub const USERS: &str = "yandex.cloud.mdb.greenplum.v1.UserService";
pub const GROUPS: &str = "yandex.cloud.mdb.greenplum.v1.ResourceGroupService";
const OWNER: &str = "$cluster";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let cluster = match method.name.as_str() {
        "Create" => create(store, request)?,
        "Restore" => create(store, &as_creation(request))?,
        "Update" => {
            let mut config = warehouses::cluster(store, CLUSTERS, request)?.remove_at("config");
            warehouses::write_masked(&mut config, request.get("config"), request, "config.");
            return warehouses::update(store, method, request, |cluster| {
                cluster.set("config", &config);
                settle(cluster);
            });
        }
        "Expand" => {
            let mut cluster = warehouses::cluster(store, CLUSTERS, request)?;
            for (total, added) in [
                ("segment_host_count", "segment_host_count"),
                ("segment_in_host", "add_segments_per_host_count"),
            ] {
                cluster.set(total, count(&cluster, total) + count(request, added));
            }
            cluster
        }
        "ListMasterHosts" => return list_hosts(store, method, request, "master"),
        "ListSegmentHosts" => return list_hosts(store, method, request, "segment"),
        name => {
            if name == "Delete" {
                warehouses::check_unprotected(&warehouses::cluster(store, CLUSTERS, request)?)?;
                for service in [USERS, GROUPS] {
                    for child in children(store, service, request) {
                        store.remove(service, &child_id(request, child.get("name")));
                    }
                }
            }
            return store.standard(method, request);
        }
    };
    warehouses::finish(store, CLUSTERS, cluster, settle)
}

/// Users and resource groups, which can only be listed.
pub fn answer_for_child(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    warehouses::cluster(store, CLUSTERS, request)?;
    let service = method.service.as_str();
    let noun = if service == USERS { "user" } else { "resource_group" };
    let (given, name) = (request.get(noun), request.get(&format!("{noun}_name")));
    let id = child_id(request, if name.is_null() { given.get("name") } else { name });
    let mut child = match method.name.as_str() {
        "List" => {
            let listed = Value::List(children(store, service, request));
            return Ok(Value::object([(format!("{noun}s").as_str(), listed)]));
        }
        "Create" if store.find(service, &id).is_some() => {
            return Err(Status::already_exists(format!("{id} already exists")));
        }
        "Create" => given.clone().with(OWNER, request.get("cluster_id")),
        _ => store.object(service, &id)?.clone(),
    };
    if method.name == "Delete" {
        store.remove(service, &id);
        return Ok(child);
    }
    warehouses::write_masked(&mut child, given, request, &format!("{noun}."));
    if service == USERS {
        child.remove_at("password");
    } else {
        child.set("is_user_defined", true);
    }
    store.insert(service, &id, child.clone());
    Ok(child)
}

fn children(store: &Store, service: &str, request: &Value) -> Vec<Value> {
    store.all(service).filter(|child| child.get(OWNER) == request.get("cluster_id")).cloned().collect()
}

fn child_id(request: &Value, name: &Value) -> String {
    format!("{}:{}", request.get("cluster_id").text(), name.text())
}

/// Here `config` is not made from `config_spec`.
fn create(store: &mut Store, request: &Value) -> Result<Value> {
    Ok(warehouses::create(store, CLUSTERS, request)?.with("config", request.get("config")))
}

/// Every backup is of a cluster of the default version, whose owner is `admin`.
fn as_creation(request: &Value) -> Value {
    let mut request = request.clone().with("user_name", "admin");
    for role in ["master", "segment"] {
        let resources = request.remove_at(&format!("{role}_resources"));
        request.slot(&format!("{role}_config")).set("resources", resources);
    }
    request
}

fn settle(cluster: &mut Value) {
    fill(cluster, "config.version", "6.28");
    fill(cluster, "config.backup_retain_period_days", 7);
    fill(cluster, "config.backup_window_start", Value::empty_object());
    for (field, usual) in [("master_host_count", 2), ("segment_host_count", 2), ("segment_in_host", 1)] {
        fill(cluster, field, usual);
    }
    let spec = cluster.get(SPEC);
    let mut config = Value::object([
        ("dbms_config_set", config_set(spec.get("dbms_config"))),
        ("pool", config_set(spec.get("pool"))),
        ("pxf_config", config_set(spec.get("pxf_config"))),
        ("background_activities", spec.get("background_activities").clone()),
    ]);
    fill(&mut config, "pool.effective_config.mode", "SESSION");
    fill(&mut config, "pxf_config.effective_config.max_threads", 200);
    cluster.set("cluster_config", config);
}

fn list_hosts(store: &mut Store, method: &Method, request: &Value, role: &str) -> Result<Value> {
    let cluster = warehouses::cluster(store, CLUSTERS, request)?;
    let host = |number| {
        let name = warehouses::host_name(&format!("{}-{role}{number}", cluster.get("id").text()));
        let is_public = role == "master" && cluster.at("config.assign_public_ip").is_true();
        Value::object([("name", name.into()), ("assign_public_ip", is_public.into())])
    };
    let hosts: Vec<Value> = (0..count(&cluster, &format!("{role}_host_count"))).map(host).collect();
    store.page(method, request, "hosts", hosts.iter())
}

fn count(object: &Value, field: &str) -> i64 {
    object.get(field).integer().unwrap_or_default()
}
