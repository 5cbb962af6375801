//! Networks, security groups and addresses.

use provgen_emulator::hooks::*;

use super::{remove_item, save};

pub const NETWORKS: &str = "yandex.cloud.vpc.v1.NetworkService";
pub const SECURITY_GROUPS: &str = "yandex.cloud.vpc.v1.SecurityGroupService";
pub const ADDRESSES: &str = "yandex.cloud.vpc.v1.AddressService";

const RULE_SPEC: &str = "yandex.cloud.vpc.v1.SecurityGroupRuleSpec";
const RULE: &str = "yandex.cloud.vpc.v1.SecurityGroupRule";
const PROTOCOLS: [(&str, i64); 4] = [("ICMP", 1), ("TCP", 6), ("UDP", 17), ("ANY", -1)];
const DEFAULT_TTL: i64 = 600;

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let service = method.service.as_str();
    if service == SECURITY_GROUPS {
        make_default_group(store, request.get("security_group_id"));
    }
    let object = match (service, method.name.as_str()) {
        (NETWORKS, "Create") => {
            store.standard(method, request)?.with("default_security_group_id", store.new_id())
        }
        (NETWORKS, "Delete") => {
            let network = store.object(NETWORKS, request.get("network_id").text())?.clone();
            store.remove(SECURITY_GROUPS, network.get("default_security_group_id").text());
            return store.standard(method, request);
        }
        (SECURITY_GROUPS, "Create" | "Update") => {
            let group = store.standard(method, request)?;
            with_whole_rules(store, group)
        }
        (SECURITY_GROUPS, "UpdateRules") => {
            let group = update_rules(store, request)?;
            let newest = group
                .get("rules")
                .items()
                .iter()
                .rev()
                .take(request.get("addition_rule_specs").items().len());
            let added: Value = newest.rev().map(|rule| rule.get("id")).collect();
            return Ok(save(store, service, group)?.with("added_rule_ids", added));
        }
        (SECURITY_GROUPS, "UpdateRule") => return update_rule(store, method, request),
        (ADDRESSES, "Create" | "Update") => {
            let address = store.standard(method, request)?;
            with_allocation(store, address)
        }
        _ => return store.standard(method, request),
    };
    save(store, service, object)
}

/// A network's own group is stored when a call first names it.
fn make_default_group(store: &mut Store, id: &Value) {
    let owner = store.all(NETWORKS).find(|network| network.get("default_security_group_id") == id).cloned();
    let Some(network) = owner.filter(|_| store.find(SECURITY_GROUPS, id.text()).is_none()) else { return };
    let group = Value::object(["folder_id", "created_at"].map(|field| (field, network.get(field).clone())))
        .with("id", id)
        .with("name", format!("default-sg-{}", network.get("id").text()))
        .with("network_id", network.get("id"))
        .with("status", "ACTIVE")
        .with("default_for_network", true);
    store.insert(SECURITY_GROUPS, id.text(), group);
}

fn update_rules(store: &mut Store, request: &Value) -> Result<Value> {
    store.check_references(request)?;
    let mut group = store.object(SECURITY_GROUPS, request.get("security_group_id").text())?.clone();
    for id in request.get("deletion_rule_ids").items() {
        remove_item(group.slot("rules"), "rule", |rule| rule.get("id") == id)?;
    }
    for spec in request.get("addition_rule_specs").items() {
        group.slot("rules").push(store.convert(spec, RULE_SPEC, RULE));
    }
    Ok(with_whole_rules(store, group))
}

fn update_rule(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let mut group = store.object(SECURITY_GROUPS, request.get("security_group_id").text())?.clone();
    let old = remove_item(group.slot("rules"), "rule", |rule| rule.get("id") == request.get("rule_id"))?;
    let rule = store.updated(old, RULE, method, request)?;
    group.slot("rules").push(rule.clone());
    save(store, SECURITY_GROUPS, group).map(|_| rule)
}

/// Each rule gets an id, and its protocol both by name and by number.
fn with_whole_rules(store: &mut Store, mut group: Value) -> Value {
    for rule in group.slot("rules").items_mut() {
        fill(rule, "id", store.new_id());
        let (name, number) =
            (rule.get("protocol_name").text().to_uppercase(), rule.get("protocol_number").integer());
        let number = number.or(name.is_empty().then_some(-1));
        rule.set("protocol_name", name.as_str());
        if let Some((name, number)) =
            PROTOCOLS.into_iter().find(|known| known.0 == name || Some(known.1) == number)
        {
            rule.set("protocol_name", name);
            rule.set("protocol_number", number);
        }
    }
    group
}

fn with_allocation(store: &mut Store, mut address: Value) -> Value {
    if address.get("ip_version").is_null() {
        let is_internal = !address.get("internal_ipv4_address").is_null();
        match is_internal {
            true => fill(&mut address, "internal_ipv4_address.address", private_address(store)),
            false => fill(&mut address, "external_ipv4_address.address", public_address(store)),
        }
        address = address
            .with("type", if is_internal { "INTERNAL" } else { "EXTERNAL" })
            .with("ip_version", "IPV4")
            .with("reserved", true);
    }
    fill_ttls(&mut address);
    address
}

pub fn fill_ttls(holder: &mut Value) {
    holder.slot("dns_records").items_mut().iter_mut().for_each(|record| fill(record, "ttl", DEFAULT_TTL));
}

/// From the range that is set aside for tests, so that it leads nowhere.
pub fn public_address(store: &mut Store) -> String {
    let [.., third, fourth] = store.next_serial().to_be_bytes();
    format!("198.18.{third}.{fourth}")
}

pub fn private_address(store: &mut Store) -> String {
    let [.., third, fourth] = store.next_serial().to_be_bytes();
    format!("10.128.{third}.{fourth}")
}
