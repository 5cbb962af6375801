//! The API adds a version as changes to the current one, and the resource states its whole content.

#[path = "secret_version/command.rs"]
mod command;

use provgen_runtime::hooks::*;

use super::api::secret_service::{ADD_VERSION, GET, SCHEDULE_VERSION_DESTRUCTION};
use super::attr::entries::{COMMAND, KEY, TEXT_VALUE};
use super::attr::{DESCRIPTION, ENTRIES, SECRET_ID, STATUS};
use super::msg::{self, add_version_request as add, payload_entry_change as change, version};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let has_no_value = |entry: &Value| {
        let text = TEXT_VALUE.value(entry);
        !entry.is_unknown() && !text.is_unknown() && text.is_empty() && COMMAND.value(entry).is_null()
    };
    if ENTRIES.get(config).iter().any(has_no_value) {
        let detail = "Each entry needs a `command`, or a `text_value` that is not empty.";
        diagnostics.error(&Path::of(ENTRIES.name()), "Missing value", detail);
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let mut request = Value::object([(add::SECRET_ID, SECRET_ID.sent(job.planned))]);
    let secret = job.client.call(&GET, &request).await?;
    let current = secret.get(msg::secret::CURRENT_VERSION);
    let base = if current.get(version::STATUS).text() == msg::version_status::ACTIVE {
        current
    } else {
        Value::NULL
    };
    if secret.get(msg::secret::PASSWORD_PAYLOAD_SPECIFICATION).is_null() {
        request.set(add::PAYLOAD_ENTRIES, changes(job, base).await?);
    } else if !ENTRIES.get(job.planned).is_empty() {
        return Err(Error::other("a secret with a `password_payload_specification` takes no `entries`"));
    }
    request.set(add::BASE_VERSION_ID, base.get(version::ID));
    request.set(add::DESCRIPTION, DESCRIPTION.get(job.planned));
    let started = job.client.start(&ADD_VERSION, &request).await?;
    let id = started.metadata().get(msg::add_version_metadata::VERSION_ID);
    job.claim_object(&Value::object([(version::ID, id.clone())]));
    job.claim_object(&job.client.finish(started).await?);
    Ok(())
}

/// An empty text takes a key of the base version away.
async fn changes(job: &Job<'_>, base: &Value) -> Result<Value> {
    let to = |key: &Value, text: &str| {
        Value::object([(change::KEY, key.clone()), (change::TEXT_VALUE, text.into())])
    };
    let (entries, mut changes) = (ENTRIES.get(job.planned), Vec::new());
    for entry in entries {
        let key = KEY.value(entry);
        changes.push(match COMMAND.value(entry) {
            Value::Null => to(key, TEXT_VALUE.get(entry)),
            program => {
                let printed = command::output(&job.client, program).await;
                to(key, &printed.map_err(|error| error.during(format!("the command for {key}")))?)
            }
        });
    }
    let is_dropped = |key: &&Value| entries.iter().all(|entry| KEY.value(entry) != *key);
    changes.extend(
        base.get(version::PAYLOAD_ENTRY_KEYS).items().iter().filter(is_dropped).map(|key| to(key, "")),
    );
    Ok(Value::List(changes))
}

/// The server refuses to schedule a destruction twice.
pub async fn delete(job: &Job<'_>) -> Result<()> {
    use msg::schedule_version_destruction_request::VERSION_ID;
    if STATUS.get(&job.read().await?) == msg::version_status::ACTIVE {
        let request = Value::object([(VERSION_ID, job.id_fields()?.remove_at(version::ID))]);
        job.call(&SCHEDULE_VERSION_DESTRUCTION, request).await?;
    }
    Ok(())
}
