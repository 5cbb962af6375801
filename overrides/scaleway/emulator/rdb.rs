//! Managed PostgreSQL and MySQL. An instance holds its rules, and a user its grants.

use provgen_emulator::hooks::*;

use super::managed::{amend, carry, certificate, check_ranges, file, lease, public_ip, without_prefix};
use super::{ORGANIZATION, ipam};

const INSTANCE: &str = "rdb.GetInstance";
const REPLICA: &str = "rdb.GetReadReplica";
const USERS: &str = "/rdb/v1/regions/{region}/instances/{instance_id}/users/{name}";
const GB: i64 = 1_000_000_000;

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match method.name.as_str() {
        "CreateInstance" => create_instance(store, request),
        "CreateInstanceFromSnapshot" => restore(store, request),
        "GetInstance" => {
            let mut replicas = store.all_of(REPLICA)?;
            replicas.retain(|replica| replica.get("instance_id") == request.get("instance_id"));
            Ok(store.standard(method, request)?.with("read_replicas", Value::List(replicas)))
        }
        "UpdateInstance" => store.standard_then(method, request, |_, instance| {
            let schedule = [
                ("backup_schedule_frequency", "backup_schedule.frequency"),
                ("backup_schedule_retention", "backup_schedule.retention"),
                ("is_backup_schedule_disabled", "backup_schedule.disabled"),
            ];
            carry(request, instance, &schedule);
            Ok(())
        }),
        "UpgradeInstance" => amend(store, INSTANCE, request, |_, instance| upgrade(instance, request)),
        "DeleteInstance" | "DeleteReadReplica" => {
            let deleted = store.standard(method, request)?;
            ipam::detach(store, deleted.get("id"), Value::NULL).map(|()| deleted)
        }
        "GetInstanceCertificate" => file("ssl_certificate", &certificate(store.picked(INSTANCE, request)?)),
        "ListInstanceAclRules" => {
            let rules = store.picked(INSTANCE, request)?.get("$rules").clone();
            store.page(method, request, "rules", rules.items().iter())
        }
        "SetInstanceAclRules" => {
            check_ranges(request.get("rules"), "ip")?;
            let rules = request.get("rules").map_elements(allowing);
            store.picked(INSTANCE, request)?.set("$rules", &rules);
            Ok(Value::object([("rules", rules)]))
        }
        "DeleteInstanceAclRules" => {
            let instance = store.picked(INSTANCE, request)?;
            let is_named = |rule: &Value| request.get("acl_rule_ips").items().contains(rule.get("ip"));
            let (deleted, kept) = instance.get("$rules").items().iter().cloned().partition(is_named);
            instance.set("$rules", Value::List(kept));
            Ok(Value::object([("rules", Value::List(deleted))]))
        }
        "CreateDatabase" => store.standard_then(method, request, |_, database| {
            *database = database
                .clone()
                .with("owner", "_rdb_superadmin")
                .with("managed", true)
                .with("size", 7_713_583);
            Ok(())
        }),
        "ListPrivileges" => {
            let privileges = privileges(store, request)?;
            store.page(method, request, "privileges", privileges.iter())
        }
        "SetPrivilege" => {
            let database = request.get("database_name");
            store.picked("rdb.DeleteDatabase", &request.clone().with("name", database))?;
            let user =
                store.picked("rdb.DeleteUser", &request.clone().with("name", request.get("user_name")))?;
            user.slot("$grants").set(database.text(), request.get("permission"));
            Ok(privilege(user, database))
        }
        "CreateDatabaseBackup" | "CreateSnapshot" => {
            let instance = store.picked(INSTANCE, request)?.clone();
            store.standard_then(method, request, |_, copy| {
                carry(&instance, copy, &[("name", "instance_name"), ("volume.size", "size")]);
                if method.name == "CreateSnapshot" {
                    carry(
                        &instance,
                        copy,
                        &[
                            ("node_type", "node_type"),
                            ("volume.type", "volume_type.type"),
                            ("engine", "$engine"),
                        ],
                    );
                }
                Ok(())
            })
        }
        "CreateReadReplica" => store.standard_then(method, request, |store, replica| {
            add_endpoints(store, replica, request.get("endpoint_spec").items())
        }),
        "CreateReadReplicaEndpoint" => amend(store, REPLICA, request, |store, replica| {
            add_endpoints(store, replica, request.get("endpoint_spec").items())
        }),
        "CreateEndpoint" => {
            let specs = [request.get("endpoint_spec").clone()];
            let instance =
                amend(store, INSTANCE, request, |store, instance| add_endpoints(store, instance, &specs))?;
            Ok(instance.get("endpoints").items().last().cloned().unwrap_or_default())
        }
        "DeleteEndpoint" => delete_endpoint(store, request),
        _ => store.standard(method, request),
    }
}

