//! What the servers add to an object that is written, and how they respell it.

use provgen_emulator::hooks::*;

/// The hidden member in which an auto scaling group keeps its actions.
pub const ACTIONS: &str = "$actions";

type Filler = fn(&mut Store, &mut Value);

/// By the end of the service's path.
const FILLERS: &[(&str, Filler)] = &[
    ("/ipblocks/{ipblockId}", ip_block),
    ("/natgateways/{natGatewayId}", nat_gateway),
    ("/rules/{natGatewayRuleId}", nat_rule),
    ("/networkloadbalancers/{networkLoadBalancerId}/forwardingrules/{forwardingRuleId}", network_rule),
    ("/um/users/{userId}", user),
    ("/s3keys/{keyId}", s3_key),
    ("/k8s/{k8sClusterId}", kubernetes),
    ("/nodepools/{nodepoolId}", node_pool),
    ("/zones/{zoneId}", zone),
    ("/records/{recordId}", record),
    ("/distributions/{distributionId}", distribution),
    ("/certificates/{certificateId}", certificate),
    ("/registries/{registryId}", registry),
    ("/tokens/{tokenId}", token),
    ("/postgresql/clusters/{clusterId}", postgres),
    ("/mongodb/clusters/{clusterId}", mongo),
    ("/autoscaling/groups/{groupId}", autoscaling_group),
];

pub fn write(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match FILLERS.iter().find(|(path, _)| method.service.ends_with(path) && method.role.is_some()) {
        Some((_, filler)) => store.standard_then(method, request, |store, object| {
            filler(store, object);
            Ok(())
        }),
        None => store.standard(method, request),
    }
}

fn ip_block(store: &mut Store, block: &mut Value) {
    if block.at("properties.ips").is_empty() {
        let size = block.at("properties.size").integer().unwrap_or_default().min(256);
        let ips = (0..size).map(|_| Value::from(format!("203.0.113.{}", store.next_serial() % 256)));
        fill(block, "properties.ips", Value::from_iter(ips));
    }
}

fn nat_gateway(_: &mut Store, gateway: &mut Value) {
    for lan in gateway.slot_at("properties.lans").items_mut() {
        fill(lan, "gatewayIps", Value::from_iter(["10.7.0.1/24"]));
        for ip in lan.slot("gatewayIps").items_mut().iter_mut().filter(|ip| !ip.text().contains('/')) {
            *ip = format!("{}/24", ip.text()).into();
        }
    }
}

fn nat_rule(_: &mut Store, rule: &mut Value) {
    fill(rule, "properties.type", "SNAT");
    fill(rule, "properties.protocol", "ALL");
}

fn network_rule(_: &mut Store, rule: &mut Value) {
    for target in rule.slot_at("properties.targets").items_mut() {
        fill(target, "healthCheck.checkInterval", 2000);
        if target.at("healthCheck.check").is_null() {
            *target.slot_at("healthCheck.check") = true.into();
        }
    }
}

fn user(store: &mut Store, user: &mut Value) {
    *user.slot_at("properties.email") = user.at("properties.email").text().to_lowercase().into();
    fill(user, "properties.s3CanonicalUserId", store.new_id().replace('-', ""));
}

fn s3_key(store: &mut Store, key: &mut Value) {
    fill(key, "properties.secretKey", store.new_id().replace('-', ""));
    if key.at("properties.active").is_null() {
        *key.slot_at("properties.active") = true.into();
    }
}

fn maintenance_window(object: &mut Value) -> &mut Value {
    fill(object, "properties.maintenanceWindow.dayOfTheWeek", "Sunday");
    fill(object, "properties.maintenanceWindow.time", "02:00:00");
    object.slot_at("properties.maintenanceWindow")
}

fn kubernetes(_: &mut Store, object: &mut Value) {
    fill(object, "properties.k8sVersion", "1.31.2");
    let time = maintenance_window(object).slot("time");
    *time = format!("{}Z", time.text().trim_end_matches('Z')).into();
}

