//! Block volumes and their snapshots. Either outlives what it was made from, and then stops naming it.

use provgen_emulator::hooks::*;

/// The size of whatever is made from a file, or from an object that the emulator never made.
pub const TRUSTED_SIZE: i64 = 10_000_000_000;

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match method.name.as_str() {
        "CreateVolume" => create_volume(store, request),
        "GetVolume" => {
            let mut volume = store.standard(method, request)?;
            if !store.was_deleted(volume.get("$parent").text()) {
                volume.set("parent_snapshot_id", volume.get("$parent").clone());
            }
            if !volume.get("references").is_empty() && volume.get("status").text() == "available" {
                volume.set("status", "in_use");
            }
            Ok(volume)
        }
        "UpdateVolume" => {
            let size = store.picked("block.GetVolume", request)?.get("size").integer();
            if request.get("size").integer().is_some_and(|new| Some(new) < size) {
                return Err(Status::invalid_argument("a volume cannot shrink"));
            }
            store.standard_then(method, request, |_, volume| set_iops(volume, request))
        }
        "DeleteVolume" if !store.picked("block.GetVolume", request)?.get("references").is_empty() => {
            Err(Status::failed_precondition("the volume is in use"))
        }
        "CreateSnapshot" | "ImportSnapshotFromObjectStorage" => create_snapshot(store, request),
        "GetSnapshot" => {
            let snapshot = store.standard(method, request)?;
            let has_parent = !store.was_deleted(snapshot.at("parent_volume.id").text());
            Ok(if has_parent { snapshot } else { snapshot.with("parent_volume", Value::Null) })
        }
        "ExportSnapshotToObjectStorage" => store.picked("block.GetSnapshot", request).cloned(),
        _ => store.standard(method, request),
    }
}

pub fn create_volume(store: &mut Store, request: &Value) -> Result<Value> {
    let parent = request.at("from_snapshot.snapshot_id");
    let least = size_of(store, "block.GetSnapshot", &request.clone().with("snapshot_id", parent));
    let size = match (request.at("from_empty.size").integer(), request.at("from_snapshot.size").integer()) {
        (Some(size), _) => size,
        (_, size) if !parent.is_null() && size.is_none_or(|size| size >= least) => size.unwrap_or(least),
        _ => return Err(Status::invalid_argument("the size is missing, or less than the snapshot's")),
    };
    let volume = make(store, "Volume", request)?;
    volume.set("size", size);
    volume.set("$parent", parent);
    set_iops(volume, request)?;
    Ok(volume.clone())
}

fn create_snapshot(store: &mut Store, request: &Value) -> Result<Value> {
    let size = size_of(store, "block.GetVolume", request);
    let snapshot = make(store, "Snapshot", request)?;
    snapshot.set("size", size);
    if !request.get("volume_id").is_null() {
        *snapshot.slot_at("parent_volume.id") = request.get("volume_id").clone();
    }
    Ok(snapshot.clone())
}

fn make<'a>(store: &'a mut Store, kind: &str, request: &Value) -> Result<&'a mut Value> {
    let (id, noun) =
        (store.perform(&format!("block.Create{kind}"), request)?.get("id").clone(), kind.to_lowercase());
    let made =
        store.picked(&format!("block.Get{kind}"), &request.clone().with(&format!("{noun}_id"), &id))?;
    made.set("srn", format!("srn://block.scw.eu/zones/{}/{noun}s/{}", request.get("zone").text(), id.text()));
    Ok(made)
}

pub fn size_of(store: &mut Store, get: &str, picking: &Value) -> i64 {
    store.picked(get, picking).ok().and_then(|source| source.get("size").integer()).unwrap_or(TRUSTED_SIZE)
}

fn set_iops(volume: &mut Value, request: &Value) -> Result<()> {
    if let Some(iops) = request.get("perf_iops").integer() {
        volume.set("type", format!("sbs_{}k", iops / 1000));
        volume.set("specs", Value::object([("perf_iops", iops.into()), ("class", "sbs".into())]));
    }
    Ok(())
}
