//! Managed database clusters. Each keeps the spec that it was given, and shows a `config` made from it.

use provgen_emulator::hooks::*;

use super::{cluster_children as children, cluster_hosts as hosts, kafka, redis, save, sharded_postgresql};

pub const POSTGRESQL: &str = "yandex.cloud.mdb.postgresql.v1.ClusterService";
pub const MONGODB: &str = "yandex.cloud.mdb.mongodb.v1.ClusterService";
pub const MYSQL: &str = "yandex.cloud.mdb.mysql.v1.ClusterService";
/// The services that [`answer`] stands for.
pub const ENGINES: &[&str] =
    &[POSTGRESQL, MONGODB, MYSQL, kafka::CLUSTERS, redis::CLUSTERS, sharded_postgresql::CLUSTERS];
pub const SPEC: &str = "$spec";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let service = method.service.as_str();
    if matches!(method.name.as_str(), "Create" | "Restore") {
        return create(store, service, request);
    }
    if matches!(method.name.as_str(), "Get" | "List" | "Move") {
        return store.standard(method, request);
    }
    let before = store.object(service, request.get("cluster_id").text())?.clone();
    match method.name.as_str() {
        "Update" => {
            let mut cluster = store.standard(method, request)?;
            update_spec(service, cluster.slot(SPEC), request);
            let cluster = finish(store, service, cluster)?;
            if cluster == before {
                Err(Status::failed_precondition("no changes detected"))
            } else {
                Ok(cluster)
            }
        }
        "Delete" if before.get("deletion_protection").is_true() => Err(Status::failed_precondition(
            "the operation was rejected because the cluster has deletion protection",
        )),
        "Delete" => {
            children::remove_all(store, service, before.get("id"));
            store.standard(method, request)
        }
        "ListHosts" => store.page(method, request, "hosts", before.get(hosts::HOSTS).items().iter().rev()),
        _ => {
            store.check_references(request)?;
            let cluster = hosts::change(store, method, request, before)?;
            finish(store, service, cluster)
        }
    }
}

/// Any backup is taken on trust, and holds no users or databases.
fn create(store: &mut Store, service: &str, request: &Value) -> Result<Value> {
    let mut cluster = Value::object([(SPEC, request.get("config_spec").clone())]);
    hosts::add(store, service, &mut cluster, request.get("host_specs"))?;
    children::check_specs(request)?;
    let mut made = store.create(service, request)?.with("health", "ALIVE");
    cluster.entries().for_each(|(name, value)| made.set(name, value));
    children::insert_all(store, service, made.get("id"), request);
    finish(store, service, made)
}

fn update_spec(service: &str, spec: &mut Value, request: &Value) {
    let mask = request.get("update_mask").items().iter();
    let mut paths: Vec<&str> = mask.filter_map(|path| path.text().strip_prefix("config_spec.")).collect();
    paths.sort_by_key(|path| *path != "version");
    for path in paths {
        let settings = (path == "version").then(|| spec.remove_at(&settings_field(service, spec)));
        match request.get("config_spec").at(path) {
            Value::Null => drop(spec.remove_at(path)),
            value => *spec.slot_at(path) = value.clone(),
        }
        // An upgrade takes the settings along.
        if let Some(settings) = settings.filter(|settings| !settings.is_null()) {
            let field = settings_field(service, spec);
            *spec.slot_at(&field) = settings;
        }
    }
}

/// The path of the settings for a spec's version.
fn settings_field(service: &str, spec: &Value) -> String {
    let version = spec.get("version").text();
    match service {
        kafka::CLUSTERS => format!("kafka.{}", kafka::field_for("kafka_config", version)),
        _ => format!(
            "{}_config_{}",
            service.split('.').nth(3).unwrap_or_default(),
            version.replace(['-', '.'], "_")
        ),
    }
}

/// Fills in the server's own values, and stores the cluster.
pub fn finish(store: &mut Store, service: &str, mut cluster: Value) -> Result<Value> {
    if cluster.get("maintenance_window").is_empty() {
        cluster.slot("maintenance_window").set("anytime", Value::empty_object());
    }
    if service == kafka::CLUSTERS {
        kafka::settle(store, &mut cluster)?;
    } else {
        let config = show(service, cluster.slot(SPEC));
        cluster.set("config", config);
        hosts::settle(service, &mut cluster);
    }
    match service {
        redis::CLUSTERS => redis::settle(&mut cluster),
        sharded_postgresql::CLUSTERS => sharded_postgresql::settle(&mut cluster),
        _ => {}
    }
    save(store, service, cluster)
}

fn show(service: &str, spec: &mut Value) -> Value {
    let version = spec.get("version").clone();
    fill(spec, "backup_retain_period_days", 7);
    fill(spec, "backup_window_start", Value::empty_object());
    fill(spec, "access", Value::empty_object());
    let config = if service != MONGODB {
        fill(spec, "resources.disk_type_id", "network-ssd");
        let mut config = spec.clone();
        let field = settings_field(service, spec);
        if !config.get(&field).is_null() {
            config.set(&field, config_set(spec.get(&field)));
        }
        config
    } else {
        fill(spec, "feature_compatibility_version", &version);
        let mut config = spec.clone();
        let shown = config.remove_at("mongodb").map_elements(|role| {
            let member = |(name, value): (&String, &Value)| {
                if name.starts_with("config") { config_set(value) } else { value.clone() }
            };
            Value::object(role.entries().map(|entry| (entry.0.as_str(), member(entry))))
        });
        config.with("mongodb_config", shown)
    };
    config.with("full_version", format!("{}.1", version.text()))
}

pub fn config_set(settings: &Value) -> Value {
    Value::object([("user_config", settings.clone()), ("effective_config", settings.clone())])
}
