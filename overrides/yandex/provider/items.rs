//! Items of a list that the API changes by additions and removals.

use provgen_runtime::hooks::*;

/// Adding an item that is there would succeed, so a create looks before it claims one.
pub async fn claim_new(job: &Job<'_>) -> Result<()> {
    let resource = job.resource;
    let (keys, parents): (Vec<_>, Vec<_>) = resource.id.iter().partition(|part| part.is_key);
    let planned = |argument: Option<&str>| job.planned.get(argument.unwrap_or_default());
    let request = Value::object(parents.iter().map(|part| (part.field, planned(part.argument).clone())));
    let listed = job.client.list(resource.get, &request, resource.read_through.unwrap_or_default()).await?;
    if listed.iter().any(|item| keys.iter().all(|key| item.get(key.field) == planned(key.argument))) {
        return Err(exists(
            &resource.id_of_new(job.planned, Value::NULL, Value::NULL, Value::NULL).unwrap_or_default(),
        ));
    }
    job.claim_object(Value::NULL);
    Ok(())
}

/// The item's own fields, as far as its id holds them.
pub fn keys(job: &Job<'_>) -> Result<Value> {
    let picked = job.id_fields()?;
    let keys = job.resource.id.iter().filter(|part| part.is_key);
    Ok(Value::object(keys.map(|key| (key.field, picked.get(key.field).clone()))))
}

/// Sends one addition or removal, in the request's list of them.
pub async fn send(job: &Job<'_>, method: &'static Method, list: &str, delta: Value) -> Result<()> {
    job.call(method, Value::object([(list, Value::List(vec![delta]))])).await.map(drop)
}

pub fn exists(import_id: &str) -> Error {
    Error::new(ErrorKind::AlreadyExists, format!("it exists already. Its import id is {import_id}."))
}
