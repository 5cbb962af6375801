//! What the clusters of ClickHouse, Greenplum, OpenSearch and Data Proc have in common.

use provgen_emulator::hooks::*;

use super::clusters::SPEC;
use super::save;

/// Any backup is taken on trust.
pub fn create(store: &mut Store, service: &str, request: &Value) -> Result<Value> {
    Ok(store.create(service, request)?.with("health", "ALIVE").with(SPEC, request.get("config_spec")))
}

pub fn update(
    store: &mut Store,
    method: &Method,
    request: &Value,
    settle: impl Fn(&mut Value),
) -> Result<Value> {
    let before = cluster(store, &method.service, request)?;
    let mut cluster = store.standard(method, request)?;
    if request.get("update_mask").items().contains(&"config_spec".into()) {
        cluster.set(SPEC, request.get("config_spec"));
    }
    write_masked(cluster.slot(SPEC), request.get("config_spec"), request, "config_spec.");
    if request.get("update_mask").items().contains(&"user_password".into()) {
        cluster.set("$password", request.get("user_password"));
    }
    let cluster = finish(store, &method.service, cluster, settle)?;
    if cluster == before { Err(Status::failed_precondition("no changes detected")) } else { Ok(cluster) }
}

pub fn check_unprotected(cluster: &Value) -> Result<()> {
    if cluster.get("deletion_protection").is_true() {
        return Err(Status::failed_precondition("the cluster has deletion protection"));
    }
    Ok(())
}

pub fn cluster(store: &mut Store, service: &str, request: &Value) -> Result<Value> {
    store.object(service, request.get("cluster_id").text()).cloned()
}

/// Stores a cluster, once `settle` has set what follows from its spec and its hosts.
pub fn finish(
    store: &mut Store,
    service: &str,
    mut cluster: Value,
    settle: impl Fn(&mut Value),
) -> Result<Value> {
    settle(&mut cluster);
    if cluster.get("maintenance_window").is_empty() {
        cluster.slot("maintenance_window").set("anytime", Value::empty_object());
    }
    let version = cluster.at("config.version").text().to_owned();
    cluster.slot("config").set("full_version", format!("{version}.1"));
    save(store, service, cluster)
}

/// Copies the fields that the request's mask names after this prefix.
pub fn write_masked(object: &mut Value, fields: &Value, request: &Value, prefix: &str) {
    for path in request.get("update_mask").items().iter().filter_map(|path| path.text().strip_prefix(prefix))
    {
        match fields.at(path) {
            Value::Null => drop(object.remove_at(path)),
            value => *object.slot_at(path) = value.clone(),
        }
    }
}

pub fn config_set(settings: &Value) -> Value {
    Value::object(["user_config", "effective_config"].map(|name| (name, settings.clone())))
}

pub fn add_named(list: &mut Value, item: Value) -> Result<()> {
    if list.items().iter().any(|other| other.get("name") == item.get("name")) {
        return Err(Status::already_exists(format!("{} already exists", item.get("name"))));
    }
    list.push(item);
    Ok(())
}

pub fn named<'a>(list: &'a mut Value, name: &Value) -> Result<&'a mut Value> {
    let found = list.items_mut().iter_mut().find(|item| item.get("name") == name);
    found.ok_or_else(|| Status::not_found(format!("there is no {name}")))
}

pub fn host_name(label: &str) -> String {
    format!("{label}.mdb.yandexcloud.net")
}
