//! The keys whose secret is plain text, and versions of Lockbox secrets.

use provgen_emulator::hooks::*;

use super::save;

pub const API_KEYS: &str = "yandex.cloud.iam.v1.ApiKeyService";
pub const ACCESS_KEYS: &str = "yandex.cloud.iam.v1.awscompatibility.AccessKeyService";
pub const LOCKBOX: &str = "yandex.cloud.lockbox.v1.SecretService";
pub const PAYLOADS: &str = "yandex.cloud.lockbox.v1.PayloadService";

/// A Lockbox secret is taken on trust, like any object that was made elsewhere.
pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let version = |id: &str| format!("version {id} of {}", request.get("secret_id").text());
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
        (LOCKBOX, "AddVersion") => {
            let id = store.new_id();
            *store.note(&version(&id)) = request.get("payload_entries").clone();
            Ok(Value::object([("id", id.into())]))
        }
        (LOCKBOX, "ScheduleVersionDestruction") | (PAYLOADS, "Get") => {
            let (id, missing) = (request.get("version_id"), Status::not_found("there is no such version"));
            let stored = store.note(&version(id.text()));
            let entries = if method.mutating { std::mem::take(stored) } else { stored.clone() };
            let entries = Some(entries).filter(|entries| !entries.is_null()).ok_or(missing)?;
            Ok(Value::object([("id", id.clone()), ("version_id", id.clone()), ("entries", entries)]))
        }
        _ => store.standard(method, request),
    }
}
