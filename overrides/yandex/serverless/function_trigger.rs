//! The API keeps a trigger's action inside its source. Here they are side by side.

#[path = "function_trigger/action.rs"]
mod action;
#[path = "function_trigger/events.rs"]
mod events;

use provgen_runtime::hooks::*;

use super::api::trigger_service::UPDATE;
use super::attr::MAIL;
use super::attr::mail::{ATTACHMENTS_BUCKET_ID, SERVICE_ACCOUNT_ID};
use super::msg::create_trigger_request::{FOLDER_ID, RULE};
use super::{attr, msg};

static SOURCES: [&Handle<Object>; 9] = [
    &attr::CONTAINER_REGISTRY,
    &attr::DATA_STREAMS,
    &attr::IOT,
    &attr::LOG_GROUP,
    &attr::LOGGING,
    &MAIL,
    &attr::MESSAGE_QUEUE,
    &attr::OBJECT_STORAGE,
    &attr::TIMER,
];

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    if SOURCES.iter().all(|source| source.value(config).is_null()) {
        diagnostics.error(&Path::default(), "Invalid source", "Set one source of events, such as `timer`.");
    }
    let mail = MAIL.value(config);
    if !ATTACHMENTS_BUCKET_ID.value(mail).is_null() && SERVICE_ACCOUNT_ID.value(mail).is_null() {
        diagnostics.error(
            &Path::of(MAIL.name()),
            "Invalid bucket",
            "`attachments_bucket_id` needs `service_account_id`.",
        );
    }
    action::validate(config, diagnostics);
    events::validate(config, diagnostics);
}

/// A trigger keeps its kinds of source and of action for life.
pub fn decide(change: &Proposal) -> Option<Effect> {
    let mut names = change.path.names();
    let is_block = |name| name != attr::DLQ.name() && name != attr::LABELS.name();
    let block = names.next().filter(|name| is_block(*name))?;
    (change.prior.get(block).is_null() && matches!(change.config.get(block), Value::Map(_)))
        .then_some(Effect::Replace)
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(request(job)).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let trigger = job.fetch().await?;
    let mut state = job.decode(&trigger);
    job.fill_from_id(&mut state)?;
    let rule = trigger.get(msg::trigger::RULE);
    action::decode(rule, &mut state);
    events::decode(rule, &mut state);
    Ok(state)
}

/// The whole trigger goes with no mask, the one way in which its rule is known to change.
pub async fn update(job: &Job<'_>) -> Result<()> {
    let mut request = request(job);
    request.remove_at(FOLDER_ID);
    job.call(&UPDATE, request).await.map(drop)
}

fn request(job: &Job<'_>) -> Value {
    let mut request = job.create_request();
    action::encode(job.planned, request.slot(RULE));
    events::encode(job.planned, request.slot(RULE));
    request
}
