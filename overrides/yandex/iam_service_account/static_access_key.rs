//! A static key's secret is of no use without its public id, so both go to Lockbox.

#[path = "key/lockbox.rs"]
mod lockbox;
#[path = "key/secret.rs"]
mod secret;

use provgen_runtime::hooks::*;

use super::msg::create_access_key_response as reply;
use super::{api, attr};

static KIND: secret::Kind = secret::Kind {
    create: &api::access_key_service::CREATE,
    reply: (reply::ACCESS_KEY, reply::SECRET),
    plain: &attr::SECRET_KEY,
    encrypted: &attr::ENCRYPTED_SECRET_KEY,
    entry: &attr::output_to_lockbox::ENTRY_FOR_SECRET_KEY,
    other_entries: &[(&attr::output_to_lockbox::ENTRY_FOR_ACCESS_KEY, &attr::ACCESS_KEY)],
};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    secret::validate(config, diagnostics);
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    secret::create(job).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    secret::read(job).await
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    secret::update(job).await
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    secret::delete(job).await
}
