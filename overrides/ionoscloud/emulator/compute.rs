//! The Cloud API's data centers, and the servers, storage and networks in them.

mod catalogue;
mod depth;
mod network;
mod servers;
mod storage;

use provgen_emulator::hooks::*;

const DATACENTERS: &str = "/cloudapi/v6/datacenters/{datacenterId}";
const LANS: &str = "/cloudapi/v6/datacenters/{datacenterId}/lans/{lanId}";
const VOLUMES: &str = "/cloudapi/v6/datacenters/{datacenterId}/volumes/{volumeId}";
const GROUPS: &str = "/cloudapi/v6/datacenters/{datacenterId}/securitygroups/{securityGroupId}";
const GROUP_RULES: &str =
    "/cloudapi/v6/datacenters/{datacenterId}/securitygroups/{securityGroupId}/rules/{ruleId}";
const SERVERS: &str = "/cloudapi/v6/datacenters/{datacenterId}/servers/{serverId}";
const LABELS: &str = "/cloudapi/v6/datacenters/{datacenterId}/servers/{serverId}/labels/{key}";
const NICS: &str = "/cloudapi/v6/datacenters/{datacenterId}/servers/{serverId}/nics/{nicId}";
const NIC_RULES: &str =
    "/cloudapi/v6/datacenters/{datacenterId}/servers/{serverId}/nics/{nicId}/firewallrules/{firewallruleId}";
const FLOW_LOGS: &str =
    "/cloudapi/v6/datacenters/{datacenterId}/servers/{serverId}/nics/{nicId}/flowlogs/{flowlogId}";
const SNAPSHOTS: &str = "/cloudapi/v6/snapshots/{snapshotId}";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let answer = match method.name.as_str() {
        "DatacentersPost" => store.standard_then(method, request, |_, made| {
            catalogue::furnish(made);
            Ok(())
        }),
        _ => [catalogue::answer, servers::answer, storage::answer, network::answer]
            .iter()
            .find_map(|answer| answer(store, method, request).transpose())
            .unwrap_or_else(|| store.standard(method, request)),
    };
    Ok(depth::shown(store, &answer?, request.get("depth").integer().unwrap_or(0)))
}

pub fn deleted(store: &mut Store, service: &str, object: &Value) {
    match service {
        SERVERS => storage::release_all(store, object),
        VOLUMES => storage::stop_booting_from(store, object),
        _ => {}
    }
}

/// The names of a service's path parameters.
fn parameters(service: &str) -> impl Iterator<Item = &str> {
    service.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'))
}

/// The store's key of the object that these fields pick.
fn key(service: &str, fields: &Value) -> String {
    parameters(service).map(|name| fields.get(name).bare()).collect::<Vec<_>>().join(":")
}

fn pick<'a>(store: &'a mut Store, service: &str, fields: &Value) -> Result<&'a mut Value> {
    store.object(service, &key(service, fields))
}

/// The fields that pick a stored object.
fn address(service: &str, object: &Value) -> Value {
    object.get("$scope").clone().with(parameters(service).last().unwrap_or_default(), object.get("id"))
}

/// Stores an object that is ready at once, under the parents that `fields` pick. It gets an id if it has none.
fn add(store: &mut Store, service: &str, fields: &Value, mut object: Value) -> Value {
    let parents = parameters(service).take(parameters(service).count() - 1);
    object.set("$scope", Value::object(parents.map(|name| (name, fields.get(name).clone()))));
    fill(&mut object, "id", store.new_id());
    if service != LABELS {
        fill(&mut object, "metadata.state", "AVAILABLE");
    }
    store.insert(service, &key(service, &address(service, &object)), object.clone());
    object
}

/// The objects of a service whose path has this parent.
fn below(store: &Store, service: &str, parameter: &str, parent: &Value) -> Vec<Value> {
    store.all(service).filter(|object| object.get("$scope").get(parameter) == parent).cloned().collect()
}

/// A create request, and apart from it the children that it brings.
fn split(request: &Value) -> (Value, Value) {
    let mut own = request.clone();
    let entities = own.remove_at("entities");
    (own, entities)
}

fn require(holds: bool, complaint: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Status::invalid_argument(complaint)) }
}

fn refuse_in_update(request: &Value, fields: &[&str]) -> Result<()> {
    fields
        .iter()
        .try_for_each(|field| require(request.get(field).is_null(), &format!("{field} cannot be updated")))
}
