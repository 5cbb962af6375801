//! Only a rule's description and labels can be edited. Any other change swaps it for a new one, in one call.

#[path = "security_group/rule.rs"]
mod rule;

use provgen_runtime::hooks::*;

use super::api::security_group_service::{UPDATE_RULE, UPDATE_RULES};
use super::attr::*;
use super::msg::update_security_group_metadata::ADDED_RULE_IDS;
use super::msg::update_security_group_rules_request::{ADDITION_RULE_SPECS, DELETION_RULE_IDS};
use super::msg::{self, security_group_rule::SECURITY_GROUP_ID as TARGET};

/// The field that picks the group, which has the same name as that for a rule's target.
const GROUP: &str = msg::update_security_group_rules_request::SECURITY_GROUP_ID;

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    rule::same(attribute, left, right)
}

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    if let Some(problem) = rule::problem(config) {
        diagnostics.error(&Path::default(), "Invalid ports", problem);
    }
}

pub fn encode(state: &mut Value) {
    rule::encode(state);
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let started = job.client.start(&UPDATE_RULES, &addition(job)).await?;
    job.claim(&added_id(job, started.metadata())?);
    job.client.finish(started).await.map(drop)
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let found = job.fetch().await?;
    let mut state = job.decode(&found);
    job.fill_from_id(&mut state)?;
    SECURITY_GROUP_ID.set(&mut state, found.get(TARGET));
    rule::decode(&mut state, |rule| FROM_PORT.value(rule) == FROM_PORT.value(job.expected()));
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    if job.changed_paths().all(|path| DESCRIPTION.covers(path) || LABELS.covers(path)) {
        return edit(job).await;
    }
    let request = addition(job).with(DELETION_RULE_IDS, own_ids(job));
    let started = job.client.start(&UPDATE_RULES, &request).await?;
    let new = added_id(job, started.metadata())?;
    let finished = job.client.finish(started).await;
    // An operation that is no longer watched goes on, but one that has failed leaves the old rule.
    if finished.as_ref().err().is_none_or(|error| error.kind == ErrorKind::Abandoned) {
        job.reclaim(&new);
    }
    finished.map(drop)
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    job.fetch().await?;
    job.call(&UPDATE_RULES, Value::object([(DELETION_RULE_IDS, own_ids(job))])).await.map(drop)
}

async fn edit(job: &Job<'_>) -> Result<()> {
    use msg::update_security_group_rule_request as request;
    let fields = Value::object([
        (request::RULE_ID, ID.sent(job.prior)),
        (request::UPDATE_MASK, Value::from_iter([request::DESCRIPTION, request::LABELS])),
        (request::DESCRIPTION, DESCRIPTION.sent(job.planned)),
        (request::LABELS, LABELS.sent(job.planned)),
    ]);
    job.call(&UPDATE_RULE, fields).await.map(drop)
}

fn addition(job: &Job<'_>) -> Value {
    let mut spec = job.create_request();
    let group = spec.remove_at(GROUP);
    let target = SECURITY_GROUP_ID.sent(job.planned);
    let spec = if target.is_null() { spec } else { spec.with(TARGET, target) };
    Value::object([(GROUP, group), (ADDITION_RULE_SPECS, Value::List(vec![spec]))])
}

fn own_ids(job: &Job<'_>) -> Value {
    Value::from_iter([ID.value(job.prior)])
}

fn added_id(job: &Job<'_>, metadata: &Value) -> Result<String> {
    match metadata.get(ADDED_RULE_IDS).items() {
        [id] => Ok(format!("{}:{}", SECURITY_GROUP_BINDING.get(job.planned), id.text())),
        _ => Err(Error::new(ErrorKind::Unavailable, "the operation does not name the new rule")),
    }
}
