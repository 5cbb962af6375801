//! What the managed databases and Kubernetes have in common.

use provgen_emulator::hooks::*;

use super::ipam;

pub fn file(name: &str, text: &str) -> Result<Value> {
    let content = Codec::PlainText.encode(&text.into()).map_err(Status::internal)?;
    Ok(Value::object([
        ("name", name.into()),
        ("content_type", "application/octet-stream".into()),
        ("content", content),
    ]))
}

pub fn certificate(owner: &Value) -> String {
    format!("-----BEGIN CERTIFICATE-----\n{}\n-----END CERTIFICATE-----\n", owner.get("id").text())
}

pub fn public_ip(store: &mut Store) -> Value {
    format!("203.0.113.{}", store.next_serial() % 254 + 1).into()
}

/// Books an address in a network for an object of this IPAM type. It comes with its prefix length.
pub fn lease(store: &mut Store, region: &str, network: &Value, kind: &str, owner: &Value) -> Result<Value> {
    let place = Value::object([
        ("region", region.into()),
        ("project_id", owner.get("project_id").clone()),
        ("private_network_id", network.clone()),
    ]);
    let holder = Value::object([
        ("type", kind.into()),
        ("id", owner.get("id").clone()),
        ("name", owner.get("name").clone()),
    ]);
    Ok(ipam::attach(store, &place, &[], &holder)?[0].get("address").clone())
}

pub fn without_prefix(address: &Value) -> Value {
    address.text().split('/').next().unwrap_or_default().into()
}

/// The servers take no bare address for a range.
pub fn check_ranges(rules: &Value, member: &str) -> Result<()> {
    match rules
        .items()
        .iter()
        .map(|rule| rule.get(member))
        .find(|range| !range.is_null() && !range.text().contains('/'))
    {
        Some(range) => Err(Status::invalid_argument(format!("{range} is not a range"))),
        None => Ok(()),
    }
}

/// Changes the object that a Get method picks, with the store at hand.
pub fn amend(
    store: &mut Store,
    get: &str,
    fields: &Value,
    change: impl FnOnce(&mut Store, &mut Value) -> Result<()>,
) -> Result<Value> {
    let mut object = store.picked(get, fields)?.clone();
    change(store, &mut object)?;
    *store.picked(get, fields)? = object.clone();
    Ok(object)
}

/// Sets each of the object's paths for which the request has a value.
pub fn carry(request: &Value, object: &mut Value, fields: &[(&str, &str)]) {
    for (field, path) in fields.iter().filter(|(field, _)| !request.at(field).is_null()) {
        *object.slot_at(path) = request.at(field).clone();
    }
}
