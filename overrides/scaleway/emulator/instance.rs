//! The Instance API, but for its servers.

mod server;
mod volumes;

use provgen_emulator::hooks::*;

use super::block;

/// Every project has it from the start.
const DEFAULT_GROUP: &str = "00000000-0000-4000-9000-100000000000";
const SMTP_PORTS: [i64; 3] = [25, 465, 587];

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match method.name.as_str() {
        "CreateIp" => create(store, method, request, |store, ip| {
            let serial = store.next_serial();
            match ip.get("type").text() {
                "routed_ipv6" => ip.set("prefix", format!("2001:db8:{serial:x}::/64")),
                _ => {
                    ip.set("type", "routed_ipv4");
                    ip.set("address", format!("198.19.{}.{}", serial / 256, serial % 256));
                }
            }
        }),
        "GetIp" => {
            let ip = store.standard(method, request)?;
            let state = if ip.get("server").is_null() { "detached" } else { "attached" };
            Ok(ip.with("state", state))
        }
        "CreateVolume" => create(store, method, request, |store, volume| {
            let source = request.clone().with("snapshot_id", request.get("base_snapshot"));
            fill(volume, "size", block::size_of(store, "instance.GetSnapshot", &source));
        }),
        "DeleteVolume" if !store.picked("instance.GetVolume", request)?.get("server").is_null() => {
            Err(Status::failed_precondition("a server is attached to this volume"))
        }
        "CreateSnapshot" => create(store, method, request, |store, snapshot| {
            snapshot.set("size", block::size_of(store, "instance.GetVolume", request));
            snapshot.set("volume_type", "l_ssd");
            if !request.get("volume_id").is_null() {
                *snapshot.slot_at("base_volume.id") = request.get("volume_id").clone();
            }
        }),
        "GetSnapshot" => {
            let snapshot = store.standard(method, request)?;
            let has_base = !store.was_deleted(snapshot.at("base_volume.id").text());
            Ok(if has_base { snapshot } else { snapshot.with("base_volume", Value::Null) })
        }
        "CreateImage" | "CreateSecurityGroup" => create(store, method, request, |_, _| {}),
        "CreatePlacementGroup" => {
            create(store, method, request, |_, group| group.set("policy_respected", true))
        }
        "ListSecurityGroups" if request.get("project_default").is_true() => {
            let group = Value::object([("id", DEFAULT_GROUP.into()), ("project_default", true.into())]);
            store.page(method, request, "security_groups", [group].iter())
        }
        "SetSecurityGroupRules" => {
            let rules = request.get("rules").items().iter().zip(1_i64..).map(|(rule, position)| {
                let range = rule.get("ip_range").text();
                let shown =
                    range.strip_suffix(if range.contains(':') { "/128" } else { "/32" }).unwrap_or(range);
                rule.clone().with("ip_range", shown).with("position", position).with("editable", true)
            });
            store.standard(method, &request.clone().with("rules", rules.collect::<Value>()))
        }
        "ListSecurityGroupRules" => list_rules(store, method, request),
        _ => server::answer(store, method, request),
    }
}

fn create(
    store: &mut Store,
    method: &Method,
    request: &Value,
    amend: impl FnOnce(&mut Store, &mut Value),
) -> Result<Value> {
    store.standard_then(method, request, |store, object| {
        stamp(store, object);
        amend(store, object);
        Ok(())
    })
}

fn stamp(store: &Store, object: &mut Value) {
    object.set("organization", super::ORGANIZATION);
    object.set("creation_date", store.now());
    object.set("modification_date", store.now());
}

/// The server's own rules, which block mail, come first.
fn list_rules(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let is_guarded =
        store.picked("instance.GetSecurityGroup", request)?.get("enable_default_security").is_true();
    let own = SMTP_PORTS.into_iter().filter(|_| is_guarded).map(|port| {
        Value::object([
            ("direction", "outbound".into()),
            ("action", "drop".into()),
            ("protocol", "TCP".into()),
            ("ip_range", "0.0.0.0/0".into()),
            ("dest_port_from", port.into()),
            ("editable", false.into()),
        ])
    });
    let mut set = store.all_of("instance.GetSecurityGroupRule")?;
    set.retain(|rule| rule.at("$scope.security_group_id") == request.get("security_group_id"));
    store.page(method, request, "rules", own.chain(set).collect::<Vec<_>>().iter())
}

/// The fields that pick another object in the same zone.
fn beside(object: &Value, field: &str, id: &Value) -> Value {
    Value::object([("zone", object.get("zone").clone()), (field, id.clone())])
}