fn node_pool(store: &mut Store, pool: &mut Value) {
    kubernetes(store, pool);
    fill(pool, "properties.cpuFamily", "INTEL_SKYLAKE");
    fill(pool, "properties.autoScaling.minNodeCount", 0);
    fill(pool, "properties.autoScaling.maxNodeCount", 0);
    let datacenter = pool.at("properties.datacenterId").clone();
    for lan in pool.slot_at("properties.lans").items_mut() {
        fill(lan, "datacenterId", &datacenter);
    }
}

fn zone(_: &mut Store, zone: &mut Value) {
    fill(zone, "metadata.nameservers", Value::from_iter(["ns-ic.ui-dns.com", "ns-ic.ui-dns.de"]));
}

fn record(store: &mut Store, record: &mut Value) {
    let zone = store.picked("dns.ZonesFindById", record.get("$scope")).cloned().unwrap_or_default();
    let fqdn = format!("{}.{}", record.at("properties.name").text(), zone.at("properties.zoneName").text());
    fill(record, "metadata.fqdn", fqdn.trim_start_matches('.'));
    fill(record, "metadata.zoneId", zone.get("id"));
}

fn distribution(_: &mut Store, distribution: &mut Value) {
    let urn = format!(
        "ionos:cdn:de-fra:{}:distributions/{}",
        super::CONTRACT_NUMBER,
        distribution.get("id").text()
    );
    fill(distribution, "metadata.resourceURN", urn);
    fill(distribution, "metadata.publicEndpointIpv4", "192.0.2.80");
    fill(distribution, "metadata.publicEndpointIpv6", "2001:db8::80");
}

fn certificate(_: &mut Store, certificate: &mut Value) {
    fill(certificate, "metadata.state", "AVAILABLE");
    let pem = certificate.slot_at("properties.certificate");
    *pem = pem.text().trim().into();
}

fn registry(_: &mut Store, registry: &mut Value) {
    let place = registry.at("properties.location").text().replace('/', "-");
    let host = format!("{}.cr.{place}.ionos.com", registry.at("properties.name").text());
    fill(registry, "properties.hostname", host);
    fill(registry, "metadata.state", "Running");
}

fn token(_: &mut Store, token: &mut Value) {
    let name = token.at("properties.name").clone();
    fill(token, "properties.credentials.username", name);
    fill(token, "properties.credentials.password", "");
    fill(token, "properties.status", "enabled");
}

fn postgres(_: &mut Store, cluster: &mut Value) {
    maintenance_window(cluster);
    let host = format!("pg-{}.postgresql.example", cluster.get("id").text());
    fill(cluster, "properties.dnsName", host);
}

fn mongo(_: &mut Store, cluster: &mut Value) {
    maintenance_window(cluster);
    let address = format!("mongodb+srv://m-{}.mongodb.example", cluster.get("id").text());
    fill(cluster, "properties.connectionString", address);
}

fn autoscaling_group(store: &mut Store, group: &mut Value) {
    let picked = Value::object([("datacenterId", group.at("properties.datacenter.id").clone())]);
    let datacenter = store.picked("cloud.DatacentersFindById", &picked).cloned().unwrap_or_default();
    fill(group, "properties.location", datacenter.at("properties.location"));
    let action = Value::object([("actionType", "SCALE_OUT".into()), ("actionStatus", "IN_PROGRESS".into())]);
    group.slot(ACTIONS).push(Value::object([("id", store.new_id().into()), ("properties", action)]));
    for path in ["range", "scaleInAction.cooldownPeriod", "scaleOutAction.cooldownPeriod"] {
        let period = group.slot_at("properties.policy").slot_at(path);
        if let Ok(duration) = period.text().parse::<SignedDuration>() {
            *period = duration.to_string().into();
        }
    }
}
