//! The rules alone, of a group that is managed elsewhere.

use provgen_runtime::hooks::*;

use super::{api, attr, msg};

#[path = "security_group/rules.rs"]
mod rules;

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    rules::same(attribute, left, right)
}

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    rules::validate(config, diagnostics);
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let mut request = job.create_request();
    rules::request(job.planned).entries().for_each(|(field, value)| request.set(field, value));
    job.create(request).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = Value::empty_object();
    job.fill_from_id(&mut state)?;
    rules::read_into(job, &mut state).await.map_err(Error::about_the_object)?;
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    rules::update(job).await
}
