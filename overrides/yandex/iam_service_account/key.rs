//! An authorized key's secret is its private half.

#[path = "key/lockbox.rs"]
mod lockbox;
#[path = "key/secret.rs"]
mod secret;

use provgen_runtime::hooks::*;

use super::msg::create_key_response as reply;
use super::{api, attr};

static KIND: secret::Kind = secret::Kind {
    create: &api::key_service::CREATE,
    reply: (reply::KEY, reply::PRIVATE_KEY),
    plain: &attr::PRIVATE_KEY,
    encrypted: &attr::ENCRYPTED_PRIVATE_KEY,
    entry: &attr::output_to_lockbox::ENTRY_FOR_PRIVATE_KEY,
    other_entries: &[],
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
