//! Kubernetes clusters and their node groups.

use provgen_emulator::hooks::*;

use super::networks::{private_address, public_address};

pub const CLUSTERS: &str = "yandex.cloud.k8s.v1.ClusterService";
pub const NODE_GROUPS: &str = "yandex.cloud.k8s.v1.NodeGroupService";

const DEFAULT_VERSION: &str = "1.31";
const GIB: i64 = 1 << 30;

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let template = request.get("node_template");
    if !template.get("v4_address_spec").is_null() && !template.get("network_interface_specs").is_empty() {
        return Err(Status::invalid_argument("v4_address_spec cannot be used with network_interface_specs"));
    }
    match (method.service.as_str(), method.name.as_str()) {
        (CLUSTERS, "Create") => store.standard_then(method, request, |store, cluster| {
            place_master(store, cluster.slot("master"), request.get("master_spec"));
            fill_cluster(cluster);
            Ok(())
        }),
        (CLUSTERS, "Update") => store.standard_then(method, request, |_, cluster| {
            let (master, spec) = (cluster.slot("master"), request.get("master_spec"));
            if is_masked(request, "master_spec.version") {
                master.set("version", spec.at("version.version"));
            }
            if is_masked(request, "master_spec.external_v6_address_spec") {
                master.set("$v6", spec.at("external_v6_address_spec.address"));
            }
            fill_cluster(cluster);
            Ok(())
        }),
        (NODE_GROUPS, "Create" | "Update") => store.standard_then(method, request, |store, group| {
            if is_masked(request, "version") {
                group.set("node_version", request.at("version.version"));
            }
            fill(group, "node_version", request.get("version").text());
            fill_node_group(store, group);
            Ok(())
        }),
        _ => store.standard(method, request),
    }
}

/// Whether an update names this path, a part of it, or a message that holds it.
fn is_masked(request: &Value, path: &str) -> bool {
    let overlaps =
        |named: &Value| named.text().split('.').zip(path.split('.')).all(|(left, right)| left == right);
    request.get("update_mask").items().iter().any(overlaps)
}

/// Whichever way the master was asked for, it has locations.
fn place_master(store: &mut Store, master: &mut Value, spec: &Value) {
    let (zonal, regional) = (spec.get("zonal_master_spec"), spec.get("regional_master_spec"));
    for place in regional.get("locations").items().iter().chain([zonal]).filter(|place| !place.is_null()) {
        let subnet = place.at("internal_v4_address_spec.subnet_id");
        master
            .slot("locations")
            .push(Value::empty_object().with("zone_id", place.get("zone_id")).with("subnet_id", subnet));
    }
    let count = master.get("locations").items().len();
    fill(master, "etcd_cluster_size", if count > 1 { 3 } else { 1 });
    let own = [zonal, regional].into_iter().find(|own| !own.is_null()).unwrap_or(spec);
    master.set("$internal", private_address(store));
    if !own.get("external_v4_address_spec").is_null() {
        master.set("$external", public_address(store));
    }
    let with_v6 = if regional.is_null() { spec } else { regional };
    master.set("$v6", with_v6.at("external_v6_address_spec.address"));
    master.set("$region", regional.get("region_id"));
}

fn fill_cluster(cluster: &mut Value) {
    cluster.set("health", "HEALTHY");
    fill(cluster, "release_channel", "REGULAR");
    fill(cluster, "ip_allocation_policy.cluster_ipv4_cidr_block", "10.112.0.0/16");
    fill(cluster, "ip_allocation_policy.service_ipv4_cidr_block", "10.96.0.0/16");
    fill(cluster, "ip_allocation_policy.node_ipv4_cidr_mask_size", 24);
    let issuer = format!("https://issuer.example.com/{}", cluster.get("id").text());
    let federation = cluster.remove_at("workload_identity_federation");
    if federation.get("enabled").is_true() {
        let keys = format!("{issuer}/jwks.json");
        cluster.set("workload_identity_federation", federation.with("issuer", issuer).with("jwks_uri", keys));
    }
    let master = cluster.slot("master");
    fill(master, "version", DEFAULT_VERSION);
    *master.slot_at("version_info.current_version") = master.get("version").clone();
    fill(
        master,
        "master_auth.cluster_ca_certificate",
        "-----BEGIN CERTIFICATE-----\n-----END CERTIFICATE-----\n",
    );
    fill_maintenance(master, &["auto_upgrade"]);
    show_addresses(master);
}

fn show_addresses(master: &mut Value) {
    let [internal, external, v6] = ["$internal", "$external", "$v6"].map(|name| master.get(name).clone());
    let mut endpoints =
        Value::object([("internal_v4_endpoint", format!("https://{}", internal.text()).into())]);
    if !external.is_empty() {
        endpoints.set("external_v4_endpoint", format!("https://{}", external.text()));
    }
    if !v6.is_empty() {
        endpoints.set("external_v6_endpoint", format!("https://[{}]", v6.text()));
    }
    master.set("endpoints", endpoints);

    let addresses = Value::object([("internal_v4_address", internal), ("external_v4_address", external)]);
    let (kind, mut shown) = match master.get("locations").items() {
        [only] if master.get("$region").is_null() => {
            ("zonal_master", addresses.with("zone_id", only.get("zone_id")))
        }
        _ => (
            "regional_master",
            addresses.with("region_id", master.get("$region")).with("external_v6_address", v6),
        ),
    };
    if kind == "regional_master" {
        fill(&mut shown, "region_id", "ru-central1");
    }
    master.remove_at("zonal_master");
    master.remove_at("regional_master");
    master.set(kind, shown);
}

fn fill_node_group(store: &mut Store, group: &mut Value) {
    let cluster = store.find(CLUSTERS, group.get("cluster_id").text()).cloned().unwrap_or_default();
    // A group is listed by the folder of its cluster.
    if !cluster.is_null() {
        group.set("$scope", Value::object([("folder_id", cluster.get("folder_id").clone())]));
    }
    fill(group, "node_version", cluster.at("master.version"));
    fill(group, "node_version", DEFAULT_VERSION);
    *group.slot_at("version_info.current_version") = group.get("node_version").clone();
    fill(group, "instance_group_id", store.new_id());
    if group.get("deploy_policy").is_null() {
        fill(group, "deploy_policy.max_expansion", 3);
    }
    fill_maintenance(group, &["auto_upgrade", "auto_repair"]);
    let template = group.slot("node_template");
    fill(template, "platform_id", "standard-v3");
    fill(template, "resources_spec.memory", 4 * GIB);
    fill(template, "resources_spec.cores", 2);
    fill(template, "resources_spec.core_fraction", 100);
    fill(template, "boot_disk_spec.disk_type_id", "network-hdd");
    fill(template, "boot_disk_spec.disk_size", 96 * GIB);
    fill(template, "network_settings.type", "STANDARD");
}

/// With no policy, all maintenance is on. With no window, it runs at any time.
fn fill_maintenance(holder: &mut Value, switches: &[&str]) {
    if holder.get("maintenance_policy").is_null() {
        holder.set("maintenance_policy", Value::object(switches.iter().map(|name| (*name, true.into()))));
    }
    if holder.at("maintenance_policy.maintenance_window").is_null() {
        *holder.slot_at("maintenance_policy.maintenance_window.anytime") = Value::empty_object();
    }
}
