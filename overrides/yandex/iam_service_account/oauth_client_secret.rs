//! An OAuth client's secret goes wherever a key's may.

#[path = "key/lockbox.rs"]
mod lockbox;
#[path = "key/secret.rs"]
mod secret;

use provgen_runtime::hooks::*;

use super::msg::create_o_auth_client_secret_response as reply;
use super::{api, attr};

static KIND: secret::Kind = secret::Kind {
    create: &api::o_auth_client_secret_service::CREATE,
    reply: (reply::OAUTH_CLIENT_SECRET, reply::SECRET_VALUE),
    plain: &attr::SECRET_VALUE,
    encrypted: &attr::ENCRYPTED_SECRET_VALUE,
    entry: &attr::output_to_lockbox::ENTRY_FOR_SECRET_VALUE,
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
