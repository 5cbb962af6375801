//! VPCs and private networks: the ranges that the server chooses, one-way switches, and ACLs.

use provgen_emulator::hooks::*;

use super::{ORGANIZATION, PROJECT};

/// Every project has one, which takes the networks that name no other.
const DEFAULT_VPC: &str = "00000000-0000-4000-8000-000000000003";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let is_reading_vpcs = matches!(method.name.as_str(), "GetVpc" | "ListVpCs");
    if is_reading_vpcs && (request.get("is_default").is_true() || request.get("vpc_id").text() == DEFAULT_VPC)
    {
        add_default_vpc(store, &method.service, request.get("region"));
    }
    match method.name.as_str() {
        "CreateVpc" => store.standard_then(method, request, |_, vpc| {
            // Both are on from the start, whatever the request says.
            vpc.set("routing_enabled", true);
            vpc.set("custom_routes_propagation_enabled", true);
            vpc.set("transitivity_enabled", request.get("enable_transitivity").is_true());
            vpc.set("organization_id", ORGANIZATION);
            name(vpc, "vpcs");
            Ok(())
        }),
        "EnableRouting" | "EnableCustomRoutesPropagation" => store.picked("vpc.GetVpc", request).cloned(),
        "CreatePrivateNetwork" => store.standard_then(method, request, |store, network| {
            fill(network, "vpc_id", DEFAULT_VPC);
            network.set("dhcp_enabled", true);
            network.set("organization_id", ORGANIZATION);
            name(network, "private-networks");
            let subnets = new_subnets(store, network, request.get("subnets").items());
            network.set("subnets", subnets);
            Ok(())
        }),
        "ListSubnets" => {
            let (all, ids) = (subnets(store)?, request.get("subnet_ids").items());
            let matching = all.iter().filter(|subnet| ids.is_empty() || ids.contains(subnet.get("id")));
            store.page(method, request, "subnets", matching)
        }
        "CreateRoute" => store.standard_then(method, request, |_, route| {
            route.set("type", "custom");
            name(route, "routes");
            Ok(())
        }),
        "CreateVpcConnector" => store.standard_then(method, request, |store, connector| {
            connector.set("project_id", store.picked("vpc.GetVpc", request)?.get("project_id"));
            connector.set("organization_id", ORGANIZATION);
            connector.set("status", "orphan");
            name(connector, "vpc-connectors");
            Ok(())
        }),
        "GetAcl" => Ok(acl(store, request)?.clone()),
        "SetAcl" => {
            let marked = |rule: &Value| {
                rule.clone()
                    .with("description", format!("(Rule scope: client) {}", rule.get("description").text()))
            };
            let acl = acl(store, request)?;
            acl.set("rules", Value::from_iter(request.get("rules").items().iter().map(marked)));
            acl.set("default_policy", request.get("default_policy"));
            Ok(acl.clone())
        }
        _ => store.standard(method, request),
    }
}

/// The subnets of every private network.
pub fn subnets(store: &Store) -> Result<Vec<Value>> {
    let networks = store.all_of("vpc.GetPrivateNetwork")?;
    Ok(networks.iter().flat_map(|network| network.get("subnets").items()).cloned().collect())
}

fn add_default_vpc(store: &mut Store, service: &str, region: &Value) {
    let key = format!("{}:{DEFAULT_VPC}", region.text());
    if store.find(service, &key).is_none() {
        let texts = [
            ("id", DEFAULT_VPC),
            ("name", "default"),
            ("project_id", PROJECT),
            ("organization_id", ORGANIZATION),
        ];
        let vpc = Value::object(texts.map(|(field, text)| (field, text.into())));
        store.insert(
            service,
            &key,
            vpc.with("region", region).with("is_default", true).with("routing_enabled", true),
        );
    }
}

/// A network has a subnet of each IP version, asked for or not.
fn new_subnets(store: &mut Store, network: &Value, asked: &[Value]) -> Value {
    let count = store.note("vpc/networks");
    let serial = count.integer().unwrap_or_default();
    *count = (serial + 1).into();
    let chosen = [
        format!("172.{}.{}.0/22", 16 + serial / 64, serial % 64 * 4),
        format!("fd00:0:1:{:x}::/64", serial + 1),
    ];
    let is_missing =
        |range: &String| asked.iter().all(|given| given.text().contains(':') != range.contains(':'));
    let ranges = asked.iter().cloned().chain(chosen.into_iter().filter(is_missing).map(Value::from));
    let shared =
        ["project_id", "vpc_id", "region", "created_at"].map(|field| (field, network.get(field).clone()));
    ranges
        .map(|range| {
            let mut subnet = Value::object(shared.clone()).with("id", store.new_id()).with("subnet", range);
            subnet.set("private_network_id", network.get("id"));
            subnet.set("updated_at", network.get("created_at"));
            name(&mut subnet, "subnets");
            subnet
        })
        .collect()
}

fn acl<'a>(store: &'a mut Store, request: &Value) -> Result<&'a mut Value> {
    let version = if request.get("is_ipv6").is_true() { "$ipv6_acl" } else { "$ipv4_acl" };
    let acl = store.picked("vpc.GetVpc", request)?.slot(version);
    fill(acl, "default_policy", "accept");
    Ok(acl)
}

fn name(object: &mut Value, kind: &str) {
    let (region, id) = (object.get("region").text(), object.get("id").text());
    object.set("srn", format!("srn://vpc.scw.eu/regions/{region}/{kind}/{id}"));
}
