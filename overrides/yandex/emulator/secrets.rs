//! The keys whose secret is plain text.

use provgen_emulator::hooks::*;

use super::save;

pub const API_KEYS: &str = "yandex.cloud.iam.v1.ApiKeyService";
pub const ACCESS_KEYS: &str = "yandex.cloud.iam.v1.awscompatibility.AccessKeyService";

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
        _ => store.standard(method, request),
    }
}