fn create_instance(store: &mut Store, request: &Value) -> Result<Value> {
    let volume_type =
        Some(request.get("volume_type").text()).filter(|kind| !kind.is_empty()).unwrap_or("lssd");
    if volume_type == "lssd" && !request.get("volume_size").is_empty() {
        return Err(Status::invalid_argument("the size of a local volume comes with the node type"));
    }
    let id = store.perform("rdb.CreateInstance", request)?.get("id").clone();
    if !request.get("user_name").is_empty() {
        let (region, name) = (request.get("region"), request.get("user_name"));
        let scope = Value::object([("region", region.clone()), ("instance_id", id.clone())]);
        let user = Value::object([("name", name.clone()), ("is_admin", true.into()), ("$scope", scope)]);
        store.insert(USERS, &[region.text(), id.text(), name.text()].join(":"), user);
    }
    amend(store, INSTANCE, &request.clone().with("instance_id", id), |store, instance| {
        instance.set("organization_id", ORGANIZATION);
        instance.set("node_type", request.get("node_type").text().to_lowercase());
        instance.set("$rules", Value::List(vec![allowing(&Value::object([("ip", "0.0.0.0/0".into())]))]));
        carry(
            request,
            instance,
            &[("volume_size", "volume.size"), ("disable_backup", "backup_schedule.disabled")],
        );
        fill(instance, "volume.type", volume_type);
        fill(instance, "volume.size", 5 * GB);
        fill(instance, "backup_schedule.frequency", 24);
        fill(instance, "backup_schedule.retention", 7);
        fill(instance, "logs_policy.max_age_retention", 30);
        let setting = Value::object([("name", "max_connections".into()), ("value", "100".into())]);
        instance.set("settings", Value::List(vec![setting]));
        match request.get("init_endpoints").items() {
            [] => {
                add_endpoints(store, instance, &[Value::object([("load_balancer", Value::empty_object())])])
            }
            specs => add_endpoints(store, instance, specs),
        }
    })
}

fn restore(store: &mut Store, request: &Value) -> Result<Value> {
    let snapshot = store.picked("rdb.GetSnapshot", request)?.clone();
    let mut creation = Value::empty_object();
    let from_snapshot = [
        ("$engine", "engine"),
        ("node_type", "node_type"),
        ("volume_type.type", "volume_type"),
        ("size", "volume_size"),
    ];
    carry(&snapshot, &mut creation, &from_snapshot);
    let given = [
        ("region", "region"),
        ("instance_name", "name"),
        ("node_type", "node_type"),
        ("is_ha_cluster", "is_ha_cluster"),
    ];
    carry(request, &mut creation, &given);
    if let Ok(source) = store.picked(INSTANCE, &snapshot) {
        creation.set("project_id", source.get("project_id"));
    }
    create_instance(store, &creation)
}

