//! Rules have several spellings, and change one at a time so that the others keep their ids.

use provgen_runtime::hooks::*;

// Ingress and egress rules have one shape, so these handles serve both.
use super::attr::ingress::{FROM_PORT, ID, PORT, PROTOCOL, TO_PORT};
use super::attr::{EGRESS, INGRESS};
use super::{api, msg};

const ANY_PROTOCOL: &str = "ANY";
/// How the official provider writes "no port", in configurations and in its state.
const NO_PORT: i64 = -1;
const MAX_PORT: i64 = 65535;

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    if PROTOCOL.is(attribute) {
        return Some(protocol_name(left) == protocol_name(right));
    }
    [&PORT, &FROM_PORT, &TO_PORT].iter().any(|handle| handle.is(attribute)).then(|| port(left) == port(right))
}

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    for list in [&INGRESS, &EGRESS] {
        for rule in list.get(config) {
            let ports = [&PORT, &FROM_PORT, &TO_PORT].map(|handle| port(handle.value(rule)));
            let [single, from, to] = ports;
            let problem = match (from.integer(), to.integer()) {
                _ if !ports.iter().all(|port| port.is_wholly_known()) => continue,
                _ if !single.is_null() && [from, to].iter().any(|end| !end.is_null()) => {
                    "takes either `port`, or `from_port` and `to_port`"
                }
                _ if from.is_null() != to.is_null() => "takes `from_port` and `to_port` together",
                _ if single.integer().is_some_and(|port| !(0..=MAX_PORT).contains(&port)) => {
                    "has a `port` outside 0 to 65535"
                }
                (Some(from), Some(to)) if from > to => "has `from_port` above `to_port`",
                _ => continue,
            };
            diagnostics.error(
                &Path::of(list.name()),
                format!("Invalid {}", list.name()),
                format!("A rule {problem}."),
            );
        }
    }
}

/// The API has only ranges, and no name for any protocol.
pub fn encode(state: &mut Value) {
    for list in [&INGRESS, &EGRESS] {
        for rule in list.get_mut(state).iter_mut().filter(|rule| !rule.is_unknown()) {
            let single = port(PORT.value(rule)).clone();
            for end in [&FROM_PORT, &TO_PORT] {
                end.set(rule, if single.is_null() { port(end.value(rule)).clone() } else { single.clone() });
            }
            PORT.set(rule, Value::Null);
            if !PROTOCOL.value(rule).is_unknown() {
                PROTOCOL.set(rule, protocol_name(PROTOCOL.value(rule)));
            }
        }
    }
}

/// A range of one port reads as `port`, unless the user wrote it as a range.
pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = job.read().await?;
    for list in [&INGRESS, &EGRESS] {
        for rule in list.get_mut(&mut state) {
            if PROTOCOL.get(rule).is_empty() {
                PROTOCOL.set(rule, ANY_PROTOCOL);
            }
            let from = FROM_PORT.value(rule).clone();
            if from == *TO_PORT.value(rule)
                && !list.get(job.expected()).iter().any(|written| job.fits(list, written, rule))
            {
                PORT.set(rule, from);
                FROM_PORT.set(rule, Value::Null);
                TO_PORT.set(rule, Value::Null);
            }
        }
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

fn protocol_name(written: &Value) -> String {
    Some(written.text().to_uppercase()).filter(|name| name != ANY_PROTOCOL).unwrap_or_default()
}

fn port(written: &Value) -> &Value {
    if written.integer() == Some(NO_PORT) { Value::NULL } else { written }
}
