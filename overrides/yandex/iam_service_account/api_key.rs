//! An API key is nothing but its secret.

#[path = "key/lockbox.rs"]
mod lockbox;
#[path = "key/secret.rs"]
mod secret;

use std::collections::BTreeSet;

use provgen_runtime::hooks::*;

use super::msg::create_api_key_response as reply;
use super::{api, attr};

static KIND: secret::Kind = secret::Kind {
    create: &api::api_key_service::CREATE,
    reply: (reply::API_KEY, reply::SECRET),
    plain: &attr::SECRET_KEY,
    encrypted: &attr::ENCRYPTED_SECRET_KEY,
    entry: &attr::output_to_lockbox::ENTRY_FOR_SECRET_KEY,
    other_entries: &[],
};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    secret::validate(config, diagnostics);
}

/// The server keeps scopes as a set, though configurations list them.
pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    attr::SCOPES
        .is(attribute)
        .then(|| BTreeSet::from_iter(left.items()) == BTreeSet::from_iter(right.items()))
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