fn upgrade(instance: &mut Value, request: &Value) -> Result<()> {
    let steps = [
        ("node_type", "node_type"),
        ("enable_ha", "is_ha_cluster"),
        ("volume_size", "volume.size"),
        ("volume_type", "volume.type"),
        ("enable_encryption", "encryption.enabled"),
    ];
    if steps.iter().filter(|(field, _)| !request.get(field).is_null()).count() != 1 {
        return Err(Status::invalid_argument("an upgrade takes exactly one step"));
    }
    let is_fixed = instance.at("volume.type").text() == "lssd";
    if request
        .get("volume_size")
        .integer()
        .is_some_and(|size| is_fixed || Some(size) < instance.at("volume.size").integer())
    {
        return Err(Status::invalid_argument("only a block volume changes its size, and only to grow"));
    }
    carry(request, instance, &steps);
    instance.set("node_type", instance.get("node_type").text().to_lowercase());
    Ok(())
}

fn allowing(rule: &Value) -> Value {
    rule.clone().with("action", "allow").with("direction", "inbound").with("protocol", "tcp")
}

/// Every user has one for every database.
fn privileges(store: &mut Store, request: &Value) -> Result<Vec<Value>> {
    store.picked(INSTANCE, request)?;
    let sought = |method: &str, filter: &str| -> Result<Vec<Value>> {
        let mut all = store.all_of(method)?;
        all.retain(|found| found.at("$scope.instance_id") == request.get("instance_id"));
        all.retain(|found| request.get(filter).is_null() || request.get(filter) == found.get("name"));
        Ok(all)
    };
    let (users, databases) =
        (sought("rdb.DeleteUser", "user_name")?, sought("rdb.DeleteDatabase", "database_name")?);
    Ok(users
        .iter()
        .flat_map(|user| databases.iter().map(|database| privilege(user, database.get("name"))))
        .collect())
}

fn privilege(user: &Value, database: &Value) -> Value {
    let mut privilege = Value::object([
        ("user_name", user.get("name").clone()),
        ("database_name", database.clone()),
        ("permission", user.get("$grants").get(database.text()).clone()),
    ]);
    fill(&mut privilege, "permission", "none");
    privilege
}

fn add_endpoints(store: &mut Store, owner: &mut Value, specs: &[Value]) -> Result<()> {
    for spec in specs {
        store.check_references(spec)?;
        let mut endpoint = spec.clone().with("id", store.new_id()).with("port", 5432);
        let mut network = endpoint.remove_at("private_network");
        if network.is_null() {
            endpoint.set("ip", public_ip(store));
        } else {
            let (region, is_static) =
                (owner.get("region").text(), network.remove_at("ipam_config").is_null());
            if !is_static {
                let address = lease(store, region, network.get("private_network_id"), "rdb_instance", owner)?;
                network.set("service_ip", address);
            }
            network.set("provisioning_mode", if is_static { "static" } else { "ipam" });
            endpoint.set("ip", without_prefix(network.get("service_ip")));
            endpoint.set("private_network", network.with("zone", format!("{region}-1")));
        }
        owner.slot("endpoints").push(endpoint);
    }
    Ok(())
}

fn delete_endpoint(store: &mut Store, request: &Value) -> Result<Value> {
    let is_it = |endpoint: &&Value| endpoint.get("id") == request.get("endpoint_id");
    for (get, field) in [(INSTANCE, "instance_id"), (REPLICA, "read_replica_id")] {
        for owner in store.all_of(get)? {
            let Some(endpoint) = owner.get("endpoints").items().iter().find(is_it) else { continue };
            let kept: Value = owner.get("endpoints").items().iter().filter(|other| !is_it(other)).collect();
            store.picked(get, &request.clone().with(field, owner.get("id")))?.set("endpoints", kept);
            if !endpoint.get("private_network").is_null() {
                ipam::detach(store, owner.get("id"), endpoint.at("private_network.private_network_id"))?;
            }
            return Ok(Value::empty_object());
        }
    }
    Err(Status::not_found(format!("endpoint {} not found", request.get("endpoint_id"))))
}
