//! Access bindings, which every service keeps alike.

use provgen_emulator::hooks::*;

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let target = request.get("resource_id").text();
    if store.was_deleted(target) {
        return Err(Status::not_found(format!("{target} not found")));
    }
    let key = format!("access bindings of {target}");
    let mut bindings = store.note(&key).items().to_vec();
    match method.name.as_str() {
        "ListAccessBindings" => return store.page(method, request, "access_bindings", bindings.iter().rev()),
        "SetAccessBindings" => bindings = request.get("access_bindings").items().to_vec(),
        _ => {
            for delta in request.get("access_binding_deltas").items() {
                let binding = delta.get("access_binding");
                bindings.retain(|present| present != binding);
                bindings.extend((delta.get("action").text() == "ADD").then(|| binding.clone()));
            }
        }
    }
    *store.note(&key) = Value::List(bindings);
    Ok(Value::Null)
}
