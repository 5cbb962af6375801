//! `deletion_protection` is text, as it has a third value that leaves the choice to the cluster.

use provgen_runtime::hooks::*;

use super::api::database_service;
use super::attr::DELETION_PROTECTION;
use super::msg::{create_database_request::DATABASE_SPEC, database};
use crate::hooks::mdb;

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    mdb::validate_flag(DELETION_PROTECTION.get(config), &Path::of(DELETION_PROTECTION.name()), diagnostics);
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let mut request = job.create_request();
    request.slot(DATABASE_SPEC).set(database::DELETION_PROTECTION, protection(job.planned));
    job.create(request).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let message = job.fetch().await?;
    let mut state = job.decode(&message);
    job.fill_from_id(&mut state)?;
    DELETION_PROTECTION.set(&mut state, mdb::flag_text(message.get(database::DELETION_PROTECTION)));
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    let [before, after] = [job.prior, job.planned]
        .map(|state| Value::object([(database::DELETION_PROTECTION, protection(state))]));
    mdb::update(job, &database_service::UPDATE, mdb::with_differences(Value::Null, &before, &after)).await
}

fn protection(state: &Value) -> Value {
    mdb::flag(DELETION_PROTECTION.get(state))
}
