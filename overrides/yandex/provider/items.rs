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

/// A method that takes a list of additions and removals, and its names for their parts.
pub struct Deltas {
    pub method: &'static Method,
    pub list: &'static str,
    pub action: &'static str,
    pub item: &'static str,
    pub add: &'static str,
    pub remove: &'static str,
}

impl Deltas {
    pub async fn create(&self, job: &Job<'_>) -> Result<()> {
        claim_new(job).await?;
        self.send(job, self.add).await
    }

    pub async fn delete(&self, job: &Job<'_>) -> Result<()> {
        self.send(job, self.remove).await.map_err(Error::about_the_object)
    }

    async fn send(&self, job: &Job<'_>, action: &str) -> Result<()> {
        let delta = Value::object([(self.action, action.into()), (self.item, keys(job)?)]);
        job.call(self.method, Value::object([(self.list, Value::List(vec![delta]))])).await.map(drop)
    }
}

pub fn exists(import_id: &str) -> Error {
    Error::new(ErrorKind::AlreadyExists, format!("it exists already. Its import id is {import_id}."))
}
