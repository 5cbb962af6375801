//! A server's volumes, which are kept by this API or by Block's.

use provgen_emulator::hooks::*;

use super::super::block;
use super::beside;

const BLOCK: &str = "sbs_volume";
/// The room for local volumes, in GB.
const ROOM: [(&str, i64); 5] =
    [("DEV1-S", 20), ("DEV1-M", 40), ("DEV1-L", 80), ("DEV1-XL", 120), ("GP1-XS", 150)];

pub fn server_types(request: &Value) -> Value {
    let is_first_page = request.get("page").integer().is_none_or(|page| page == 1);
    let types = ROOM.into_iter().filter(|_| is_first_page).map(|(name, room)| {
        (
            name,
            Value::object([(
                "volumes_constraint",
                Value::object([("max_size", (room * 1_000_000_000).into())]),
            )]),
        )
    });
    Value::object([("servers", Value::object(types))])
}

fn is_block(volume: &Value) -> bool {
    volume.get("volume_type").text() == BLOCK
}

fn stored<'a>(store: &'a mut Store, server: &Value, volume: &Value) -> Result<&'a mut Value> {
    let get = if is_block(volume) { "block.GetVolume" } else { "instance.GetVolume" };
    store.picked(get, &beside(server, "volume_id", volume.get("id")))
}

/// Gives the server exactly these volumes, and makes those that have no id.
pub fn attach(store: &mut Store, server: &mut Value, wanted: &Value) -> Result<()> {
    let local = |volumes: &Value| -> Vec<Value> {
        volumes
            .entries()
            .filter(|(_, volume)| !is_block(volume))
            .map(|(_, volume)| volume.get("id").clone())
            .collect()
    };
    if server.get("$state").text() != "stopped" && local(wanted) != local(server.get("$volumes")) {
        return Err(Status::invalid_argument("the server must be stopped to change its local volumes"));
    }
    release(store, server, false)?;
    let mut attached = Value::empty_object();
    for (key, template) in wanted.entries() {
        let volume =
            if template.get("id").is_null() { make(store, server, template)? } else { template.clone() };
        let (field, holder) = match is_block(&volume) {
            true => (
                "references",
                Value::from_iter([Value::object([
                    ("product_resource_type", "instance_server".into()),
                    ("product_resource_id", server.get("id").clone()),
                    ("status", "attached".into()),
                ])]),
            ),
            false => ("server", Value::object([("id", server.get("id").clone())])),
        };
        let object = stored(store, server, &volume)?;
        if !object.get(field).is_empty() {
            return Err(Status::failed_precondition(format!("the volume {} is in use", volume.get("id"))));
        }
        object.set(field, holder);
        attached.set(key, volume);
    }
    server.set("$volumes", attached);
    Ok(())
}

fn make(store: &mut Store, server: &Value, template: &Value) -> Result<Value> {
    let size = template.get("size").integer().unwrap_or(block::TRUSTED_SIZE);
    let kind = Some(template.get("volume_type").text()).filter(|kind| !kind.is_empty()).unwrap_or(BLOCK);
    let request = beside(server, "name", &"system".into());
    let made = if kind == BLOCK {
        let request = request.with("project_id", server.get("project")).with("perf_iops", 5000);
        block::create_volume(store, &request.with("from_empty", Value::object([("size", size.into())])))?
    } else {
        let request = request.with("project", server.get("project")).with("volume_type", kind);
        store.perform("instance.CreateVolume", &request.with("size", size))?
    };
    Ok(Value::object([
        ("id", made.get("id").clone()),
        ("volume_type", kind.into()),
        ("boot", template.get("boot").clone()),
    ]))
}

pub fn release(store: &mut Store, server: &Value, deletes_local: bool) -> Result<()> {
    for (_, volume) in server.get("$volumes").entries() {
        stored(store, server, volume)?.remove_at(if is_block(volume) { "references" } else { "server" });
        if deletes_local && !is_block(volume) {
            store.perform("instance.DeleteVolume", &beside(server, "volume_id", volume.get("id")))?;
        }
    }
    Ok(())
}

/// Of a block volume, a server shows little more than the id.
pub fn shown(store: &mut Store, server: &Value) -> Result<Value> {
    let mut shown = Value::empty_object();
    for (key, volume) in server.get("$volumes").entries() {
        let whole = match is_block(volume) {
            true => Value::object([("id", volume.get("id").clone()), ("volume_type", BLOCK.into())]),
            false => stored(store, server, volume)?.clone(),
        };
        shown.set(key, whole.with("boot", volume.get("boot").is_true()));
    }
    Ok(shown)
}
