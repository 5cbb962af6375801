//! The users, databases and topics of a managed database.

use provgen_emulator::hooks::*;

use super::clusters::{ENGINES, MONGODB, MYSQL, POSTGRESQL};
use super::{kafka, redis};

const USER: &str = "User";
const DATABASE: &str = "Database";
const TOPIC: &str = "Topic";
const KINDS: [&str; 3] = [USER, DATABASE, TOPIC];

pub fn keeps_them(service: &str) -> bool {
    ENGINES.iter().any(|engine| KINDS.iter().any(|kind| service == beside(engine, kind)))
}

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let (service, cluster_id) = (method.service.as_str(), request.get("cluster_id"));
    let cluster = store.object(&beside(service, "Cluster"), cluster_id.text())?.clone();
    let kind = KINDS.into_iter().find(|kind| service == beside(service, kind)).unwrap_or(USER);
    let noun = kind.to_lowercase();
    kafka::check_topic(&cluster, request.get("topic_spec"))?;
    let [users, databases] = [USER, DATABASE].map(|kind| all(store, service, kind, cluster_id));
    let name = request.get(&format!("{noun}_name"));
    match method.name.as_str() {
        "Create" => check_spec(request.get(&format!("{noun}_spec")), &users, &databases)?,
        "Update" => check_spec(request, &users, &databases)?,
        "Delete" => {
            if is_protected(service, store.object(service, &id(cluster_id, name))?, &cluster) {
                return Err(Status::failed_precondition(format!("the {noun} has deletion protection")));
            }
            if kind == USER && databases.iter().any(|database| database.get("owner") == name) {
                return Err(Status::failed_precondition("the user owns a database"));
            }
            if kind == DATABASE {
                follow_database(store, service, cluster_id, name, Value::NULL);
            }
            return store.standard(method, request);
        }
        _ => return store.standard(method, request),
    }
    let new_name = request.get("new_database_name");
    let is_renamed =
        request.get("update_mask").items().contains(&"new_database_name".into()) && new_name != name;
    if is_renamed && has(&databases, new_name) {
        return Err(Status::already_exists(format!("the database {new_name} already exists")));
    }
    let mut object = store.standard(method, request)?;
    if is_renamed {
        store.remove(service, &id(cluster_id, name));
        follow_database(store, service, cluster_id, name, new_name);
        object.set("name", new_name);
    }
    Ok(insert(store, service, kind, object))
}

/// Those that come with a new cluster may refer only to one another.
pub fn check_specs(request: &Value) -> Result<()> {
    let [users, databases] = ["user_specs", "database_specs"].map(|field| request.get(field).items());
    users.iter().chain(databases).try_for_each(|spec| check_spec(spec, users, databases))
}

pub fn insert_all(store: &mut Store, near: &str, cluster_id: &Value, request: &Value) {
    for (kind, field) in [(USER, "user_specs"), (DATABASE, "database_specs"), (TOPIC, "topic_specs")] {
        let message = format!("{}.{kind}", package(near));
        for spec in request.get(field).items() {
            let object = store.convert(spec, &format!("{message}Spec"), &message);
            insert(store, near, kind, object.with("cluster_id", cluster_id));
        }
    }
}

pub fn remove_all(store: &mut Store, near: &str, cluster_id: &Value) {
    for kind in KINDS {
        for object in all(store, near, kind, cluster_id) {
            store.remove(&beside(near, kind), &id(cluster_id, object.get("name")));
        }
    }
}

/// Kafka's and Redis's have no protection. The others may leave the choice to their cluster.
fn is_protected(near: &str, object: &Value, cluster: &Value) -> bool {
    let (own, inherited) = (object.get("deletion_protection"), cluster.get("deletion_protection").is_true());
    match object.get("deletion_protection_mode").text() {
        _ if package(near) == package(kafka::CLUSTERS) || package(near) == package(redis::CLUSTERS) => false,
        "DELETION_PROTECTION_MODE_ENABLED" => true,
        "DELETION_PROTECTION_MODE_INHERITED" => inherited,
        _ if package(near) == package(MYSQL) => false,
        _ => own.is_true() || own.is_null() && inherited,
    }
}

