//! Rules change one at a time, so that the others keep their ids.

#[path = "security_group/rule.rs"]
mod rule;

use provgen_runtime::hooks::*;

// Ingress and egress rules have one shape, so these handles serve both.
use super::attr::ingress::{FROM_PORT, ID, PORT, PROTOCOL, TO_PORT};
use super::attr::{EGRESS, INGRESS};
use super::{api, msg};

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    rule::same(attribute, left, right)
}

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    for list in [&INGRESS, &EGRESS] {
        for problem in list.get(config).iter().filter_map(rule::problem) {
            diagnostics.error(&Path::of(list.name()), format!("Invalid {}", list.name()), problem);
        }
    }
}

pub fn encode(state: &mut Value) {
    for list in [&INGRESS, &EGRESS] {
        list.get_mut(state).iter_mut().filter(|rule| !rule.is_unknown()).for_each(rule::encode);
    }
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = job.read().await?;
    for list in [&INGRESS, &EGRESS] {
        let is_written =
            |rule: &Value| list.get(job.expected()).iter().any(|written| job.fits(list, written, rule));
        list.get_mut(&mut state).iter_mut().for_each(|found| rule::decode(found, is_written));
    }
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    use msg::update_security_group_rules_request::{ADDITION_RULE_SPECS, DELETION_RULE_IDS};
    job.update().await?;
    let mut request = Value::empty_object();
    for list in [&INGRESS, &EGRESS].into_iter().filter(|list| job.changed(list)) {
        let (removed, added) = job.delta(list);
        removed.iter().for_each(|rule| request.slot(DELETION_RULE_IDS).push(ID.value(rule).clone()));
        added.iter().for_each(|rule| request.slot(ADDITION_RULE_SPECS).push(job.encode(list, rule)));
    }
    if !request.is_empty() {
        job.call(&api::security_group_service::UPDATE_RULES, request).await?;
    }
    Ok(())
}
