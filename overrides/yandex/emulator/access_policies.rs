//! The access policies of organizations, clouds and folders.

use provgen_emulator::hooks::*;

use super::remove_item;

const TEMPLATE: &str = "access_policy_template_id";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let (target, binding) = (request.get("resource_id").text(), request.get("access_policy_binding"));
    if store.was_deleted(target) {
        return Err(Status::not_found(format!("{target} not found")));
    }
    let key = format!("access policies of {target}");
    let template = if binding.is_null() { request } else { binding }.get(TEMPLATE);
    let mut others = store.note(&key).clone();
    let found = remove_item(&mut others, "access policy binding", |other| other.get(TEMPLATE) == template);
    match method.name.as_str() {
        "ListAccessPolicyBindings" => {
            return store.page(method, request, "access_policy_bindings", others.items().iter());
        }
        "BindAccessPolicy" if found.is_ok() => {
            return Err(Status::already_exists(format!("{template} is bound")));
        }
        "BindAccessPolicy" => {}
        _ => drop(found?),
    }
    if !binding.is_null() {
        others.push(binding.clone());
    }
    *store.note(&key) = others;
    Ok(Value::Null)
}