fn check_spec(spec: &Value, users: &[Value], databases: &[Value]) -> Result<()> {
    let mut permitted =
        spec.get("permissions").items().iter().map(|permission| permission.get("database_name"));
    match (permitted.find(|name| !name.is_null() && !has(databases, name)), spec.get("owner")) {
        (Some(name), _) => Err(Status::not_found(format!("the database {name} does not exist"))),
        (_, owner) if !owner.is_empty() && !has(users, owner) => {
            Err(Status::not_found(format!("the user {owner} does not exist")))
        }
        _ => Ok(()),
    }
}

/// Stores one, with the server's own values. A database's owner gets permission for it.
fn insert(store: &mut Store, near: &str, kind: &str, mut object: Value) -> Value {
    let (cluster_id, name) = (object.get("cluster_id").clone(), object.get("name").clone());
    match (beside(near, "Cluster").as_str(), kind) {
        (POSTGRESQL, USER) => {
            fill(&mut object, "conn_limit", 50);
            fill(&mut object, "auth_method", "AUTH_METHOD_PASSWORD");
            fill(&mut object, "user_password_encryption", "USER_PASSWORD_ENCRYPTION_SCRAM_SHA_256");
            fill(&mut object, "user_connection_manager.connection_id", store.new_id());
            for (path, usual) in
                [("login", Value::Bool(true)), ("settings.log_min_duration_statement", (-1).into())]
            {
                if object.at(path).is_null() {
                    *object.slot_at(path) = usual;
                }
            }
        }
        (POSTGRESQL, _) => {
            ["lc_collate", "lc_ctype"].iter().for_each(|field| fill(&mut object, field, "C"));
            let permission = Value::object([("database_name", name.clone())]);
            let owner = store.find(&beside(near, USER), &id(&cluster_id, object.get("owner")));
            if let Some(owner) = owner.filter(|owner| !owner.get("permissions").items().contains(&permission))
            {
                owner.slot("permissions").push(permission);
            }
        }
        (MYSQL, USER) => {
            fill(&mut object, "authentication_plugin", "CACHING_SHA2_PASSWORD");
            fill(&mut object, "connection_manager.connection_id", store.new_id());
        }
        (redis::CLUSTERS, USER) => redis::describe_user(&mut object),
        (MONGODB, USER) => fill(&mut object, "auth_type", "AUTH_TYPE_PASSWORD"),
        _ => {}
    }
    super::clickhouse::settle_child(store, &beside(near, kind), &mut object);
    store.insert(&beside(near, kind), &id(&cluster_id, &name), object.clone());
    object
}

/// Permissions take a database's new name, or with none go with it.
fn follow_database(store: &mut Store, near: &str, cluster_id: &Value, old: &Value, new: &Value) {
    for user in all(store, near, USER, cluster_id) {
        let followed = user.get("permissions").items().iter().filter_map(|permission| {
            if permission.get("database_name") != old {
                return Some(permission.clone());
            }
            (!new.is_null()).then(|| permission.clone().with("database_name", new))
        });
        let changed = user.clone().with("permissions", Value::from_iter(followed));
        store.insert(&beside(near, USER), &id(cluster_id, user.get("name")), changed);
    }
}

fn all(store: &Store, near: &str, kind: &str, cluster_id: &Value) -> Vec<Value> {
    store.all(&beside(near, kind)).filter(|object| object.get("cluster_id") == cluster_id).cloned().collect()
}

fn has(objects: &[Value], name: &Value) -> bool {
    objects.iter().any(|object| object.get("name") == name)
}

fn id(cluster_id: &Value, name: &Value) -> String {
    format!("{}:{}", cluster_id.text(), name.text())
}

/// The service for this kind of object, in the package of another.
fn beside(service: &str, kind: &str) -> String {
    format!("{}.{kind}Service", package(service))
}

fn package(service: &str) -> &str {
    service.rsplit_once('.').map_or("", |(package, _)| package)
}
