//! The `config` block, whose one map of settings stands for a message for each version.

use provgen_runtime::hooks::*;

use super::super::api::cluster_service;
use super::super::attr::CONFIG;
use super::super::attr::config::disk_size_autoscaling::DISK_SIZE_LIMIT;
use super::super::attr::config::pooler_config::{POOL_DISCARD, POOLER_POOL_DISCARD};
use super::super::attr::config::resources::DISK_SIZE;
use super::super::attr::config::{
    DISK_SIZE_AUTOSCALING, POOLER_CONFIG, POSTGRESQL_CONFIG, RESOURCES, VERSION,
};
use super::super::msg::{config_spec, connection_pooler_config, create_cluster_request::CONFIG_SPEC};
use crate::hooks::mdb;
use crate::hooks::settings::{Settings, Spelling};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let (path, map) = (Path::of(CONFIG.name()), POSTGRESQL_CONFIG.value(config));
    let (version, of_map) = (VERSION.get(config), path.member(POSTGRESQL_CONFIG.name()));
    if !version.is_empty() && map.entries().next().is_some() {
        match settings(version) {
            Some(settings) => settings.validate(map, &of_map, diagnostics),
            None => {
                mdb::invalid(diagnostics, &of_map, format!("The API has no settings for version {version}."))
            }
        }
    }
    let pooler = POOLER_CONFIG.value(config);
    let of_flag = path.member(POOLER_CONFIG.name()).member(POOLER_POOL_DISCARD.name());
    mdb::validate_flag(POOLER_POOL_DISCARD.get(pooler), &of_flag, diagnostics);
}

pub fn encode(job: &Job<'_>, config: &Value) -> Value {
    let (mut spec, version) = (job.encode(&CONFIG, config), VERSION.get(config));
    if let Some(settings) = settings(version) {
        spec.set(&field_for(version), settings.encode(POSTGRESQL_CONFIG.value(config)));
    }
    let discard = mdb::flag(POOLER_POOL_DISCARD.get(POOLER_CONFIG.value(config)));
    if !discard.is_null() {
        spec.slot(config_spec::POOLER_CONFIG).set(connection_pooler_config::POOL_DISCARD, discard);
    }
    spec
}

/// Completes the block from the cluster's `config` message.
pub fn decode(job: &Job<'_>, message: &Value, config: &mut Value) {
    let (expected, version) = (CONFIG.value(job.expected()), VERSION.get(config));
    if let Some(settings) = settings(version) {
        let chosen = message.get(&field_for(version)).get("user_config");
        POSTGRESQL_CONFIG.set(config, settings.decode(chosen, POSTGRESQL_CONFIG.value(expected)));
    }
    if job.is_lookup() || !POOLER_POOL_DISCARD.get(POOLER_CONFIG.value(expected)).is_empty() {
        let pooler = config.slot(POOLER_CONFIG.name());
        POOLER_POOL_DISCARD.set(pooler, mdb::flag_text(POOL_DISCARD.value(pooler)));
        if !job.is_lookup() {
            POOL_DISCARD.set(pooler, Value::Null);
        }
    }
    let (asked, limit) = (
        DISK_SIZE.value(RESOURCES.value(expected)),
        DISK_SIZE_LIMIT.value(DISK_SIZE_AUTOSCALING.value(config)),
    );
    if mdb::has_outgrown(DISK_SIZE.value(RESOURCES.value(config)), asked, limit) {
        DISK_SIZE.set(config.slot(RESOURCES.name()), asked);
    }
}

/// An upgrade takes the settings along, so the old spec's are compared as if they were the new version's.
pub fn carry_settings(before: &mut Value, after: &Value) {
    let [old, new] = [&*before, after].map(|spec| spec.get(config_spec::VERSION).text().to_owned());
    let carried = before.remove_at(&field_for(&old));
    if let Some(settings) = settings(&new) {
        before.set(&field_for(&new), settings.encode(&settings.decode(&carried, Value::NULL)));
    }
}

fn settings(version: &str) -> Option<Settings> {
    Settings::at(&cluster_service::CREATE, &[CONFIG_SPEC, &field_for(version)], Spelling::Api)
}

fn field_for(version: &str) -> String {
    format!("postgresql_config_{}", version.replace('-', "_"))
}
