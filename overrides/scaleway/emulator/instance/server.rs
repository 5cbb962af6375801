//! Servers: their power, addresses, interfaces and user data.

use provgen_emulator::hooks::*;

use super::super::ipam;
use super::{DEFAULT_GROUP, beside, stamp, volumes};

const GET: &str = "instance.GetServer";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match method.name.as_str() {
        "CreateServer" => store.standard_then(method, request, |store, server| {
            stamp(store, server);
            fill(server, "security_group.id", DEFAULT_GROUP);
            server.set("$state", "stopped");
            volumes::attach(store, server, request.get("volumes"))?;
            let mut ips = request.get("public_ips").items().iter();
            ips.try_for_each(|id| {
                store
                    .picked("instance.GetIp", &beside(server, "ip", id))?
                    .slot("server")
                    .set("id", server.get("id"));
                Ok(())
            })
        }),
        "GetServer" => {
            let server = store.picked(GET, request)?;
            // Each change of power shows as under way to one read.
            let (passing, server) = (server.remove_at("$passing"), server.clone());
            let shown = shown(store, server)?;
            Ok(if passing.is_null() { shown } else { shown.with("state", passing) })
        }
        "ListServers" => {
            let mut reply = store.standard(method, request)?;
            for server in reply.slot("servers").items_mut() {
                *server = shown(store, server.clone())?;
            }
            Ok(reply)
        }
        "UpdateServer" => {
            let is_up = store.picked(GET, request)?.get("$state").text() != "stopped";
            if is_up
                && ["commercial_type", "placement_group"].iter().any(|field| !request.get(field).is_null())
            {
                return Err(Status::invalid_argument("the server must be stopped"));
            }
            store.standard_then(method, request, |store, server| match request.get("volumes") {
                Value::Null => Ok(()),
                wanted => volumes::attach(store, server, wanted),
            })
        }
        "ServerAction" => act(store, request),
        "DeleteServer" if store.picked(GET, request)?.get("$state").text() != "stopped" => {
            Err(Status::invalid_argument("the server must be stopped"))
        }
        "DeleteServer" => delete(store, request, false),
        "ListServersTypes" => Ok(volumes::server_types(request)),
        "AttachServerFileSystem" | "DetachServerFileSystem" => {
            let (server, id) = (store.picked(GET, request)?, request.get("filesystem_id"));
            let others =
                server.get("filesystems").items().iter().filter(|other| other.get("filesystem_id") != id);
            let added = Value::object([("filesystem_id", id.clone()), ("state", "available".into())]);
            let attached: Value = others.chain(method.name.starts_with("Attach").then_some(&added)).collect();
            server.set("filesystems", attached);
            Ok(server.clone())
        }
        "CreatePrivateNic" => plug_in(store, method, request),
        "DeletePrivateNic" => {
            unplug(store, request)?;
            store.standard(method, request)
        }
        name if name.ends_with("ServerUserData") => {
            user_data(store.picked(GET, request)?.slot("$user_data"), name, request)
        }
        _ => store.standard(method, request),
    }
}

/// With what other objects say of it.
fn shown(store: &mut Store, mut server: Value) -> Result<Value> {
    let mut ips: Vec<Value> = ips_of(store, &server)?.iter().map(|ip| public_ip(ip, false)).collect();
    if ips.is_empty()
        && server.get("dynamic_ip_required").is_true()
        && server.get("$state").text() != "stopped"
    {
        ips.push(public_ip(
            &Value::object([("id", server.get("id").clone()), ("address", "198.19.255.1".into())]),
            true,
        ));
    }
    let group = beside(&server, "placement_group_id", server.at("placement_group.id"));
    if let Ok(group) = store.picked("instance.GetPlacementGroup", &group) {
        server.set("placement_group", group.clone());
    }
    server.set("private_nics", Value::List(interfaces_of(store, &server)?));
    server.set("volumes", volumes::shown(store, &server)?);
    server.set("hostname", server.get("name").clone());
    server.set("state", server.get("$state").clone());
    Ok(server.with("public_ips", Value::List(ips)))
}

fn public_ip(ip: &Value, is_dynamic: bool) -> Value {
    let (address, family, netmask, mode) = match ip.get("prefix").text().strip_suffix("/64") {
        Some(start) => (format!("{start}1"), "inet6", "64", "slaac"),
        None => (ip.get("address").text().to_owned(), "inet", "32", "dhcp"),
    };
    Value::object([
        ("id", ip.get("id").clone()),
        ("address", address.into()),
        ("family", family.into()),
        ("netmask", netmask.into()),
        ("provisioning_mode", mode.into()),
        ("dynamic", is_dynamic.into()),
        ("state", "attached".into()),
    ])
}

