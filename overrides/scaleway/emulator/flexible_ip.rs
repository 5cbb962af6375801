//! Elastic Metal's addresses, and the servers that hold them.

use provgen_emulator::hooks::*;

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match method.name.as_str() {
        "CreateFlexibleIp" => store.standard_then(method, request, |store, ip| {
            let serial = store.next_serial();
            let address = match request.get("is_ipv6").is_true() {
                true => format!("2001:db8:{serial:x}::/64"),
                false => format!("198.18.{}.{}", serial / 256, serial % 256),
            };
            fill(ip, "reverse", format!("{serial}.rev.example.net."));
            ip.set("ip_address", address);
            ip.set("organization_id", super::ORGANIZATION);
            Ok(())
        }),
        "GetFlexibleIp" => {
            let ip = store.standard(method, request)?;
            let is_attached = ip.get("status").text() == "ready" && !ip.get("server_id").is_empty();
            Ok(if is_attached { ip.with("status", "attached") } else { ip })
        }
        "AttachFlexibleIp" | "DetachFlexibleIp" => {
            let mut moved = Vec::new();
            for id in request.get("fips_ids").items() {
                let ip = ip(store, request, id)?;
                if ip.get("server_id").is_empty() == request.get("server_id").is_empty() {
                    return Err(Status::failed_precondition(
                        "the IP is already attached, or already detached",
                    ));
                }
                ip.set("server_id", request.get("server_id"));
                moved.push(ip.clone());
            }
            Ok(Value::object([("flexible_ips", Value::List(moved))]))
        }
        "GenerateMacAddr" => {
            let serial = store.next_serial();
            let address = format!("52:54:00:00:{:02x}:{:02x}", serial / 256, serial % 256);
            let mac = Value::object([
                ("mac_address", address.into()),
                ("mac_type", request.get("mac_type").clone()),
            ]);
            let mac = mac.with("id", store.new_id()).with("status", "ready").with("created_at", store.now());
            give_mac(store, request, request.get("fip_id"), mac)
        }
        "DuplicateMacAddr" => {
            let mac =
                mac_of(store, request, request.get("duplicate_from_fip_id"))?.with("id", store.new_id());
            give_mac(store, request, request.get("fip_id"), mac)
        }
        "MoveMacAddr" => {
            let mac = mac_of(store, request, request.get("fip_id"))?;
            let holder = give_mac(store, request, request.get("dst_fip_id"), mac)?;
            ip(store, request, request.get("fip_id"))?.remove_at("mac_address");
            Ok(holder)
        }
        "DeleteMacAddr" => {
            mac_of(store, request, request.get("fip_id"))?;
            Ok(ip(store, request, request.get("fip_id"))?.remove_at("mac_address"))
        }
        _ => store.standard(method, request),
    }
}

fn ip<'a>(store: &'a mut Store, request: &Value, id: &Value) -> Result<&'a mut Value> {
    store.picked("flexible_ip.GetFlexibleIp", &request.clone().with("fip_id", id))
}

fn mac_of(store: &mut Store, request: &Value, id: &Value) -> Result<Value> {
    let mac = Some(ip(store, request, id)?.get("mac_address").clone()).filter(|mac| !mac.is_null());
    mac.ok_or_else(|| Status::not_found("the IP has no MAC address"))
}

fn give_mac(store: &mut Store, request: &Value, id: &Value, mac: Value) -> Result<Value> {
    let ip = ip(store, request, id)?;
    if !ip.get("mac_address").is_null() {
        return Err(Status::failed_precondition("the IP already has a MAC address"));
    }
    ip.set("mac_address", mac);
    Ok(ip.clone())
}
