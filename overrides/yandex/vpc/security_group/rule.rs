//! The spellings of a rule's ports and protocol, alike in a group's blocks and in a rule of its own.

use provgen_runtime::hooks::*;

use super::{FROM_PORT, PORT, PROTOCOL, TO_PORT};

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

/// What is wrong with its ports, as a sentence.
pub fn problem(rule: &Value) -> Option<&'static str> {
    let ports = [&PORT, &FROM_PORT, &TO_PORT].map(|handle| port(handle.value(rule)));
    let [single, from, to] = ports;
    match (from.integer(), to.integer()) {
        _ if !ports.iter().all(|port| port.is_wholly_known()) => None,
        _ if !single.is_null() && [from, to].iter().any(|end| !end.is_null()) => {
            Some("A rule takes either `port`, or `from_port` and `to_port`.")
        }
        _ if from.is_null() != to.is_null() => Some("A rule takes `from_port` and `to_port` together."),
        _ if single.integer().is_some_and(|port| !(0..=MAX_PORT).contains(&port)) => {
            Some("A rule has a `port` outside 0 to 65535.")
        }
        (Some(from), Some(to)) if from > to => Some("A rule has `from_port` above `to_port`."),
        _ => None,
    }
}

/// The API has only ranges, and no name for any protocol.
pub fn encode(rule: &mut Value) {
    let single = port(PORT.value(rule)).clone();
    for end in [&FROM_PORT, &TO_PORT] {
        end.set(rule, if single.is_null() { port(end.value(rule)).clone() } else { single.clone() });
    }
    PORT.set(rule, Value::Null);
    if !PROTOCOL.value(rule).is_unknown() {
        PROTOCOL.set(rule, protocol_name(PROTOCOL.value(rule)));
    }
}

/// A range of one port reads as `port`, unless the user wrote it as a range.
pub fn decode(rule: &mut Value, is_written_as_range: impl Fn(&Value) -> bool) {
    if PROTOCOL.get(rule).is_empty() {
        PROTOCOL.set(rule, ANY_PROTOCOL);
    }
    let from = FROM_PORT.value(rule).clone();
    if from == *TO_PORT.value(rule) && !is_written_as_range(rule) {
        PORT.set(rule, from);
        FROM_PORT.set(rule, Value::Null);
        TO_PORT.set(rule, Value::Null);
    }
}

fn protocol_name(written: &Value) -> String {
    Some(written.text().to_uppercase()).filter(|name| name != ANY_PROTOCOL).unwrap_or_default()
}

fn port(written: &Value) -> &Value {
    if written.integer() == Some(NO_PORT) { Value::NULL } else { written }
}
