//! The members of `config` that the API keeps elsewhere, or in another form.

use provgen_runtime::hooks::*;

use super::super::attr::CONFIG;
use super::super::attr::config::{
    BACKUP_RETAIN_PERIOD_DAYS, BACKUP_WINDOW_START, CLIENT_OUTPUT_BUFFER_LIMIT_NORMAL,
    CLIENT_OUTPUT_BUFFER_LIMIT_PUBSUB, VERSION,
};
use super::super::msg::{config_spec::REDIS, redis_config_set::USER_CONFIG};
use crate::hooks::mdb;

static LIMITS: [&Handle<String>; 2] =
    [&CLIENT_OUTPUT_BUFFER_LIMIT_NORMAL, &CLIENT_OUTPUT_BUFFER_LIMIT_PUBSUB];
const LIMIT_PARTS: [&str; 3] = ["hard_limit", "soft_limit", "soft_seconds"];

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    for limit in LIMITS.iter().filter(|limit| !limit.get(config).is_empty()) {
        if parse_limit(limit.get(config)).is_none() {
            let detail = "It must be three whole numbers, with spaces between.";
            mdb::invalid(diagnostics, &Path::of(CONFIG.name()).member(limit.name()), detail);
        }
    }
}

pub fn encode(mut spec: Value, config: &Value) -> Value {
    for name in beside_settings() {
        spec.set(name, config.get(name).without_unknowns());
    }
    for limit in LIMITS {
        spec.slot(REDIS).set(limit.name(), parse_limit(limit.get(config)).unwrap_or_default());
    }
    spec
}

pub fn decode(message: &Value, config: &mut Value) {
    for name in beside_settings() {
        config.set(name, message.get(name));
    }
    for limit in LIMITS {
        let found = message.get(REDIS).get(USER_CONFIG).get(limit.name());
        if found.entries().any(|(_, part)| !part.is_null()) {
            limit.set(
                config,
                LIMIT_PARTS.map(|part| found.get(part).integer().unwrap_or(0).to_string()).join(" "),
            );
        }
    }
}

fn beside_settings() -> [&'static str; 3] {
    [VERSION.name(), BACKUP_WINDOW_START.name(), BACKUP_RETAIN_PERIOD_DAYS.name()]
}

fn parse_limit(text: &str) -> Option<Value> {
    let numbers: Vec<i64> =
        text.split(' ').map(|part| part.parse().ok().filter(|number| *number >= 0)).collect::<Option<_>>()?;
    (numbers.len() == LIMIT_PARTS.len())
        .then(|| Value::object(LIMIT_PARTS.into_iter().zip(numbers.into_iter().map(Value::from))))
}
