//! Managed OpenSearch.

use provgen_emulator::hooks::*;

use super::clusters::SPEC;
use super::remove_item;
use super::warehouses::{self, add_named, named};

pub const CLUSTERS: &str = "yandex.cloud.mdb.opensearch.v1.ClusterService";
const AUTH: &str = "$auth";
const SETTINGS: &str = "opensearch_spec.opensearch_config_2";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let name = method.name.as_str();
    match name {
        "Create" => {
            let cluster = warehouses::create(store, CLUSTERS, request)?;
            return warehouses::finish(store, CLUSTERS, cluster, settle);
        }
        "Update" => return warehouses::update(store, method, request, settle),
        "Get" | "List" => return store.standard(method, request),
        _ => {}
    }
    let mut cluster = warehouses::cluster(store, CLUSTERS, request)?;
    match name {
        "ListHosts" => return store.page(method, request, "hosts", hosts(&cluster).iter()),
        "GetAuthSettings" => return Ok(Value::object([("saml", cluster.get(AUTH).get("saml").clone())])),
        "UpdateAuthSettings" => cluster.set(AUTH, request.get("settings")),
        _ if name.ends_with("NodeGroup") => {
            store.check_references(request)?;
            let kind = if name.contains("Dashboards") { "dashboards" } else { "opensearch" };
            change_group(cluster.slot("config").slot(kind).slot("node_groups"), name, request)?;
        }
        _ => {
            if name == "Delete" {
                warehouses::check_unprotected(&cluster)?;
            }
            return store.standard(method, request);
        }
    }
    warehouses::finish(store, CLUSTERS, cluster, settle)
}

fn change_group(groups: &mut Value, method: &str, request: &Value) -> Result<()> {
    let (name, spec) = (request.get("name"), request.get("node_group_spec"));
    if method.starts_with("Add") {
        add_named(groups, spec.clone())
    } else if method.starts_with("Update") {
        named(groups, name).map(|group| warehouses::write_masked(group, spec, request, ""))
    } else {
        remove_item(groups, "node group", |group| group.get("name") == name).map(drop)
    }
}

fn settle(cluster: &mut Value) {
    fill(cluster, "environment", "PRODUCTION");
    fill(cluster, "config.version", "2.19");
    // The groups live in `config` alone.
    cluster.slot(SPEC).remove_at("opensearch_spec.node_groups");
    cluster.slot(SPEC).remove_at("dashboards_spec");
    *cluster.slot_at("config.opensearch.opensearch_config_set_2") =
        warehouses::config_set(cluster.get(SPEC).at(SETTINGS));
}

fn hosts(cluster: &Value) -> Vec<Value> {
    let mut hosts = Vec::new();
    for kind in ["opensearch", "dashboards"] {
        for group in cluster.get("config").get(kind).get("node_groups").items() {
            let count = group.get("hosts_count").integer().unwrap_or_default();
            for (number, zone) in (0..count).zip(group.get("zone_ids").items().iter().cycle()) {
                let label =
                    format!("{}-{kind}-{}-{number}", cluster.get("id").text(), group.get("name").text());
                hosts.push(Value::object([
                    ("name", warehouses::host_name(&label).into()),
                    ("type", kind.to_uppercase().into()),
                    ("zone_id", zone.clone()),
                    ("node_group", group.get("name").clone()),
                    ("roles", group.get("roles").clone()),
                    ("assign_public_ip", group.get("assign_public_ip").clone()),
                ]));
            }
        }
    }
    hosts
}
