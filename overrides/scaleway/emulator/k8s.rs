//! Kubernetes. A cluster holds its rules, and a pool its nodes.

use provgen_emulator::hooks::*;

use super::managed::{amend, carry, certificate, check_ranges, file, lease, public_ip};
use super::{ORGANIZATION, ipam};

const CLUSTER: &str = "k8s.GetCluster";
const POOL: &str = "k8s.GetPool";
/// The newest comes first. Like a public image's id, a full version that is not here is taken on trust.
const VERSIONS: [&str; 3] = ["1.36.1", "1.35.3", "1.34.6"];

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let version = request.get("version");
    if !version.is_null() && version.text().split('.').count() != 3 {
        return Err(Status::invalid_argument(format!("{version} is not a full version")));
    }
    match method.name.as_str() {
        "ListVersions" => {
            Ok(Value::object([("versions", VERSIONS.iter().map(|name| offer(request, name)).collect())]))
        }
        "GetVersion" => {
            let name = VERSIONS.iter().find(|name| **name == request.get("version_name").text());
            name.map(|name| offer(request, name)).ok_or_else(|| Status::not_found("version not found"))
        }
        "CreateCluster" => store.standard_then(method, request, |store, cluster| {
            set_up(store, cluster);
            carry(request, cluster, &[("auto_upgrade.enable", "auto_upgrade.enabled")]);
            Ok(())
        }),
        "UpdateCluster" => store.standard_then(method, request, |_, cluster| {
            carry(request, cluster, &[("auto_upgrade.enable", "auto_upgrade.enabled")]);
            Ok(())
        }),
        "GetCluster" => {
            let cluster = store.standard(method, request)?;
            let is_idle =
                cluster.get("status").text() == "ready" && cluster.get("type").text().starts_with("kapsule");
            Ok(if is_idle && pools(store, request)?.is_empty() {
                cluster.with("status", "pool_required")
            } else {
                cluster
            })
        }
        "UpgradeCluster" => {
            for pool in pools(store, request)?.iter().filter(|_| request.get("upgrade_pools").is_true()) {
                store.picked(POOL, &request.clone().with("pool_id", pool.get("id")))?.set("version", version);
            }
            store.standard(method, request)
        }
        "GetClusterKubeConfig" => file("kubeconfig", &kubeconfig(store.picked(CLUSTER, request)?)?),
        "ListClusterAclRules" => {
            let mut rules = store.picked(CLUSTER, request)?.get("$rules").items().to_vec();
            rules.sort_by_key(|rule| rule.get("ip").clone());
            store.page(method, request, "rules", rules.iter())
        }
        "SetClusterAclRules" => {
            check_ranges(request.get("acls"), "ip")?;
            let rules = made_rules(store, request, request.get("acls").items());
            store.picked(CLUSTER, request)?.set("$rules", &rules);
            Ok(Value::object([("rules", rules)]))
        }
        "CreatePool" => store.standard_then(method, request, |store, pool| {
            pool.set("version", store.picked(CLUSTER, request)?.get("version"));
            pool.set("node_type", request.get("node_type").text().to_lowercase().replace('-', "_"));
            pool.set("srn", srn(request, "pools", pool.get("id")));
            pool.set("status", "ready");
            fill(pool, "zone", format!("{}-1", request.get("region").text()));
            fill(pool, "root_volume_size", 20_000_000_000);
            if matches!(pool.get("root_volume_type").text(), "" | "default_volume_type") {
                pool.set("root_volume_type", "sbs_5k");
            }
            if pool.get("upgrade_policy").is_null() {
                fill(pool, "upgrade_policy.max_unavailable", 1);
            }
            scale(store, pool, request.get("size"))
        }),
        "UpdatePool" => {
            store.standard_then(method, request, |store, pool| scale(store, pool, &pool.get("size").clone()))
        }
        "DeletePool" => {
            amend(store, POOL, request, |store, pool| scale(store, pool, Value::NULL))?;
            store.standard(method, request)
        }
        "ListNodes" => {
            let mut pools = pools(store, request)?;
            pools.retain(|pool| request.get("pool_id").is_null() || request.get("pool_id") == pool.get("id"));
            store.page(method, request, "nodes", pools.iter().flat_map(|pool| pool.get("$nodes").items()))
        }
        _ => store.standard(method, request),
    }
}