fn ips_of(store: &Store, server: &Value) -> Result<Vec<Value>> {
    Ok(store
        .all_of("instance.GetIp")?
        .into_iter()
        .filter(|ip| ip.at("server.id") == server.get("id"))
        .collect())
}

fn interfaces_of(store: &Store, server: &Value) -> Result<Vec<Value>> {
    let all = store.all_of("instance.GetPrivateNic")?;
    Ok(all.into_iter().filter(|interface| interface.get("server_id") == server.get("id")).collect())
}

fn act(store: &mut Store, request: &Value) -> Result<Value> {
    let server = store.picked(GET, request)?;
    let (passing, reached) = match (request.get("action").text(), server.get("$state").text()) {
        ("poweron", "stopped" | "stopped in place") | ("reboot", "running" | "stopped in place") => {
            ("starting", "running")
        }
        ("poweroff", "running" | "stopped in place") => ("stopping", "stopped"),
        ("stop_in_place", "running") => ("stopping", "stopped in place"),
        ("terminate", "running" | "stopped in place") => return delete(store, request, true),
        (action, state) => return Err(Status::invalid_argument(format!("a {state} server cannot {action}"))),
    };
    server.set("$passing", passing);
    server.set("$state", reached);
    Ok(Value::empty_object())
}

fn delete(store: &mut Store, request: &Value, with_local_volumes: bool) -> Result<Value> {
    let server = store.picked(GET, request)?;
    if server.get("protected").is_true() {
        return Err(Status::invalid_argument("the server is protected"));
    }
    let last = server.clone();
    server.remove_at("$volumes");
    volumes::release(store, &last, with_local_volumes)?;
    for ip in ips_of(store, &last)? {
        store.picked("instance.GetIp", &beside(&ip, "ip", ip.get("id")))?.remove_at("server");
    }
    for interface in interfaces_of(store, &last)? {
        unplug(store, &request.clone().with("private_nic_id", interface.get("id")))?;
    }
    store.perform("instance.DeleteServer", request)
}

fn plug_in(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let (server, network) = (store.picked(GET, request)?.clone(), request.get("private_network_id"));
    if interfaces_of(store, &server)?.iter().any(|other| other.get("private_network_id") == network) {
        return Err(Status::already_exists("the server is already in this private network"));
    }
    store.standard_then(method, request, |store, interface| {
        let serial = store.next_serial();
        interface.set("mac_address", format!("02:00:00:00:{:02x}:{:02x}", serial / 256, serial % 256));
        let place = Value::object([
            ("region", request.get("zone").text().rsplit_once('-').unwrap_or_default().0.into()),
            ("project_id", server.get("project").clone()),
            ("private_network_id", network.clone()),
        ]);
        let holder = Value::object([
            ("type", "instance_private_nic".into()),
            ("id", interface.get("id").clone()),
            ("name", server.get("name").clone()),
            ("mac_address", interface.get("mac_address").text().to_uppercase().into()),
        ]);
        let ips = ipam::attach(store, &place, request.get("ipam_ip_ids").items(), &holder)?;
        interface.set("ipam_ip_ids", ips.iter().map(|ip| ip.get("id")).collect::<Value>());
        Ok(())
    })
}

fn unplug(store: &mut Store, picking: &Value) -> Result<()> {
    store.picked("instance.GetPrivateNic", picking)?.remove_at("ipam_ip_ids");
    ipam::detach(store, picking.get("private_nic_id"), Value::NULL)
}

fn user_data(data: &mut Value, method: &str, request: &Value) -> Result<Value> {
    let key = request.get("key").text();
    match method {
        "ListServerUserData" => {
            return Ok(Value::object([("user_data", data.entries().map(|(key, _)| key.as_str()).collect())]));
        }
        "SetServerUserData" => data.set(key, request.get("content")),
        _ if data.get(key).is_null() => return Err(Status::not_found(format!("the key {key} is not found"))),
        "DeleteServerUserData" => {
            *data = Value::object(
                data.entries()
                    .filter(|(other, _)| *other != key)
                    .map(|(key, value)| (key.as_str(), value.clone())),
            );
        }
        _ => {}
    }
    Ok(Value::object([("content", data.get(key).clone())]))
}
