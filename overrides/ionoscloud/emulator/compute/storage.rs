//! Volumes, which belong to a data center and are only attached to a server, and their snapshots.

use provgen_emulator::hooks::*;

use super::*;

/// What a volume takes from its image, and a snapshot from its volume.
const INHERITED: [&str; 3] = ["licenceType", "cpuHotPlug", "ramHotPlug"];
const FIXED: [&str; 8] = [
    "type",
    "availabilityZone",
    "image",
    "imageAlias",
    "imagePassword",
    "sshKeys",
    "userData",
    "backupunitId",
];

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Option<Value>> {
    Ok(Some(match method.name.as_str() {
        "DatacentersVolumesPost" => {
            let volume = prepared(store, request, request, None)?;
            add(store, VOLUMES, request, volume)
        }
        "DatacentersServersVolumesPost" => {
            let volume = match request.get("id") {
                Value::Null => prepared(store, request, request, None)?,
                id => pick(store, VOLUMES, &request.clone().with("volumeId", id))?.clone(),
            };
            attach(store, request, volume)?
        }
        "DatacentersServersVolumesGet" => {
            store.page(method, request, "items", attached_to(store, request.get("serverId")).iter())?
        }
        "DatacentersServersVolumesFindById" => attached(store, request)?,
        "DatacentersServersVolumesDelete" => {
            let volume = attached(store, request)?;
            detach(store, volume);
            Value::Null
        }
        "DatacentersVolumesPatch" => update(store, method, request)?,
        "DatacentersVolumesDelete" => {
            let is_of_template = pick(store, VOLUMES, request)?.get("$ofTemplate").is_true();
            require(!is_of_template, "a template's volume is deleted with its server")?;
            store.standard(method, request)?
        }
        "DatacentersVolumesCreateSnapshotPost" => snapshot(store, request)?,
        _ => return Ok(None),
    }))
}

/// The volume that a request describes, not yet stored. `place` picks its data center.
pub fn prepared(store: &mut Store, place: &Value, wanted: &Value, template: Option<&Value>) -> Result<Value> {
    store.check_references(wanted)?;
    let (given, location) = (wanted.get("properties"), location_of(store, place)?);
    let (id, alias) = (given.get("image"), given.get("imageAlias"));
    let image = catalogue::images().into_iter().chain(store.all(SNAPSHOTS).cloned()).find(|image| {
        let has_alias = image.at("properties.imageAliases").items().contains(alias);
        image.get("id") == id || (has_alias && *image.at("properties.location") == location)
    });
    let image = image.unwrap_or_default();
    let has_login = !given.get("imagePassword").is_empty() || !given.get("sshKeys").is_empty();
    require(alias.is_null() || !image.is_null(), "the location has no such image alias")?;
    require(
        image.is_null() || *image.at("properties.location") == location,
        "the image is in another location",
    )?;
    require(
        has_login || !image.at("properties.public").is_true(),
        "a public image needs a password or SSH keys",
    )?;
    require(
        [id, alias, given.get("licenceType")].iter().any(|source| !source.is_null()),
        "one of image, imageAlias and licenceType is required",
    )?;
    require(
        given.get("size").is_null() == template.is_some(),
        "size is required, unless a template sets it",
    )?;

    let mut volume =
        store.convert(wanted, "cloud.Volume", "cloud.Volume").with("$ofTemplate", template.is_some());
    let properties = volume.slot("properties");
    properties.remove_at("imageAlias");
    fill(properties, "image", image.get("id"));
    fill(properties, "size", template.unwrap_or(Value::NULL).at("properties.storageSize"));
    INHERITED.iter().for_each(|name| fill(properties, name, image.get("properties").get(name)));
    for (name, default) in
        [("type", "SSD Premium"), ("bus", "VIRTIO"), ("availabilityZone", "AUTO"), ("licenceType", "UNKNOWN")]
    {
        fill(properties, name, default);
    }
    Ok(volume)
}

/// A server with no other device boots from it.
pub fn attach(store: &mut Store, place: &Value, mut volume: Value) -> Result<Value> {
    pick(store, SERVERS, place)?;
    require(volume.at("properties.bootServer").is_null(), "the volume is attached already")?;
    let others = attached_to(store, place.get("serverId"));
    let properties = volume.slot("properties");
    properties.set("bootServer", place.get("serverId"));
    properties.set("deviceNumber", others.len() as i64 + 1);
    properties.set("pciSlot", i64::from(store.next_serial()));
    let volume = add(store, VOLUMES, place, volume);
    let server = pick(store, SERVERS, place)?.slot("properties");
    if others.is_empty() && server.get("bootCdrom").is_null() {
        server.set("bootVolume", Value::object([("id", volume.get("id").clone())]));
    }
    Ok(volume)
}

pub fn attached_to(store: &Store, server: &Value) -> Vec<Value> {
    store.all(VOLUMES).filter(|volume| volume.at("properties.bootServer") == server).cloned().collect()
}

/// A deleted server leaves its volumes behind, unless told otherwise or they are its template's.
pub fn release_all(store: &mut Store, server: &Value) {
    for volume in attached_to(store, server.get("id")) {
        if volume.get("$ofTemplate").is_true() || server.get("$deletesVolumes").is_true() {
            store.remove(VOLUMES, &key(VOLUMES, &address(VOLUMES, &volume)));
        } else {
            detach(store, volume);
        }
    }
}

pub fn stop_booting_from(store: &mut Store, volume: &Value) {
    let place = volume.get("$scope").clone().with("serverId", volume.at("properties.bootServer"));
    if let Some(server) = store.find(SERVERS, &key(SERVERS, &place))
        && server.at("properties.bootVolume.id") == volume.get("id")
    {
        server.remove_at("properties.bootVolume");
    }
}

fn attached(store: &Store, request: &Value) -> Result<Value> {
    catalogue::with_id(attached_to(store, request.get("serverId")), request.get("volumeId"))
        .ok_or_else(|| Status::not_found("the server has no such volume"))
}

fn detach(store: &mut Store, mut volume: Value) {
    stop_booting_from(store, &volume);
    for name in ["bootServer", "deviceNumber", "pciSlot"] {
        volume.slot("properties").remove_at(name);
    }
    store.insert(VOLUMES, &key(VOLUMES, &address(VOLUMES, &volume)), volume);
}

fn update(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    refuse_in_update(request, &FIXED)?;
    let volume = pick(store, VOLUMES, request)?.clone();
    let size = request.get("size").number();
    require(size.is_none() || size >= volume.at("properties.size").number(), "a volume cannot shrink")?;
    if request.get("bootOrder").text() == "NONE" {
        stop_booting_from(store, &volume);
    }
    store.standard(method, request)
}

fn snapshot(store: &mut Store, request: &Value) -> Result<Value> {
    let volume = pick(store, VOLUMES, request)?.get("properties").clone();
    let given =
        store.convert(request.get("properties"), "cloud.SnapshotProperties", "cloud.SnapshotProperties");
    let mut properties =
        given.with("location", location_of(store, request)?).with("size", volume.get("size"));
    INHERITED.iter().for_each(|name| fill(&mut properties, name, volume.get(name)));
    Ok(add(store, SNAPSHOTS, request, Value::object([("properties", properties)])))
}

fn location_of(store: &mut Store, place: &Value) -> Result<Value> {
    Ok(pick(store, DATACENTERS, place)?.at("properties.location").clone())
}
