//! LANs, NICs, firewall rules and security groups.

use provgen_emulator::hooks::*;

use super::*;

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Option<Value>> {
    Ok(Some(match method.name.as_str() {
        "DatacentersLansPost" => {
            pick(store, DATACENTERS, request)?;
            let taken = below(store, LANS, "datacenterId", request.get("datacenterId"));
            let numbers = taken.iter().filter_map(|lan| lan.get("id").text().parse::<i64>().ok());
            let lan = store.convert(&split(request).0, "cloud.Lan", "cloud.Lan");
            add_lan(store, request, numbers.max().unwrap_or(0) + 1, lan)
        }
        "DatacentersLansPatch" => store.standard_then(method, request, |_, lan| {
            assign_blocks(lan);
            Ok(())
        })?,
        "DatacentersServersNicsPost" => {
            pick(store, SERVERS, request)?;
            add_nic(store, request, request)
        }
        "DatacentersServersNicsPatch" => {
            refuse_in_update(request, &["mac"])?;
            store.standard_then(method, request, |store, nic| {
                connect(store, request, nic);
                Ok(())
            })?
        }
        "DatacentersServersNicsFirewallrulesPost" => {
            pick(store, NICS, request)?;
            add_rule(store, NIC_RULES, request, request)
        }
        "DatacentersSecuritygroupsFirewallrulesPost" => {
            pick(store, GROUPS, request)?;
            add_rule(store, GROUP_RULES, request, request)
        }
        "DatacentersServersNicsFirewallrulesPatch" | "DatacentersSecuritygroupsRulesPatch" => {
            refuse_in_update(request, &["protocol"])?;
            store.standard(method, request)?
        }
        "DatacentersSecuritygroupsPost" => {
            let (request, entities) = split(request);
            store.standard_then(method, &request, |store, group| {
                group.set("type", "security-group");
                for rule in entities.at("rules.items").items() {
                    add_rule(store, GROUP_RULES, &address(GROUPS, group), rule);
                }
                Ok(())
            })?
        }
        "DatacentersServersSecuritygroupsPut" => join_groups(store, SERVERS, request)?,
        "DatacentersServersNicsSecuritygroupsPut" => join_groups(store, NICS, request)?,
        _ => return Ok(None),
    }))
}

/// With the rules and flow logs that it brings. `place` picks its server.
pub fn add_nic(store: &mut Store, place: &Value, wanted: &Value) -> Value {
    let ((wanted, entities), serial) = (split(wanted), store.next_serial());
    let mut nic = store.convert(&wanted, "cloud.Nic", "cloud.Nic").with("type", "nic");
    fill(&mut nic, "properties.mac", format!("02:01:00:00:{:02x}:{:02x}", serial / 256 % 256, serial % 256));
    fill(&mut nic, "properties.firewallType", "INGRESS");
    fill(&mut nic, "properties.pciSlot", i64::from(serial));
    connect(store, place, &mut nic);
    let nic = add(store, NICS, place, nic);
    for rule in entities.at("firewallrules.items").items() {
        add_rule(store, NIC_RULES, &address(NICS, &nic), rule);
    }
    for log in entities.at("flowlogs.items").items() {
        add(store, FLOW_LOGS, &address(NICS, &nic), log.clone());
    }
    nic
}

/// Gives a NIC an address if it has none, and makes its LAN if there is none.
fn connect(store: &mut Store, place: &Value, nic: &mut Value) {
    let (lan, serial) = (nic.at("properties.lan").integer().unwrap_or(1), store.next_serial());
    if store.find(LANS, &key(LANS, &place.clone().with("lanId", lan))).is_none() {
        add_lan(store, place, lan, Value::empty_object());
    }
    fill(nic, "properties.ips", Value::from_iter([format!("10.{}.0.{}", lan % 256, serial % 250 + 2)]));
}

/// A LAN's id is a number within its data center.
fn add_lan(store: &mut Store, place: &Value, number: i64, lan: Value) -> Value {
    let mut lan = lan.with("id", number.to_string());
    assign_blocks(&mut lan);
    add(store, LANS, place, lan)
}

fn assign_blocks(lan: &mut Value) {
    let number = lan.get("id").text().parse::<u8>().unwrap_or(0);
    let properties = lan.slot("properties");
    if properties.get("ipv6CidrBlock").text() == "AUTO" {
        properties.set("ipv6CidrBlock", format!("2001:db8:0:{number:x}::/64"));
    }
    let is_private = !properties.get("public").is_true();
    properties
        .set("ipv4CidrBlock", if is_private { format!("10.{number}.0.0/23").into() } else { Value::Null });
}

fn add_rule(store: &mut Store, service: &str, place: &Value, wanted: &Value) -> Value {
    let mut rule = store.convert(wanted, "cloud.FirewallRule", "cloud.FirewallRule");
    fill(&mut rule, "properties.type", "INGRESS");
    add(store, service, place, rule)
}

fn join_groups(store: &mut Store, service: &str, request: &Value) -> Result<Value> {
    let ids = request.get("ids");
    let groups = ids
        .items()
        .iter()
        .map(|id| pick(store, GROUPS, &request.clone().with("securityGroupId", id)).cloned());
    let groups = groups.collect::<Result<Vec<_>>>()?;
    pick(store, service, request)?.set("$groups", ids);
    Ok(Value::object([("items", Value::List(groups))]))
}
