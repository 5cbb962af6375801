//! The maps of settings in `sharded_postgresql_config`. Each has its message's path, but for `common`.

use provgen_runtime::hooks::*;

use super::super::api::cluster_service::UPDATE;
use super::super::attr::{CONFIG, config::SHARDED_POSTGRESQL_CONFIG};
use super::super::msg::{config_spec::SPQR_SPEC, update_cluster_request::CONFIG_SPEC};
use crate::hooks::settings::{Settings, Spelling};

/// The plain fields of the message that holds the others.
const COMMON: &str = "common";
const MAPS: [&str; 6] =
    [COMMON, "balancer", "router.config", "coordinator.config", "infra.router", "infra.coordinator"];
/// Configurations still have it, though the API no longer does.
const CONSOLE_PASSWORD: &str = "console_password";

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    for (name, settings) in maps() {
        let holder = Path::of(CONFIG.name()).member(SHARDED_POSTGRESQL_CONFIG.name());
        let (path, mut map) =
            (name.split('.').fold(holder, |path, name| path.member(name)), config.at(name).clone());
        if name == COMMON && !map.remove_at(CONSOLE_PASSWORD).is_null() {
            diagnostics.warning(
                &path,
                format!("{CONSOLE_PASSWORD} is deprecated"),
                "The server has no such setting, so it is not sent.",
            );
        }
        settings.validate(&map, &path, diagnostics);
    }
}

pub fn encode(config: &Value, spec: &mut Value) {
    for (name, settings) in maps() {
        for (field, value) in settings.encode(config.at(name)).entries() {
            if name == COMMON { &mut *spec } else { spec.slot_at(name) }.set(field, value);
        }
    }
}

pub fn decode(message: &Value, expected: &Value, config: &mut Value) {
    let plain = message.entries().filter(|(_, value)| !matches!(value, Value::Map(_)));
    let common = Value::object(plain.map(|(field, value)| (field.as_str(), value.clone())));
    for (name, settings) in maps() {
        if name.split_once('.').is_none_or(|(role, _)| !config.get(role).is_null()) {
            let found = if name == COMMON { &common } else { message.at(name) };
            *config.slot_at(name) = settings.decode_named(found, expected.at(name));
        }
    }
    if let password @ Value::Text(_) = expected.get(COMMON).get(CONSOLE_PASSWORD) {
        config.slot(COMMON).set(CONSOLE_PASSWORD, password);
    }
}

fn maps() -> impl Iterator<Item = (&'static str, Settings)> {
    MAPS.into_iter().filter_map(|name| {
        let within = name.split('.').filter(|name| *name != COMMON);
        let path: Vec<&str> = [CONFIG_SPEC, SPQR_SPEC].into_iter().chain(within).collect();
        Some((name, Settings::at(&UPDATE, &path, Spelling::Api)?))
    })
}
