//! A user's password is a Secret with the user's name, in which the server replaces it with a hash.

use provgen_runtime::hooks::base64::prelude::{BASE64_STANDARD, Engine};
use provgen_runtime::hooks::*;

use super::api::{CREATE_SECRET, DELETE_SECRET, UPDATE_SECRET};
use super::attr::PASSWORD;
use super::msg::secret_create_request::{CLUSTER_ID, DATA, NAME, NAMESPACE};

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(job.create_request()).await?;
    write_password(job).await
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    if job.changed(&PASSWORD) { write_password(job).await } else { Ok(()) }
}

/// The Secret goes first, so that no failure leaves it without a user in the state.
pub async fn delete(job: &Job<'_>) -> Result<()> {
    match job.client.call(&DELETE_SECRET, &secret(job)).await {
        Err(error) if error.kind != ErrorKind::NotFound => Err(error),
        _ => job.delete().await,
    }
}

fn secret(job: &Job<'_>) -> Value {
    Value::object([
        (CLUSTER_ID, "local".into()),
        (NAMESPACE, "cattle-local-user-passwords".into()),
        (NAME, job.id().unwrap_or_default().into()),
    ])
}

async fn write_password(job: &Job<'_>) -> Result<()> {
    let password = BASE64_STANDARD.encode(PASSWORD.get(job.planned));
    if password.is_empty() {
        return Ok(());
    }
    job.client.session.keep_secret(&password);
    let request = secret(job).with(DATA, Value::object([(PASSWORD.name(), password.into())]));
    match job.client.call(&UPDATE_SECRET, &request).await {
        Err(error) if error.kind == ErrorKind::NotFound => {
            job.client.call(&CREATE_SECRET, &request).await.map(drop)
        }
        written => written.map(drop),
    }
}
