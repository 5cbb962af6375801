//! The products around compute: access, networking, Kubernetes and managed services.

#[path = "services/filling.rs"]
mod filling;
#[path = "services/links.rs"]
mod links;

use provgen_emulator::hooks::*;

const CONTRACT_NUMBER: i64 = 31_000_001;

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    if let Some(answer) = links::answer(store, method, request)? {
        return Ok(answer);
    }
    match method.name.as_str() {
        "ContractsGet" => {
            let properties = Value::object([("contractNumber", CONTRACT_NUMBER.into())]);
            Ok(listing([Value::object([("properties", properties)])]))
        }
        "RegistriesTokensPost" => {
            let mut token = filling::write(store, method, request)?;
            *token.slot_at("properties.credentials.password") = store.new_id().into();
            Ok(token)
        }
        _ if method.mutating && !method.name.ends_with("Delete") => filling::write(store, method, request),
        _ => store.standard(method, request),
    }
}

fn listing(items: impl IntoIterator<Item = Value>) -> Value {
    Value::object([("items", items.into_iter().collect())])
}
