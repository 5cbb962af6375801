//! Servers: their composite creation, power, boot device, CD-ROMs and labels.

use provgen_emulator::hooks::*;

use super::*;

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Option<Value>> {
    Ok(Some(match method.name.as_str() {
        "DatacentersServersPost" => create(store, method, request)?,
        "DatacentersServersPatch" => update(store, method, request)?,
        "DatacentersServersDelete" => {
            pick(store, SERVERS, request)?.set("$deletesVolumes", request.get("deleteVolumes"));
            store.standard(method, request)?
        }
        "DatacentersServersStartPost" => switch(store, request, false, "RUNNING")?,
        "DatacentersServersStopPost" => switch(store, request, false, "SHUTOFF")?,
        "DatacentersServersResumePost" => switch(store, request, true, "RUNNING")?,
        "DatacentersServersSuspendPost" => switch(store, request, true, "SUSPENDED")?,
        "DatacentersServersCdromsPost" => insert_cdrom(pick(store, SERVERS, request)?, request.get("id")),
        "DatacentersServersCdromsDelete" => {
            eject_cdrom(pick(store, SERVERS, request)?, request.get("cdromId"))?
        }
        "DatacentersServersLabelsPost" => add_label(store, request)?,
        "DatacentersServersLabelsGet" => {
            pick(store, SERVERS, request)?;
            store.standard(method, request)?
        }
        _ => return Ok(None),
    }))
}

fn create(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let (request, entities) = split(request);
    let given = |name: &str| !request.get("properties").get(name).is_null();
    let kind = request.at("properties.type").text();
    let has_template = matches!(kind, "CUBE" | "GPU");
    require(has_template || matches!(kind, "" | "ENTERPRISE" | "VCPU"), "there is no such type of server")?;
    require(given("templateUuid") == has_template, "CUBE and GPU servers, and only they, need a template")?;
    require(
        given("cores") != has_template && given("ram") != has_template,
        "cores and ram come from the template, and are required without one",
    )?;
    require(!given("cpuFamily") || !matches!(kind, "CUBE" | "VCPU"), "this type takes no cpuFamily")?;
    let template = has_template.then(|| catalogue::template(request.at("properties.templateUuid")));
    let volumes = entities.at("volumes.items").items().iter();
    let volumes = volumes.map(|volume| storage::prepared(store, &request, volume, template.as_ref()));
    let volumes = volumes.collect::<Result<Vec<_>>>()?;

    let server = store.standard_then(method, &request, |_, server| {
        server.set("type", "server");
        let properties = server.slot("properties");
        for (name, default) in [
            ("type", "ENTERPRISE"),
            ("availabilityZone", "AUTO"),
            ("cpuFamily", "INTEL_ICELAKE"),
            ("hostname", "server"),
            ("vmState", "RUNNING"),
        ] {
            fill(properties, name, default);
        }
        if let Some(template) = &template {
            ["cores", "ram"]
                .iter()
                .for_each(|name| properties.set(name, template.get("properties").get(name)));
        }
        if given("bootCdrom") {
            insert_cdrom(server, request.at("properties.bootCdrom.id"));
        }
        Ok(())
    })?;
    let place = address(SERVERS, &server);
    for volume in volumes {
        storage::attach(store, &place, volume)?;
    }
    for nic in entities.at("nics.items").items() {
        network::add_nic(store, &place, nic);
    }
    pick(store, SERVERS, &place).cloned()
}

fn update(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    refuse_in_update(request, &["type", "templateUuid"])?;
    let state = pick(store, SERVERS, request)?.at("properties.vmState");
    require(state.text() != "SUSPENDED", "a suspended server cannot be updated")?;
    let (cdrom, volume) = (request.at("bootCdrom.id"), request.at("bootVolume.id"));
    let is_attached =
        catalogue::with_id(storage::attached_to(store, request.get("serverId")), volume).is_some();
    require(volume.is_null() || is_attached, "the boot volume is not attached")?;
    // A server boots from one device.
    store.standard_then(method, request, |_, server| {
        if !cdrom.is_null() {
            insert_cdrom(server, cdrom);
            server.remove_at("properties.bootVolume");
        } else if !volume.is_null() {
            server.remove_at("properties.bootCdrom");
        }
        Ok(())
    })
}

fn switch(store: &mut Store, request: &Value, needs_template: bool, state: &str) -> Result<Value> {
    let properties = pick(store, SERVERS, request)?.slot("properties");
    require(
        properties.get("templateUuid").is_null() != needs_template,
        "CUBE and GPU servers are suspended and resumed, and the others stopped and started",
    )?;
    properties.set("vmState", state);
    Ok(Value::Null)
}

fn insert_cdrom(server: &mut Value, id: &Value) -> Value {
    let cdrom =
        catalogue::with_id(catalogue::images(), id).unwrap_or_else(|| Value::object([("id", id.clone())]));
    if !server.get("$cdroms").items().contains(&cdrom) {
        server.slot("$cdroms").push(cdrom.clone());
    }
    cdrom
}

fn eject_cdrom(server: &mut Value, id: &Value) -> Result<Value> {
    let (ejected, kept): (Vec<_>, _) =
        server.get("$cdroms").items().iter().cloned().partition(|cdrom| cdrom.get("id") == id);
    if ejected.is_empty() {
        return Err(Status::not_found(format!("CD-ROM {id} not found")));
    }
    server.set("$cdroms", Value::List(kept));
    if server.at("properties.bootCdrom.id") == id {
        server.remove_at("properties.bootCdrom");
    }
    Ok(Value::Null)
}

/// A label's id is its key.
fn add_label(store: &mut Store, request: &Value) -> Result<Value> {
    pick(store, SERVERS, request)?;
    let id = request.at("properties.key");
    if store.find(LABELS, &key(LABELS, &request.clone().with("key", id))).is_some() {
        return Err(Status::already_exists(format!("the label {id} already exists")));
    }
    let label = Value::object([("id", id.clone()), ("properties", request.get("properties").clone())]);
    Ok(add(store, LABELS, request, label))
}
