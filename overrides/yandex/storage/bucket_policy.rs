//! A bucket's policy, through S3.

use provgen_runtime::hooks::s3::{Request, Verb};
use provgen_runtime::hooks::*;

use super::attr::{BUCKET, POLICY};
use crate::hooks::storage;

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    storage::validate_keys(config, diagnostics);
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    if storage::exists(storage::own_bucket(job)?.send(request(Verb::Get)).await)? {
        return Err(Error::new(ErrorKind::AlreadyExists, "the bucket has a policy"));
    }
    job.claim(BUCKET.get(job.planned));
    update(job).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let reply = storage::own_bucket(job)?.send(request(Verb::Get)).await.map_err(Error::about_the_object)?;
    let mut state = Value::object([(POLICY.name(), reply.body.into())]);
    job.fill_from_id(&mut state)?;
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    storage::own_bucket(job)?.send(request(Verb::Put).body(POLICY.get(job.planned))).await.map(drop)
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    storage::own_bucket(job)?.send(request(Verb::Delete)).await.map(drop).map_err(Error::about_the_object)
}

fn request(verb: Verb) -> Request {
    Request::new(verb, "").part("policy")
}
