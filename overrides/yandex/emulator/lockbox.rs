//! Lockbox secrets and their versions.

use provgen_emulator::hooks::*;

pub const SECRETS: &str = "yandex.cloud.lockbox.v1.SecretService";
pub const PAYLOADS: &str = "yandex.cloud.lockbox.v1.PayloadService";
const ENTRIES: &str = "$entries";
const SPECIFICATION: &str = "password_payload_specification";

/// A secret that was made elsewhere is taken on trust.
pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let secret = request.get("secret_id").text();
    if store.was_deleted(secret) {
        return Err(Status::not_found(format!("Secret {secret} not found")));
    }
    match (method.service.as_str(), method.name.as_str()) {
        (SECRETS, "Get") => {
            Ok(store.standard(method, request)?.with("current_version", current(store, secret)))
        }
        (SECRETS, "AddVersion") => add_version(store, secret, request),
        (SECRETS, "ListVersions") => {
            let all = versions(store, secret).clone();
            store.page(method, request, "versions", all.items().iter())
        }
        (SECRETS, "ScheduleVersionDestruction") => {
            let version = active_version(store, secret, request.get("version_id"))?;
            version.set("status", "SCHEDULED_FOR_DESTRUCTION");
            Ok(version.clone())
        }
        (PAYLOADS, "Get") => {
            let mut id = request.get("version_id").clone();
            if id.is_empty() {
                id = current(store, secret).remove_at("id");
            }
            let entries = active_version(store, secret, &id)?.get(ENTRIES).clone();
            Ok(Value::object([("version_id", id), ("entries", entries)]))
        }
        _ => store.standard(method, request),
    }
}

/// The request has only changes to the base version, and an empty value removes its key.
fn add_version(store: &mut Store, secret: &str, request: &Value) -> Result<Value> {
    let base = match request.get("base_version_id") {
        id if id.is_empty() => current(store, secret),
        id => active_version(store, secret, id)?.clone(),
    };
    let is_active = base.get("status").text() == "ACTIVE";
    let mut entries = if is_active { base.get(ENTRIES).items().to_vec() } else { Vec::new() };
    let mut changes = request.get("payload_entries").items().to_vec();
    let specification = store.find(SECRETS, secret).map_or(Value::Null, |it| it.get(SPECIFICATION).clone());
    if !specification.is_null() {
        let length = specification.get("length").bare().parse().unwrap_or(36);
        let password: String = store.new_id().chars().rev().cycle().take(length).collect();
        let key = specification.get("password_key").clone();
        changes.push(Value::object([("key", key), ("text_value", password.into())]));
    }
    for change in changes {
        entries.retain(|entry| entry.get("key") != change.get("key"));
        let has_value = !change.get("text_value").is_empty() || !change.get("binary_value").is_empty();
        entries.extend(has_value.then_some(change));
    }
    let id = store.new_id();
    let version = Value::object([
        ("id", id.as_str().into()),
        ("secret_id", secret.into()),
        ("created_at", store.now()),
        ("description", request.get("description").clone()),
        ("status", "ACTIVE".into()),
        ("payload_entry_keys", entries.iter().map(|entry| entry.get("key")).collect()),
        (ENTRIES, Value::List(entries)),
    ]);
    versions(store, secret).push(version.clone());
    // The operation's metadata names it so.
    Ok(version.with("version_id", id))
}

fn versions<'a>(store: &'a mut Store, secret: &str) -> &'a mut Value {
    store.note(&format!("versions of {secret}"))
}

fn current(store: &mut Store, secret: &str) -> Value {
    versions(store, secret).items().last().cloned().unwrap_or_default()
}

fn active_version<'a>(store: &'a mut Store, secret: &str, id: &Value) -> Result<&'a mut Value> {
    match versions(store, secret).items_mut().iter_mut().find(|version| version.get("id") == id) {
        Some(version) if version.get("status").text() == "ACTIVE" => Ok(version),
        Some(_) => Err(Status::failed_precondition("the version is not active")),
        None => Err(Status::not_found("there is no such version")),
    }
}
