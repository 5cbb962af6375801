//! The keys whose secret is plain text, and versions of Lockbox secrets.

use provgen_emulator::hooks::*;

use super::save;

pub const API_KEYS: &str = "yandex.cloud.iam.v1.ApiKeyService";
pub const ACCESS_KEYS: &str = "yandex.cloud.iam.v1.awscompatibility.AccessKeyService";
pub const LOCKBOX: &str = "yandex.cloud.lockbox.v1.SecretService";
pub const PAYLOADS: &str = "yandex.cloud.lockbox.v1.PayloadService";
const ENTRIES: &str = "$entries";

/// A Lockbox secret is taken on trust, like any object that was made elsewhere.
pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match (method.service.as_str(), method.name.as_str()) {
        (API_KEYS, "Create") => {
            let secret = format!("AQVN{}{}", store.new_id(), store.new_id());
            let key = store
                .standard(method, request)?
                .with("masked_secret", format!("****{}", &secret[secret.len() - 6..]));
            Ok(Value::object([("api_key", save(store, API_KEYS, key)?), ("secret", secret.into())]))
        }
        (ACCESS_KEYS, "Create") => {
            let key = store.standard(method, request)?.with("key_id", format!("YCAJ{}", store.new_id()));
            let secret = format!("YCP{}{}", store.new_id(), store.new_id());
            Ok(Value::object([("access_key", save(store, ACCESS_KEYS, key)?), ("secret", secret.into())]))
        }
        (API_KEYS, "Get") => {
            let mut key = store.standard(method, request)?;
            key.slot("scopes").items_mut().sort_by(|left, right| right.cmp(left));
            Ok(key)
        }
        (LOCKBOX, "AddVersion") => {
            let version = Value::object([
                ("id", store.new_id().into()),
                ("status", "ACTIVE".into()),
                (ENTRIES, request.get("payload_entries").clone()),
            ]);
            versions(store, request).push(version.clone());
            Ok(version)
        }
        (LOCKBOX, "ListVersions") => {
            let all = versions(store, request).clone();
            store.page(method, request, "versions", all.items().iter())
        }
        (LOCKBOX, "ScheduleVersionDestruction") => {
            let version = active_version(store, request)?;
            version.set("status", "SCHEDULED_FOR_DESTRUCTION");
            Ok(version.clone())
        }
        (PAYLOADS, "Get") => {
            Ok(request.clone().with("entries", active_version(store, request)?.get(ENTRIES)))
        }
        _ => store.standard(method, request),
    }
}

fn versions<'a>(store: &'a mut Store, request: &Value) -> &'a mut Value {
    store.note(&format!("versions of {}", request.get("secret_id").text()))
}

fn active_version<'a>(store: &'a mut Store, request: &Value) -> Result<&'a mut Value> {
    let mut all = versions(store, request).items_mut().iter_mut();
    match all.find(|version| version.get("id") == request.get("version_id")) {
        Some(version) if version.get("status").text() == "ACTIVE" => Ok(version),
        Some(_) => Err(Status::failed_precondition("the version is not active")),
        None => Err(Status::not_found("there is no such version")),
    }
}
