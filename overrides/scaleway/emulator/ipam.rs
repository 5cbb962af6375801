//! Private addresses: where each comes from, and what holds it.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use provgen_emulator::hooks::*;

use super::vpc;

/// Stands for the ranges that the emulator never made: a trusted network's, or a zone's.
const OTHER_RANGES: [&str; 2] = ["10.200.0.0/22", "fd00:0:2::/64"];

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match method.name.as_str() {
        "BookIp" => book(store, request),
        "AttachIp" => hand_over(store, request, Value::NULL, request.get("resource")),
        "DetachIp" => hand_over(store, request, request.get("resource"), Value::NULL),
        "MoveIp" => hand_over(store, request, request.get("from_resource"), request.get("to_resource")),
        "ReleaseIp" if !store.picked("ipam.GetIp", request)?.get("resource").is_null() => {
            Err(Status::failed_precondition("the IP is attached to a resource"))
        }
        "ListIPs" => {
            let all = store.all_of("ipam.GetIp")?;
            store.page(method, request, "ips", all.iter().filter(|ip| is_sought(ip, request)))
        }
        _ => store.standard(method, request),
    }
}

/// Gives `resource` (its `type`, `id`, `name` and `mac_address`) the booked IPs with these ids, or else a new
/// address in the network. `place` has the `region`, `project_id` and `private_network_id`. Returns the IPs.
pub fn attach(store: &mut Store, place: &Value, booked: &[Value], resource: &Value) -> Result<Vec<Value>> {
    let mut ids = booked.to_vec();
    if booked.is_empty() {
        let source = Value::object([("private_network_id", place.get("private_network_id").clone())]);
        ids.push(book(store, &place.clone().with("source", source))?.get("id").clone());
    }
    let give = |id: &Value| {
        let ip = store.picked("ipam.GetIp", &place.clone().with("ip_id", id))?;
        if !ip.get("resource").is_null() {
            return Err(Status::failed_precondition(format!("the IP {id} is already attached")));
        }
        ip.set("resource", resource);
        ip.set("$lent", booked.is_empty());
        Ok(ip.clone())
    };
    ids.iter().map(give).collect()
}

/// Takes back a resource's addresses, in one network or (with null) in all. Those that nobody booked are released.
pub fn detach(store: &mut Store, resource_id: &Value, private_network_id: &Value) -> Result<()> {
    let sought = Value::object([
        ("resource_id", resource_id.clone()),
        ("private_network_id", private_network_id.clone()),
    ]);
    for ip in store.all_of("ipam.GetIp")?.iter().filter(|ip| is_sought(ip, &sought)) {
        let picking = Value::object([("region", ip.get("region").clone()), ("ip_id", ip.get("id").clone())]);
        store.picked("ipam.GetIp", &picking)?.remove_at("resource");
        if ip.get("$lent").is_true() {
            store.perform("ipam.ReleaseIp", &picking)?;
        }
    }
    Ok(())
}

fn book(store: &mut Store, request: &Value) -> Result<Value> {
    let (source, is_ipv6) = (request.get("source"), request.get("is_ipv6").is_true());
    let subnet = vpc::subnets(store)?.into_iter().find(|subnet| {
        subnet.get("id") == source.get("subnet_id")
            || subnet.get("private_network_id") == source.get("private_network_id")
                && subnet.get("subnet").text().contains(':') == is_ipv6
    });
    let range =
        subnet.as_ref().map_or(OTHER_RANGES[usize::from(is_ipv6)], |subnet| subnet.get("subnet").text());
    let network = subnet.as_ref().unwrap_or(source).get("private_network_id");
    let address = free_address(store, range, network, request.get("address"))?;
    let id = store.perform("ipam.BookIp", request)?.get("id").clone();
    let holder = custom(store, request.get("resource"));
    let ip = store.picked("ipam.GetIp", &request.clone().with("ip_id", &id))?;
    ip.set("address", address);
    ip.set("resource", holder);
    ip.set("srn", format!("srn://ipam.scw.eu/regions/{}/ips/{}", request.get("region").text(), id.text()));
    ip.set("$network", network);
    if let Some(subnet) = &subnet {
        ip.set("source", Value::object([("subnet_id", subnet.get("id").clone())]));
    }
    Ok(ip.clone())
}

/// With the range's prefix length, as replies have it.
fn free_address(store: &Store, range: &str, network: &Value, wanted: &Value) -> Result<String> {
    let invalid = |text: &str| Status::invalid_argument(format!("{text} is not an address"));
    let (start, length) = range.split_once('/').ok_or_else(|| invalid(range))?;
    let first: IpAddr =
        if wanted.is_empty() { start } else { wanted.text() }.parse().map_err(|_| invalid(wanted.text()))?;
    let nth = |offset: u32| match first {
        IpAddr::V4(first) => format!("{}/{length}", Ipv4Addr::from(first.to_bits().wrapping_add(offset))),
        IpAddr::V6(first) => {
            format!("{}/{length}", Ipv6Addr::from(first.to_bits().wrapping_add(offset.into())))
        }
    };
    let taken = store.all_of("ipam.GetIp")?;
    let is_free = |address: &String| {
        taken.iter().all(|ip| ip.get("address").text() != address || ip.get("$network") != network)
    };
    let mut candidates = if wanted.is_empty() { 2..1024 } else { 0..1 }.map(nth);
    candidates.find(is_free).ok_or_else(|| Status::failed_precondition("the address is taken"))
}

fn hand_over(store: &mut Store, request: &Value, from: &Value, to: &Value) -> Result<Value> {
    let holder = custom(store, to);
    let ip = store.picked("ipam.GetIp", request)?;
    if !ip.at("resource.mac_address").text().eq_ignore_ascii_case(from.get("mac_address").text()) {
        return Err(Status::failed_precondition("the IP is attached to another resource"));
    }
    ip.set("resource", holder);
    Ok(ip.clone())
}

fn custom(store: &mut Store, resource: &Value) -> Value {
    match resource.get("mac_address").text() {
        "" => Value::Null,
        mac => resource
            .clone()
            .with("type", "custom")
            .with("id", store.new_id())
            .with("mac_address", mac.to_uppercase()),
    }
}

fn is_sought(ip: &Value, request: &Value) -> bool {
    let filters = [
        ("region", "region"),
        ("project_id", "project_id"),
        ("private_network_id", "$network"),
        ("subnet_id", "source.subnet_id"),
        ("resource_id", "resource.id"),
        ("resource_name", "resource.name"),
        ("resource_type", "resource.type"),
        ("mac_address", "resource.mac_address"),
    ];
    let states = [("is_ipv6", ip.get("is_ipv6").is_true()), ("attached", !ip.get("resource").is_null())];
    let agrees = |(filter, path): &(&str, &str)| {
        let wanted = request.get(filter).text();
        matches!(wanted, "" | "unknown_type") || wanted.eq_ignore_ascii_case(ip.at(path).text())
    };
    let tags = request.get("tags").items();
    filters.iter().all(agrees)
        && states
            .iter()
            .all(|(filter, state)| request.get(filter).is_null() || request.get(filter).is_true() == *state)
        && (tags.is_empty() || tags.iter().any(|tag| ip.get("tags").items().contains(tag)))
}
