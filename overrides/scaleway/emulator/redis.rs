//! Managed Redis. A cluster holds its rules and endpoints.

use provgen_emulator::hooks::*;

use super::ipam;
use super::managed::{amend, carry, certificate, check_ranges, file, lease, public_ip, without_prefix};

const CLUSTER: &str = "redis.GetCluster";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    check_ranges(request.get("acl_rules"), "ip_cidr")?;
    let member_of = |name: &str, cluster: Value| Value::object([(name, cluster.get(name).clone())]);
    match method.name.as_str() {
        "CreateCluster" => store.standard_then(method, request, |store, cluster| {
            fill(cluster, "cluster_size", 1);
            set_rules(store, cluster, request);
            set_endpoints(store, cluster, request)
        }),
        "SetAclRules" => {
            let changed = amend(store, CLUSTER, request, |store, cluster| {
                set_rules(store, cluster, request);
                Ok(())
            });
            Ok(member_of("acl_rules", changed?))
        }
        "SetEndpoints" => {
            let changed =
                amend(store, CLUSTER, request, |store, cluster| set_endpoints(store, cluster, request));
            Ok(member_of("endpoints", changed?))
        }
        "SetClusterSettings" => {
            store.picked(CLUSTER, request)?.set("cluster_settings", request.get("settings"));
            Ok(member_of("settings", request.clone()))
        }
        "MigrateCluster" => amend(store, CLUSTER, request, |_, cluster| {
            let steps = ["version", "node_type", "cluster_size"].map(|field| (field, field));
            if steps.iter().filter(|(field, _)| !request.get(field).is_null()).count() != 1 {
                return Err(Status::invalid_argument("a migration takes exactly one step"));
            }
            carry(request, cluster, &steps);
            Ok(())
        }),
        "GetClusterCertificate" => file("ssl_certificate", &certificate(store.picked(CLUSTER, request)?)),
        "DeleteCluster" => {
            let deleted = store.standard(method, request)?;
            ipam::detach(store, deleted.get("id"), Value::NULL).map(|()| deleted)
        }
        _ => store.standard(method, request),
    }
}

fn set_rules(store: &mut Store, cluster: &mut Value, request: &Value) {
    let rules = request.get("acl_rules").items().iter().map(|rule| rule.clone().with("id", store.new_id()));
    cluster.set("acl_rules", rules.collect::<Value>());
}

/// With none asked for, a cluster gets a public one.
fn set_endpoints(store: &mut Store, cluster: &mut Value, request: &Value) -> Result<()> {
    ipam::detach(store, cluster.get("id"), Value::NULL)?;
    let public = [Value::object([("public_network", Value::empty_object())])];
    let specs = Some(request.get("endpoints").items()).filter(|specs| !specs.is_empty()).unwrap_or(&public);
    let endpoints: Result<Value> = specs.iter().map(|spec| endpoint(store, cluster, spec)).collect();
    cluster.set("endpoints", endpoints?);
    Ok(())
}

fn endpoint(store: &mut Store, cluster: &Value, spec: &Value) -> Result<Value> {
    let mut endpoint = spec.clone().with("id", store.new_id()).with("port", 6379);
    let nodes = 0..cluster.get("cluster_size").integer().unwrap_or(1);
    let mut network = endpoint.remove_at("private_network");
    if network.is_null() {
        return Ok(endpoint.with("ips", nodes.map(|_| public_ip(store)).collect::<Value>()));
    }
    let (zone, is_static) = (cluster.get("zone"), network.remove_at("ipam_config").is_null());
    if !is_static {
        let region = zone.text().rsplit_once('-').map_or("", |(region, _)| region);
        let leased: Result<Value> =
            nodes.map(|_| lease(store, region, network.get("id"), "redis_cluster", cluster)).collect();
        network.set("service_ips", leased?);
    }
    endpoint.set("ips", network.get("service_ips").map_elements(without_prefix));
    network.set("provisioning_mode", if is_static { "static" } else { "ipam" });
    Ok(endpoint.with("private_network", network.with("zone", zone)))
}
