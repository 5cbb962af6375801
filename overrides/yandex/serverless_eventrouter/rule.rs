//! The API has one list of targets, of which each kind is an attribute here.

use provgen_runtime::hooks::*;

use super::api::rule_service::UPDATE;
use super::attr::function::BATCH_SETTINGS;
use super::attr::function::batch_settings::CUTOFF;
use super::attr::logging::{FOLDER_ID, LOG_GROUP_ID};
use super::attr::{CONTAINER, FUNCTION, GATEWAY_WEBSOCKET_BROADCAST, LOGGING, WORKFLOW, YDS, YMQ};
use super::msg::rule::TARGETS;
use super::msg::target;
use super::msg::update_rule_request::UPDATE_MASK;

const MAX_TARGETS: usize = 5;
static KINDS: [(&Handle<Items>, &str); 7] = [
    (&CONTAINER, target::CONTAINER),
    (&FUNCTION, target::FUNCTION),
    (&GATEWAY_WEBSOCKET_BROADCAST, target::GATEWAY_WS_BROADCAST),
    (&LOGGING, target::LOGGING),
    (&WORKFLOW, target::WORKFLOW),
    (&YDS, target::YDS),
    (&YMQ, target::YMQ),
];

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let count: usize = KINDS.iter().map(|(kind, _)| kind.get(config).len()).sum();
    let is_known = KINDS.iter().all(|(kind, _)| !kind.value(config).is_unknown());
    if is_known && !(1..=MAX_TARGETS).contains(&count) {
        diagnostics.error(&Path::default(), "Invalid targets", "A rule takes from 1 to 5 targets in all.");
    }
    if LOGGING.get(config).iter().any(|it| LOG_GROUP_ID.value(it).is_null() && FOLDER_ID.value(it).is_null())
    {
        diagnostics.error(&Path::of(LOGGING.name()), "Invalid target", "Set `log_group_id` or `folder_id`.");
    }
    for (kind, _) in KINDS {
        let cutoffs = kind.get(config).iter().map(|item| CUTOFF.value(BATCH_SETTINGS.value(item)));
        for cause in
            cutoffs.filter(|it| !it.text().is_empty()).filter_map(|it| Codec::Duration.encode(it).err())
        {
            diagnostics.error(&Path::of(kind.name()), "Invalid cutoff", cause);
        }
    }
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    let length = |text| Codec::Duration.encode(text).ok().filter(|_| attribute.name == CUTOFF.name());
    Some(length(left)? == length(right)?)
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(job.create_request().with(TARGETS, targets(job.planned))).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let rule = job.fetch().await?;
    let mut state = job.decode(&rule);
    job.fill_from_id(&mut state)?;
    for (kind, field) in KINDS {
        let found = rule.get(TARGETS).items().iter().map(|it| it.get(field)).filter(|it| !it.is_null());
        let items = found.map(|it| with_cutoff(it, |cutoff| Codec::Duration.decode(cutoff)));
        kind.set(&mut state, items.collect::<Value>());
    }
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let mut request = job.update_request().unwrap_or_else(Value::empty_object);
    if KINDS.iter().any(|(kind, _)| job.changed(kind)) {
        request.set(TARGETS, targets(job.planned));
        request.slot(UPDATE_MASK).push(TARGETS.into());
    }
    job.call(&UPDATE, request).await.map(drop)
}

fn targets(planned: &Value) -> Value {
    let encode = |item| with_cutoff(item, |cutoff| Codec::Duration.encode(cutoff).unwrap_or_default());
    let of_kinds = KINDS.iter().flat_map(|(kind, field)| {
        kind.get(planned).iter().map(move |item| Value::object([(*field, encode(item))]))
    });
    of_kinds.collect()
}

/// A block's members have the API's names, and only this one has another form there.
fn with_cutoff(target: &Value, convert: impl Fn(&Value) -> Value) -> Value {
    let mut target = target.without_unknowns();
    if let Some(batch) = target.get_mut(BATCH_SETTINGS.name()).filter(|batch| !batch.is_null()) {
        let cutoff = convert(CUTOFF.value(batch));
        CUTOFF.set(batch, cutoff);
    }
    target
}
