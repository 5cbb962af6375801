//! The version of a Lockbox secret that holds a key's secret.

use provgen_runtime::hooks::*;

use super::super::attr::output_to_lockbox::SECRET_ID;
use super::super::attr::{OUTPUT_TO_LOCKBOX, OUTPUT_TO_LOCKBOX_VERSION_ID};
use super::super::msg::get_payload_request as address;
use super::super::msg::payload_entry_change::{KEY, TEXT_VALUE};
use super::super::{api, msg};
use super::KIND;

/// Gives the new version's id.
pub async fn add(job: &Job<'_>, output: &Value, key: &Value, secret: &str) -> Result<Value> {
    let others = KIND.other_entries.iter().map(|(entry, attribute)| (*entry, attribute.get(key)));
    let entries = others
        .chain([(KIND.entry, secret)])
        .map(|(entry, text)| Value::object([(KEY, entry.sent(output)), (TEXT_VALUE, text.into())]));
    let request = Value::object([
        (msg::add_version_request::SECRET_ID, SECRET_ID.sent(output)),
        (msg::add_version_request::PAYLOAD_ENTRIES, entries.collect()),
    ]);
    Ok(job.client.call(&api::secret_service::ADD_VERSION, &request).await?.remove_at(msg::version::ID))
}

/// The secret, from the version in the prior state.
pub async fn fetch(job: &Job<'_>) -> Result<String> {
    let version = prior_version(job).ok_or_else(|| {
        Error::other("the secret is neither in the state nor in Lockbox, so it cannot move; replace the key")
    })?;
    let payload = job.client.call(&api::payload_service::GET, &version).await?;
    let name = KIND.entry.value(OUTPUT_TO_LOCKBOX.value(job.prior));
    let entry = payload.get(msg::payload::ENTRIES).items().iter().find(|entry| entry.get(KEY) == name);
    let entry = entry.ok_or_else(|| Error::other(format!("the Lockbox version has no entry {name}")))?;
    Ok(entry.get(TEXT_VALUE).text().to_owned())
}

/// Destroys the version in the prior state, if it is still active.
pub async fn destroy(job: &Job<'_>) -> Result<()> {
    let Some(version) = prior_version(job) else { return Ok(()) };
    match job.client.call(&api::secret_service::SCHEDULE_VERSION_DESTRUCTION, &version).await {
        // An earlier attempt may have come this far, and failed later.
        Err(error) if error.kind != ErrorKind::NotFound && is_active(job, &version).await.unwrap_or(true) => {
            Err(error)
        }
        _ => Ok(()),
    }
}

async fn is_active(job: &Job<'_>, version: &Value) -> Result<bool> {
    let request = Value::object([(address::SECRET_ID, version.get(address::SECRET_ID).clone())]);
    let listed = job
        .client
        .list(&api::secret_service::LIST_VERSIONS, &request, msg::list_versions_response::VERSIONS)
        .await?;
    Ok(listed.iter().any(|other| {
        other.get(msg::version::ID) == version.get(address::VERSION_ID)
            && other.get(msg::version::STATUS).text() == msg::version_status::ACTIVE
    }))
}

fn prior_version(job: &Job<'_>) -> Option<Value> {
    let version = OUTPUT_TO_LOCKBOX_VERSION_ID.sent(job.prior);
    let secret = SECRET_ID.sent(OUTPUT_TO_LOCKBOX.value(job.prior));
    (!version.is_null())
        .then(|| Value::object([(address::SECRET_ID, secret), (address::VERSION_ID, version)]))
}
