//! Encryption with a symmetric key. The ciphertext is only a text that no other call gives.

use provgen_emulator::hooks::*;

pub const SYMMETRIC: &str = "yandex.cloud.kms.v1.SymmetricCryptoService";
const KEYS: &str = "yandex.cloud.kms.v1.SymmetricKeyService";

pub fn encrypt(store: &mut Store, request: &Value) -> Result<Value> {
    let key = store.object(KEYS, request.get("key_id").text())?;
    if key.get("status").text() != "ACTIVE" {
        return Err(Status::failed_precondition("the key is not active"));
    }
    // An id has twenty letters and digits, and so is Base64 too.
    Ok(Value::object([("key_id", key.get("id").clone()), ("ciphertext", store.new_id().into())]))
}
