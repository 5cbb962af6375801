//! Each option is a message with an `enabled` switch. Users write only its value.

use provgen_runtime::hooks::*;

use super::attr::OPTIONS;
use super::attr::options::{ENABLE_IP_URL_SIGNING, REWRITE_FLAG, REWRITE_PATTERN, SECURE_KEY};
use super::msg::resource_options as option;
use super::msg::resource_options_rewrite_option::{BODY, ENABLED, FLAG};
use super::msg::resource_options_secure_key_option::TYPE;
use super::msg::rewrite_flag::BREAK;
use super::msg::secure_key_url_type::{DISABLE_IP_SIGNING, ENABLE_IP_SIGNING};

pub fn problem(options: &Value) -> Option<&'static str> {
    let lacks = |value: &Value| !value.is_unknown() && value.is_empty();
    if !REWRITE_FLAG.get(options).is_empty() && lacks(REWRITE_PATTERN.value(options)) {
        return Some("`rewrite_flag` needs `rewrite_pattern`.");
    }
    (ENABLE_IP_URL_SIGNING.get(options) && lacks(SECURE_KEY.value(options)))
        .then_some("`enable_ip_url_signing` needs `secure_key`.")
}

/// An option that a request leaves out stays as it is, so one that is not wanted is sent switched off.
pub fn encode(job: &Job<'_>) -> Value {
    let (old, new) = (OPTIONS.value(job.prior), OPTIONS.value(job.planned));
    let mut options = job.encode(&OPTIONS, new);
    for (_, path) in switches() {
        if !options.at(path).is_null() {
            options.slot_at(path).set(ENABLED, true);
        }
    }
    if options.get(option::REWRITE).get(BODY).is_empty() {
        options.remove_at(option::REWRITE);
    } else if options.get(option::REWRITE).get(FLAG).is_null() {
        options.slot(option::REWRITE).set(FLAG, BREAK);
    }
    if !options.get(option::SECURE_KEY).is_null() {
        let signing = if ENABLE_IP_URL_SIGNING.get(new) { ENABLE_IP_SIGNING } else { DISABLE_IP_SIGNING };
        options.slot(option::SECURE_KEY).set(TYPE, signing);
    }
    for (name, path) in switches() {
        let is_refused = *new.get(name) == Value::Bool(false) || new.get(name).integer() == Some(0);
        let is_unsaid = options.get(path.split('.').next().unwrap_or(path)).is_null();
        if is_unsaid && (is_refused || !old.get(name).is_empty()) {
            *options.slot_at(path) = Value::empty_object();
        }
    }
    options
}

/// An option that is switched off may still show its last value.
pub fn drop_disabled(options: &mut Value) {
    for (_, path) in switches() {
        if !options.at(path).get(ENABLED).is_true() {
            options.remove_at(path);
        }
    }
}

pub fn signs_addresses(options: &Value) -> bool {
    options.get(option::SECURE_KEY).get(TYPE).text() == ENABLE_IP_SIGNING
}

/// For each attribute, the path of the message that has its switch.
fn switches() -> impl Iterator<Item = (&'static str, &'static str)> {
    OPTIONS.attribute().members().iter().filter_map(|member| {
        let path = member.create?;
        Some((member.name, path.rsplit_once('.').map_or(path, |(holder, _)| holder)))
    })
}
