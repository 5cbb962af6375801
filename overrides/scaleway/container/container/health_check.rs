//! `health_check` is a liveness probe with no timeout, and with every member optional.

use provgen_runtime::hooks::*;

use super::super::attr::{HEALTH_CHECK, health_check as check, liveness_probe as probe};

// What the server gives a container that has no probe.
const FAILURE_THRESHOLD: i64 = 30;
const INTERVAL: &str = "10s";
const TIMEOUT: &str = "1s";

fn duration(value: &Value) -> Option<SignedDuration> {
    value.text().parse().ok()
}

pub fn validate(health_check: &Value, diagnostics: &mut Diagnostics) {
    if !check::INTERVAL.get(health_check).is_empty()
        && duration(check::INTERVAL.value(health_check)).is_none()
    {
        let path = Path::of(HEALTH_CHECK.name()).member(check::INTERVAL.name());
        diagnostics.error(&path, format!("Invalid {path}"), "It must be a duration, such as `10s`.");
    }
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    check::INTERVAL.is(attribute).then(|| duration(left) == duration(right))
}

pub fn as_probe(health_check: &Value) -> Value {
    if !matches!(health_check, Value::Map(_)) {
        return Value::Null;
    }
    let threshold = check::FAILURE_THRESHOLD.value(health_check).integer().unwrap_or(FAILURE_THRESHOLD);
    let interval =
        Some(check::INTERVAL.get(health_check)).filter(|text| !text.is_empty()).unwrap_or(INTERVAL);
    let timing = Value::object([
        (probe::FAILURE_THRESHOLD.name(), threshold.into()),
        (probe::INTERVAL.name(), interval.into()),
        (probe::TIMEOUT.name(), TIMEOUT.into()),
    ]);
    match check::HTTP.value(health_check) {
        http @ Value::Map(_) => timing.with(probe::HTTP.name(), http),
        _ => timing.with(probe::TCP.name(), true),
    }
}

pub fn from_probe(liveness_probe: &Value) -> Value {
    let mut health_check = liveness_probe.clone();
    health_check.remove_at(probe::TIMEOUT.name());
    health_check
}
