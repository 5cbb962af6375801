//! Children, which a reply shows only to the `depth` asked for. An object and a collection are a level each.

use provgen_emulator::hooks::*;

use super::*;

pub fn shown(store: &Store, value: &Value, depth: i64) -> Value {
    if let Value::List(items) = value.get("items") {
        return value.clone().with("items", items_at(store, items, depth));
    }
    let mut object = value.clone();
    for (name, items) in children(store, value) {
        let mut collection = Value::object([("type", "collection".into())]);
        if depth > 0 {
            collection.set("items", items_at(store, &items, depth - 1));
        }
        object.slot("entities").set(name, collection);
    }
    object
}

fn items_at(store: &Store, items: &[Value], depth: i64) -> Value {
    let reference = |item: &Value| Value::object(["id", "type"].map(|name| (name, item.get(name).clone())));
    items.iter().map(|item| if depth > 0 { shown(store, item, depth - 1) } else { reference(item) }).collect()
}

fn children(store: &Store, object: &Value) -> Vec<(&'static str, Vec<Value>)> {
    let id = object.get("id");
    let groups = || {
        let is_joined = |group: &&Value| object.get("$groups").items().contains(group.get("id"));
        ("securitygroups", store.all(GROUPS).filter(is_joined).cloned().collect())
    };
    match object.get("type").text() {
        "server" => vec![
            ("volumes", storage::attached_to(store, id)),
            ("cdroms", object.get("$cdroms").items().to_vec()),
            ("nics", below(store, NICS, "serverId", id)),
            groups(),
        ],
        "nic" => vec![
            ("firewallrules", below(store, NIC_RULES, "nicId", id)),
            ("flowlogs", below(store, FLOW_LOGS, "nicId", id)),
            groups(),
        ],
        "security-group" => vec![("rules", below(store, GROUP_RULES, "securityGroupId", id))],
        _ => Vec::new(),
    }
}
