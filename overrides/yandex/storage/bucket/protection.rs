//! Versioning, object lock and encryption.

use provgen_runtime::hooks::*;

use super::attr::object_lock_configuration::rule::DEFAULT_RETENTION;
use super::attr::object_lock_configuration::rule::default_retention::{DAYS, MODE, YEARS};
use super::attr::object_lock_configuration::{OBJECT_LOCK_ENABLED, RULE as LOCK_RULE};
use super::attr::server_side_encryption_configuration::RULE as ENCRYPTION_RULE;
use super::attr::server_side_encryption_configuration::rule::APPLY_SERVER_SIDE_ENCRYPTION_BY_DEFAULT as BY_DEFAULT;
use super::attr::server_side_encryption_configuration::rule::apply_server_side_encryption_by_default::SSE_ALGORITHM;
use super::attr::versioning::ENABLED;
use super::attr::{
    OBJECT_LOCK_CONFIGURATION as LOCK, SERVER_SIDE_ENCRYPTION_CONFIGURATION as ENCRYPTION, VERSIONING,
};
use super::msg::object_lock_default_retention as retention;
use super::msg::object_lock_default_retention_mode::{MODE_COMPLIANCE, MODE_GOVERNANCE};
use super::msg::object_lock_object_lock_status::{OBJECT_LOCK_STATUS_DISABLED, OBJECT_LOCK_STATUS_ENABLED};
use super::msg::versioning::{VERSIONING_ENABLED, VERSIONING_SUSPENDED};
use super::{Setting, from_api, msg, to_api, unlisted};

const LOCKED: &str = "Enabled";
const ALGORITHM: &str = "aws:kms";
const MODES: [(&str, &str); 2] = [("GOVERNANCE", MODE_GOVERNANCE), ("COMPLIANCE", MODE_COMPLIANCE)];

pub fn problem(config: &Value) -> Option<String> {
    let period = retention_in(config);
    if !period.is_null()
        && period.is_wholly_known()
        && DAYS.value(period).is_empty() == YEARS.value(period).is_empty()
    {
        return Some("`default_retention` takes exactly one of `days` and `years`".to_owned());
    }
    unlisted("object_lock_enabled", OBJECT_LOCK_ENABLED.value(LOCK.value(config)), [LOCKED])
        .or_else(|| unlisted("default_retention.mode", MODE.value(period), MODES.map(|(name, _)| name)))
        .or_else(|| unlisted("sse_algorithm", SSE_ALGORITHM.value(key_in(config)), [ALGORITHM]))
}

/// Versioning that has been on can only be suspended.
pub fn versioning() -> Setting {
    Setting {
        field: msg::bucket::VERSIONING,
        attributes: vec![VERSIONING.name()],
        write: |planned| {
            if ENABLED.get(VERSIONING.value(planned)) { VERSIONING_ENABLED } else { VERSIONING_SUSPENDED }
                .into()
        },
        read: |status, state| {
            VERSIONING.set(state, holding(&ENABLED, (status.text() == VERSIONING_ENABLED).into()))
        },
    }
}

pub fn lock() -> Setting {
    Setting {
        field: msg::bucket::OBJECT_LOCK,
        attributes: vec![LOCK.name()],
        write: write_lock,
        read: read_lock,
    }
}

/// The members of a rule have the same names in both shapes.
pub fn encryption() -> Setting {
    Setting {
        field: msg::bucket::ENCRYPTION,
        attributes: vec![ENCRYPTION.name()],
        write: |planned| {
            let rules = Some(key_in(planned)).filter(|rule| !rule.is_null());
            Value::object([(msg::encryption::RULES, rules.into_iter().collect())])
        },
        read: |encryption, state| {
            if let Some(rule) = encryption.get(msg::encryption::RULES).items().first() {
                ENCRYPTION.set(state, holding(&ENCRYPTION_RULE, holding(&BY_DEFAULT, rule.clone())));
            }
        },
    }
}

fn write_lock(planned: &Value) -> Value {
    let status =
        if LOCK.value(planned).is_null() { OBJECT_LOCK_STATUS_DISABLED } else { OBJECT_LOCK_STATUS_ENABLED };
    let (lock, period) = (Value::object([(msg::object_lock::STATUS, status.into())]), retention_in(planned));
    let Some(mode) = to_api(&MODES, MODE.get(period)) else { return lock };
    let length = match DAYS.sent(period) {
        Value::Null => (retention::YEARS, YEARS.sent(period)),
        days => (retention::DAYS, days),
    };
    lock.with(msg::object_lock::DEFAULT_RETENTION, Value::object([(retention::MODE, mode.into()), length]))
}

fn read_lock(lock: &Value, state: &mut Value) {
    if lock.get(msg::object_lock::STATUS).text() != OBJECT_LOCK_STATUS_ENABLED {
        return;
    }
    let (mut shown, found) =
        (holding(&OBJECT_LOCK_ENABLED, LOCKED.into()), lock.get(msg::object_lock::DEFAULT_RETENTION));
    if let Some(mode) = from_api(&MODES, found.get(retention::MODE).text()) {
        let mut period = holding(&MODE, mode.into());
        DAYS.set(&mut period, found.get(retention::DAYS));
        YEARS.set(&mut period, found.get(retention::YEARS));
        LOCK_RULE.set(&mut shown, holding(&DEFAULT_RETENTION, period));
    }
    LOCK.set(state, shown);
}

fn retention_in(state: &Value) -> &Value {
    DEFAULT_RETENTION.value(LOCK_RULE.value(LOCK.value(state)))
}

fn key_in(state: &Value) -> &Value {
    BY_DEFAULT.value(ENCRYPTION_RULE.value(ENCRYPTION.value(state)))
}

fn holding<T>(member: &Handle<T>, value: Value) -> Value {
    Value::object([(member.name(), value)])
}
