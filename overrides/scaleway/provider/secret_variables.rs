//! The secret environment variables of containers, functions and their namespaces.

use provgen_runtime::hooks::*;

/// The standard update, for the Functions API. That merges variables, and deletes each that has no value.
pub async fn update(job: &Job<'_>, method: &'static Method, secrets: &Handle<Object>) -> Result<()> {
    let Some(mut request) = job.update_request() else { return Ok(()) };
    for (key, _) in secrets.value(job.prior).entries() {
        if secrets.value(job.planned).get(key).is_null() {
            request.slot(secrets.name()).push(Value::object([("key", key.as_str().into())]));
        }
    }
    job.call(method, request).await.map(drop)
}

/// The official provider stores hashes, which would differ from any configuration.
pub fn forget_hashes(state: &mut Value, version: i64, secrets: &Handle<Object>) {
    if version < 1000 {
        secrets.set(state, Value::Null);
    }
}
