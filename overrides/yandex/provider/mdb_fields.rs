//! Requests of which the engine writes most fields, and a hook the rest.

use provgen_runtime::hooks::*;

use super::mdb;

const MASK: &str = "update_mask";

/// The request with these fields too, at any depth.
pub fn merged(request: Value, fields: &Value) -> Value {
    let Value::Map(members) = fields else { return fields.clone() };
    let start = if request.is_null() { Value::empty_object() } else { request };
    members.iter().filter(|(_, member)| !member.is_null()).fold(start, |mut request, (name, member)| {
        let inner = merged(request.remove_at(name), member);
        request.with(name, inner)
    })
}

/// Sets a field, and makes no message to hold nothing.
pub fn put(fields: &mut Value, path: &str, value: Value) {
    if !value.is_null() {
        *fields.slot_at(path) = value;
    }
}

/// Writes a block of the holder where its message has it.
pub fn put_block(job: &Job<'_>, fields: &mut Value, block: &Handle<Object>, holder: &Value) {
    if matches!(block.value(holder), Value::Map(_)) {
        put(fields, block.attribute().create.unwrap_or_default(), job.encode(block, block.value(holder)));
    }
}

/// The engine's update, with the fields in which the hook's two messages differ.
pub fn update_request(job: &Job<'_>, before: &Value, after: &Value) -> Value {
    let mut own = mdb::with_differences(Value::empty_object(), before, after);
    let paths = own.remove_at(MASK);
    let mut request = merged(job.update_request().unwrap_or_default(), &own);
    paths.items().iter().for_each(|path| request.slot(MASK).push(path.clone()));
    request
}

/// Sends the change of an attribute that has a method of its own.
pub async fn send_apart<T>(job: &Job<'_>, attribute: &Handle<T>, method: &'static Method) -> Result<()> {
    if job.changed(attribute) { mdb::send(job, method, job.whole_request(method)).await } else { Ok(()) }
}
