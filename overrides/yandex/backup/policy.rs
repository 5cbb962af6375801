//! A policy's times are written as text, where the API has messages.

#[path = "policy/times.rs"]
mod times;

use provgen_runtime::hooks::*;

use super::api::policy_service::UPDATE;
use super::attr::retention::{AFTER_BACKUP, RULES, rules};
use super::attr::scheduling::{BACKUP_SETS, EXECUTE_BY_INTERVAL, EXECUTE_BY_TIME, backup_sets};
use super::attr::{RETENTION, SCHEDULING};
use super::msg::policy::SETTINGS;
use super::msg::policy_settings::PERFORMANCE_WINDOW;
use super::msg::policy_settings_scheduling_backup_set_type::TYPE_AUTO;

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let mut refuse = |name: &'static str, problem: &str| {
        diagnostics.error(&Path::of(name), format!("Invalid {name}"), problem.to_owned());
    };
    let has_one = |object: &Value, names: [&str; 2]| {
        !object.is_wholly_known() || names.iter().filter(|name| !object.get(name).is_empty()).count() == 1
    };
    let limits = [rules::MAX_AGE.name(), rules::MAX_COUNT.name()];
    if !RULES.get(RETENTION.value(config)).iter().all(|rule| has_one(rule, limits)) {
        refuse(RETENTION.name(), "Each rule takes exactly one of `max_age` and `max_count`.");
    }
    let mut sent = config.clone();
    lower_short_forms(&mut sent);
    let scheduling = SCHEDULING.value(&sent);
    let (sets, ways) = (BACKUP_SETS.get(scheduling), [EXECUTE_BY_INTERVAL.name(), EXECUTE_BY_TIME.name()]);
    if sets.is_empty() && !scheduling.is_null() && scheduling.is_wholly_known() {
        refuse(SCHEDULING.name(), "It needs at least one of `backup_sets`.");
    }
    if !sets.iter().all(|set| has_one(set, ways)) {
        refuse(
            SCHEDULING.name(),
            "Each backup set takes exactly one of `execute_by_interval` and `execute_by_time`.",
        );
    }
    for (name, problem) in times::problems(&mut sent) {
        refuse(name, &problem);
    }
}

pub fn encode(state: &mut Value) {
    turn_retention(state);
    lower_short_forms(state);
}

/// A schedule written without `backup_sets` is one more of them.
fn lower_short_forms(state: &mut Value) {
    let Some(scheduling) = state.get_mut(SCHEDULING.name()) else { return };
    for name in [EXECUTE_BY_INTERVAL.name(), EXECUTE_BY_TIME.name()] {
        if !scheduling.get(name).is_empty() && !BACKUP_SETS.value(scheduling).is_unknown() {
            let set = Value::object([(name, scheduling.remove_at(name))]);
            scheduling.slot(BACKUP_SETS.name()).push(set.with(backup_sets::TYPE.name(), TYPE_AUTO));
        }
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(with_times(job, job.create_request())).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut policy = job.fetch().await?;
    let mut state = job.decode(&policy);
    job.fill_from_id(&mut state)?;
    times::read(policy.slot(SETTINGS), &mut state);
    turn_retention(&mut state);
    if let Some(scheduling) = state.get_mut(SCHEDULING.name()) {
        lift_short_forms(SCHEDULING.value(job.expected()), scheduling);
    }
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let Some(request) = job.update_request().filter(|_| !is_respelling(job)) else { return Ok(()) };
    job.call(&UPDATE, with_times(job, request)).await.map(drop)
}

/// Whether a schedule only moves into `backup_sets` or out of them, as after an import.
fn is_respelling(job: &Job<'_>) -> bool {
    let [before, after] = [job.prior, job.planned].map(|state| {
        let mut state = state.clone();
        encode(&mut state);
        let mut scheduling = essence(SCHEDULING.value(&state));
        BACKUP_SETS.get_mut(&mut scheduling).sort();
        scheduling
    });
    before == after && job.changed_paths().all(|path| SCHEDULING.covers(path))
}

/// A value without its empty members.
fn essence(value: &Value) -> Value {
    match value {
        Value::Map(_) => {
            let present = value.entries().filter(|(_, member)| !member.is_empty());
            Value::object(present.map(|(name, member)| (name.as_str(), essence(member))))
        }
        Value::List(_) => value.map_elements(essence),
        scalar => scalar.clone(),
    }
}

fn with_times(job: &Job<'_>, mut request: Value) -> Value {
    let mut planned = job.planned.clone();
    lower_short_forms(&mut planned);
    let settings = request.slot(SETTINGS);
    times::write(&mut planned, settings);
    // The API requires this message even when it holds nothing.
    if settings.get(PERFORMANCE_WINDOW).is_null() {
        settings.set(PERFORMANCE_WINDOW, Value::empty_object());
    }
    request
}

/// The API says `before_backup`.
fn turn_retention(state: &mut Value) {
    let retention = state.get_mut(RETENTION.name());
    if let Some(Value::Bool(flag)) = retention.and_then(|retention| retention.get_mut(AFTER_BACKUP.name())) {
        *flag = !*flag;
    }
}

/// A backup set that was written without its block reads back so. Such sets are sent last.
fn lift_short_forms(written: &Value, scheduling: &mut Value) {
    for name in [EXECUTE_BY_TIME.name(), EXECUTE_BY_INTERVAL.name()] {
        let mut sets = BACKUP_SETS.get(scheduling).to_vec();
        let found = sets.iter().rposition(|set| !set.get(name).is_empty());
        if let Some(position) = found.filter(|_| !written.get(name).is_empty()) {
            scheduling.set(name, sets.remove(position).get(name));
            BACKUP_SETS.set(scheduling, Value::List(sets));
        }
    }
}
