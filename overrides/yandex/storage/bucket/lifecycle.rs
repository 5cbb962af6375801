//! Lifecycle rules name days, where the API has instants, and may have a `prefix` outside their filter.

use provgen_runtime::hooks::*;

use super::attr::LIFECYCLE_RULE;
use super::attr::lifecycle_rule::{EXPIRATION, FILTER, PREFIX, TRANSITION, expiration, filter, transition};
use super::is_given;

const MIDNIGHT: &str = "T00:00:00Z";

pub fn problem(config: &Value) -> Option<String> {
    let has_both = |rule: &Value| is_given(PREFIX.value(rule)) && is_given(FILTER.value(rule));
    LIFECYCLE_RULE
        .get(config)
        .iter()
        .any(has_both)
        .then(|| "A `lifecycle_rule` takes `prefix` or `filter`, not both".to_owned())
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    (expiration::DATE.is(attribute) || transition::DATE.is(attribute))
        .then(|| day(left.text()) == day(right.text()))
}

pub fn encode(state: &mut Value) {
    for rule in LIFECYCLE_RULE.get_mut(state) {
        respell_dates(
            rule,
            |date| if date.contains('T') { date.to_owned() } else { format!("{date}{MIDNIGHT}") },
        );
        if is_given(PREFIX.value(rule)) {
            FILTER.set(rule, Value::object([(filter::PREFIX.name(), PREFIX.sent(rule))]));
            PREFIX.set(rule, Value::Null);
        }
    }
}

pub fn decode(expected: &Value, state: &mut Value) {
    let written = LIFECYCLE_RULE.get(expected);
    for (position, rule) in LIFECYCLE_RULE.get_mut(state).iter_mut().enumerate() {
        respell_dates(rule, |date| day(date).to_owned());
        if written.get(position).is_some_and(|written| is_given(PREFIX.value(written))) {
            let prefix = rule.slot(FILTER.name()).remove_at(filter::PREFIX.name());
            PREFIX.set(rule, prefix);
        }
    }
}

/// Whether the plan only moves a prefix into or out of its filter, as it may after an import.
pub fn is_only_respelt(job: &Job<'_>) -> bool {
    let [prior, planned] = [job.prior, job.planned].map(|state| {
        let mut state = state.clone();
        encode(&mut state);
        LIFECYCLE_RULE.get(&state).to_vec()
    });
    prior.len() == planned.len()
        && planned
            .iter()
            .zip(&prior)
            .all(|(new, old)| new.is_wholly_known() && job.fits(&LIFECYCLE_RULE, new, old))
}

fn respell_dates(rule: &mut Value, respell: fn(&str) -> String) {
    let respell_in = |holder: &mut Value, date: &Handle<String>| {
        if !date.get(holder).is_empty() {
            date.set(holder, respell(date.get(holder)));
        }
    };
    rule.get_mut(EXPIRATION.name()).into_iter().for_each(|holder| respell_in(holder, &expiration::DATE));
    TRANSITION.get_mut(rule).iter_mut().for_each(|holder| respell_in(holder, &transition::DATE));
}

fn day(date: &str) -> &str {
    date.strip_suffix(MIDNIGHT).unwrap_or(date)
}