fn offer(request: &Value, name: &str) -> Value {
    Value::object([
        ("region", request.get("region").clone()),
        ("name", name.into()),
        ("srn", srn(request, "versions", &name.into()).into()),
        ("label", format!("Kubernetes {name}").into()),
        ("available_cnis", ["cilium", "cilium_native", "calico", "kilo", "none"].into_iter().collect()),
        ("available_container_runtimes", ["containerd"].into_iter().collect()),
        ("available_feature_gates", ["HPAScaleToZero"].into_iter().collect()),
    ])
}

fn srn(place: &Value, kind: &str, id: &Value) -> String {
    format!("srn://k8s.scw.eu/regions/{}/{kind}/{}", place.get("region").text(), id.text())
}

fn set_up(store: &mut Store, cluster: &mut Value) {
    let (id, region) = (cluster.get("id").bare(), cluster.get("region").bare());
    cluster.set("organization_id", ORGANIZATION);
    cluster.set("srn", srn(cluster, "clusters", cluster.get("id")));
    cluster.set("cluster_url", format!("https://{id}.api.k8s.{region}.scw.cloud:6443"));
    cluster.set("dns_wildcard", format!("*.{id}.nodes.k8s.{region}.scw.cloud"));
    let open =
        [Value::object([("ip", "0.0.0.0/0".into())]), Value::object([("scaleway_ranges", true.into())])];
    cluster.set("$rules", made_rules(store, cluster, &open));
    for (path, default) in [
        ("type", "kapsule"),
        ("pod_cidr", "100.64.0.0/15"),
        ("service_cidr", "10.32.0.0/20"),
        ("service_dns_ip", "10.32.0.10"),
        ("auto_upgrade.maintenance_window.day", "any"),
        ("autoscaler_config.scale_down_delay_after_add", "10m"),
        ("autoscaler_config.scale_down_unneeded_time", "10m"),
        ("autoscaler_config.estimator", "binpacking"),
        ("autoscaler_config.expander", "random"),
    ] {
        fill(cluster, path, default);
    }
}

fn made_rules(store: &mut Store, place: &Value, rules: &[Value]) -> Value {
    let made = |rule: &Value| {
        let id = store.new_id().into();
        rule.clone().with("srn", srn(place, "acls", &id)).with("id", id)
    };
    rules.iter().map(made).collect()
}

fn kubeconfig(cluster: &Value) -> Result<String> {
    let (name, url, id) =
        (cluster.get("name").text(), cluster.get("cluster_url").text(), cluster.get("id").text());
    let authority = file("", &certificate(cluster))?.get("content").bare();
    Ok(format!(
        "apiVersion: v1
clusters:
- name: \"{name}\"
  cluster:
    certificate-authority-data: {authority}
    server: {url}
contexts:
- name: admin@{name}
  context:
    cluster: \"{name}\"
    user: {name}-admin
current-context: admin@{name}
kind: Config
users:
- name: {name}-admin
  user:
    token: token-of-{id}
"
    ))
}

fn pools(store: &mut Store, request: &Value) -> Result<Vec<Value>> {
    store.picked(CLUSTER, request)?;
    let mut pools = store.all_of(POOL)?;
    pools.retain(|pool| pool.get("cluster_id") == request.get("cluster_id"));
    Ok(pools)
}

/// Adds or removes nodes, each with an address in the cluster's network.
fn scale(store: &mut Store, pool: &mut Value, size: &Value) -> Result<()> {
    let size = usize::try_from(size.integer().unwrap_or_default()).unwrap_or_default();
    let (cluster, mut nodes) = (store.picked(CLUSTER, pool)?.clone(), pool.get("$nodes").items().to_vec());
    for node in nodes.split_off(size.min(nodes.len())) {
        ipam::detach(store, node.get("id"), Value::NULL)?;
    }
    while nodes.len() < size {
        let id = store.new_id().into();
        let mut node = Value::object([
            ("srn", srn(pool, "nodes", &id).into()),
            ("id", id),
            ("name", format!("scw-{}-{}", pool.get("name").text(), store.next_serial()).into()),
            ("status", "ready".into()),
        ]);
        carry(pool, &mut node, &[("id", "pool_id"), ("cluster_id", "cluster_id"), ("region", "region")]);
        if !pool.get("public_ip_disabled").is_true() {
            node.set("public_ip_v4", public_ip(store));
        }
        let network = cluster.get("private_network_id");
        if !network.is_empty() {
            let owner = node.clone().with("project_id", cluster.get("project_id"));
            lease(store, pool.get("region").text(), network, "k8s_node", &owner)?;
        }
        nodes.push(node);
    }
    pool.set("$nodes", Value::List(nodes));
    Ok(())
}
