//! GKE, whose updates each name one field of a cluster or a pool in a way of their own.

use provgen_emulator::hooks::*;

const GET_CLUSTER: &str = "container.GetCluster";
const VERSION: &str = "1.34.1-gke.100";

/// Where a cluster has what an update calls `desired…`, if not under the rest of that name.
const PLACES: [(&str, &str); 21] = [
    ("autopilotClusterPolicyConfig", "autopilot.clusterPolicyConfig"),
    ("autopilotWorkloadPolicyConfig", "autopilot.workloadPolicyConfig"),
    ("privilegedAdmissionConfig", "autopilot.privilegedAdmissionConfig"),
    ("clusterAutoscaling", "autoscaling"),
    ("k8sBetaApis", "enableK8sBetaApis"),
    ("masterVersion", "currentMasterVersion"),
    ("datapathProvider", "networkConfig.datapathProvider"),
    ("dataplaneV2Config", "networkConfig.dataplaneV2Config"),
    ("defaultEnablePrivateNodes", "networkConfig.defaultEnablePrivateNodes"),
    ("defaultSnatStatus", "networkConfig.defaultSnatStatus"),
    ("disableL4LbFirewallReconciliation", "networkConfig.disableL4LbFirewallReconciliation"),
    ("dnsConfig", "networkConfig.dnsConfig"),
    ("enableCiliumClusterwideNetworkPolicy", "networkConfig.enableCiliumClusterwideNetworkPolicy"),
    ("enableFqdnNetworkPolicy", "networkConfig.enableFqdnNetworkPolicy"),
    ("enableMultiNetworking", "networkConfig.enableMultiNetworking"),
    ("gatewayApiConfig", "networkConfig.gatewayApiConfig"),
    ("inTransitEncryptionConfig", "networkConfig.inTransitEncryptionConfig"),
    ("networkPerformanceConfig", "networkConfig.networkPerformanceConfig"),
    ("privateIpv6GoogleAccess", "networkConfig.privateIpv6GoogleAccess"),
    ("serviceExternalIpsConfig", "networkConfig.serviceExternalIpsConfig"),
    ("nodeVersion", "currentNodeVersion"),
];

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match method.name.as_str() {
        "CreateCluster" => create_cluster(store, method, request),
        "CreateNodePool" => store.standard_then(method, request, |_, pool| {
            fill_pool(pool);
            Ok(())
        }),
        "GetCluster" => {
            let start = format!("{}/", store.name_of(&method.service, request).unwrap_or_default());
            let is_own = |pool: &&Value| pool.get("$name").text().starts_with(&start);
            let pools: Value = store.all("container/NodePool").filter(is_own).collect();
            Ok(store.standard(method, request)?.with("nodePools", pools))
        }
        "UpdateCluster" => {
            let (field, value) = only_change(request)?;
            update_cluster(store.picked(GET_CLUSTER, request)?, field, value)
        }
        "SetLegacyAbac" => {
            update_cluster(store.picked(GET_CLUSTER, request)?, "legacyAbac.enabled", request.get("enabled"))
        }
        "UpdateNodePool" => {
            let (field, value) = only_change(request)?;
            update_pool(store.picked("container.GetNodePool", request)?, field, value)
        }
        "SetNodePoolSize" => {
            store.picked("container.GetNodePool", request)?.set("$nodes", request.get("nodeCount"));
            Ok(Value::Null)
        }
        _ => store.standard(method, request),
    }
}

fn create_cluster(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let mut own = request.clone();
    let mut pools = own.remove_at("nodePools");
    if pools.is_empty() {
        let members = [("name", "default-pool".into()), ("config", request.get("nodeConfig").clone())];
        pools.push(Value::object(members).with("initialNodeCount", request.get("initialNodeCount")));
    }
    let made = store.standard_then(method, &own, |_, cluster| {
        fill(cluster, "initialClusterVersion", VERSION);
        cluster.set("currentMasterVersion", cluster.get("initialClusterVersion").clone());
        fill(cluster, "endpoint", "192.0.2.1");
        fill(cluster, "network", "default");
        // It answers with the bare id, whatever it was given.
        cluster.set("network", last_segment(cluster.get("network").text()).to_owned());
        if cluster.at("privateClusterConfig.enablePrivateNodes").is_true() {
            fill(cluster, "privateClusterConfig.privateEndpoint", "10.0.0.2");
        }
        Ok(())
    })?;
    for pool in pools.items() {
        let mut pool = pool.clone().with("clusterId", request.get("name"));
        ["project", "location"].iter().for_each(|place| pool.set(place, request.get(place)));
        fill_pool(&mut pool);
        store.perform("container.CreateNodePool", &pool)?;
    }
    Ok(made)
}

fn fill_pool(pool: &mut Value) {
    fill(pool, "version", VERSION);
    fill(pool, "config.machineType", "e2-medium");
    fill(pool, "config.diskSizeGb", 100);
}

/// A request that sets a field to its zero looks as if it had none.
fn only_change(request: &Value) -> Result<(&str, &Value)> {
    let changes = request
        .entries()
        .filter(|(name, _)| !["project", "location", "clusterId", "name"].contains(&name.as_str()));
    match changes.collect::<Vec<_>>()[..] {
        [(field, value)] => Ok((field, value)),
        _ => Err(Status::invalid_argument("an update must have exactly one change")),
    }
}

fn update_cluster(cluster: &mut Value, field: &str, value: &Value) -> Result<Value> {
    let name =
        field.strip_prefix("desired").map_or(field.to_owned(), |rest| rest[..1].to_lowercase() + &rest[1..]);
    let (place, value) = match name.as_str() {
        "intraNodeVisibilityConfig" => ("networkConfig.enableIntraNodeVisibility", value.get("enabled")),
        "l4ilbSubsettingConfig" => ("networkConfig.enableL4ilbSubsetting", value.get("enabled")),
        name => (PLACES.iter().find(|(known, _)| *known == name).map_or(name, |(_, place)| place), value),
    };
    *cluster.slot_at(place) = value.clone();
    Ok(Value::Null)
}

fn update_pool(pool: &mut Value, field: &str, value: &Value) -> Result<Value> {
    let (place, value) = match field {
        "nodeVersion" => ("version".to_owned(), value),
        "nodeNetworkConfig" => ("networkConfig".to_owned(), value),
        "locations" | "upgradeSettings" | "queuedProvisioning" | "nodeDrainConfig" | "maintenancePolicy" => {
            (field.to_owned(), value)
        }
        "tags" | "taints" | "labels" => (format!("config.{field}"), value.get(field)),
        "resourceLabels" => (format!("config.{field}"), value.get("labels")),
        _ => (format!("config.{field}"), value),
    };
    *pool.slot_at(&place) = value.clone();
    Ok(Value::Null)
}
