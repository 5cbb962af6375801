//! A cluster of PostgreSQL or MySQL, whose one map of settings stands for a message for each version.

use provgen_runtime::hooks::*;

use super::mdb::{self, CONFIG_SPEC};
use super::mdb_hosts::{self, Form};
use super::mdb_replicas::Replicas;
use super::settings::{Settings, Spelling};

const CONFIG: &str = "config";
const DISK_SIZE: &str = "resources.disk_size";
const RESOURCES: &str = "resources";
const VERSION: &str = "version";

pub struct Cluster<T: 'static> {
    /// The block that holds `version`, `resources` and the settings, unless the resource itself does.
    pub block: Option<&'static Handle<Object>>,
    pub settings: &'static Handle<Object>,
    pub window: &'static Handle<Object>,
    pub backup: &'static Handle<Object>,
    /// Whether a restore with no `time` goes to the present, and not just to the end of the backup.
    pub restores_to_now: bool,
    pub restore: &'static Method,
    pub update: &'static Method,
    pub hosts: Replicas<T>,
}

/// Makes a [`Cluster`] of the calling resource's generated handles.
#[macro_export]
macro_rules! sql_cluster {
    (block: $block:expr, settings: $settings:expr, hosts: $hosts:expr, restores_to_now: $now:expr) => {
        $crate::hooks::mdb_sql::Cluster {
            block: $block,
            settings: $settings,
            window: &super::attr::MAINTENANCE_WINDOW,
            backup: &super::attr::RESTORE,
            restores_to_now: $now,
            restore: &super::api::cluster_service::RESTORE,
            update: &super::api::cluster_service::UPDATE,
            hosts: $crate::hooks::mdb_replicas::Replicas {
                attribute: $hosts,
                list: &super::api::cluster_service::LIST_HOSTS,
                add: &super::api::cluster_service::ADD_HOSTS,
                update: &super::api::cluster_service::UPDATE_HOSTS,
                delete: &super::api::cluster_service::DELETE_HOSTS,
                fail_over: &super::api::cluster_service::START_FAILOVER,
            },
        }
    };
}

impl<T: Form> Cluster<T> {
    pub fn validate(&self, config: &Value, diagnostics: &mut Diagnostics) {
        let (map, version) = (self.settings.value(self.holder(config)), self.version(config));
        let within = self.block.map_or_else(Path::default, |block| Path::of(block.name()));
        if !self.holder(config).is_unknown() && self.holder(config).get(RESOURCES).is_null() {
            mdb::invalid(diagnostics, &within.member(RESOURCES), "The block is required.");
        }
        let path = within.member(self.settings.name());
        if !version.is_empty() && map.entries().next().is_some() {
            match self.settings_of(version) {
                Some(settings) => settings.validate(map, &path, diagnostics),
                None => mdb::invalid(
                    diagnostics,
                    &path,
                    format!("The API has no settings for version {version}."),
                ),
            }
        }
        self.hosts.validate(config, diagnostics);
        mdb::validate_window(self.window, config, diagnostics);
        mdb::validate_restore(self.backup, config, diagnostics);
    }

    /// Creates or restores it. The request lacks only the configuration and the hosts.
    pub async fn create(&self, job: &Job<'_>, request: Value) -> Result<()> {
        let mut request = request.with("host_specs", self.hosts.specs(job));
        self.configuration(job, job.planned).entries().for_each(|(field, value)| request.set(field, value));
        let backup = self.backup.value(job.planned);
        if backup.is_null() {
            job.create(request).await?;
        } else {
            let mut request = mdb::as_restoration(request);
            backup
                .entries()
                .filter(|(_, value)| !value.is_unknown())
                .for_each(|(field, value)| request.set(field, value));
            let time =
                mdb::restore_time(backup.get("time").text())?.or(self.restores_to_now.then(Timestamp::now));
            request.set("time", time.map_or(Value::Null, |time| time.to_string().into()));
            job.create_with(self.restore, request).await?;
        }
        self.hosts.update(job, &job.settled().await?).await
    }

    /// The cluster's message, with its hosts.
    pub async fn fetch(&self, job: &Job<'_>) -> Result<Value> {
        let mut message = job.fetch().await?;
        mdb_hosts::fetch(job, self.hosts.list, self.hosts.attribute, &mut message).await?;
        Ok(message)
    }

    pub fn decode(&self, job: &Job<'_>, message: &Value) -> Result<Value> {
        let mut state = job.decode(message);
        job.fill_from_id(&mut state)?;
        self.hosts.decode(job, &mut state);
        mdb::decode_window(self.window, message, &mut state);
        let (expected, version) = (self.holder(job.expected()), self.version(&state).to_owned());
        let holder = match self.block {
            Some(block) => state.slot(block.name()),
            None => &mut state,
        };
        if let Some(settings) = self.settings_of(&version) {
            let chosen = message.get(CONFIG).get(&self.field_for(&version)).get("user_config");
            self.settings.set(holder, settings.decode(chosen, self.settings.value(expected)));
        }
        mdb::hide_growth(DISK_SIZE, expected, holder);
        Ok(state)
    }

    pub async fn update(&self, job: &Job<'_>) -> Result<()> {
        job.update().await?;
        let [mut before, mut after] =
            [&mdb::unchanged(job), job.planned].map(|state| self.configuration(job, state));
        if before.get(CONFIG_SPEC) != after.get(CONFIG_SPEC) {
            let (before, after) = (before.slot(CONFIG_SPEC), after.slot(CONFIG_SPEC));
            self.carry_settings(before, after);
            mdb::keep_grown_disk(job.fetch().await?.get(CONFIG), before, after);
        }
        mdb::update(job, self.update, mdb::with_differences(Value::Null, &before, &after)).await?;
        if job.changed(self.hosts.attribute) { self.hosts.update(job, job.prior).await } else { Ok(()) }
    }

    /// The fields that the hooks write into a create or an update request.
    fn configuration(&self, job: &Job<'_>, state: &Value) -> Value {
        let (mut spec, version) = (mdb::config_spec(job, state), self.version(state));
        if let Some(settings) = self.settings_of(version) {
            spec.set(&self.field_for(version), settings.encode(self.settings.value(self.holder(state))));
        }
        Value::object([
            (CONFIG_SPEC, spec),
            (self.window.name(), mdb::encode_window(job, self.window, state)),
        ])
    }

    /// An upgrade takes the settings along, so the old spec's are compared as if they were the new version's.
    fn carry_settings(&self, before: &mut Value, after: &Value) {
        let [old, new] = [&*before, after].map(|spec| spec.get(VERSION).text().to_owned());
        let carried = before.remove_at(&self.field_for(&old));
        if let Some(settings) = self.settings_of(&new) {
            before.set(&self.field_for(&new), settings.encode(&settings.decode(&carried, Value::NULL)));
        }
    }

    fn holder<'a>(&self, state: &'a Value) -> &'a Value {
        self.block.map_or(state, |block| block.value(state))
    }

    fn version<'a>(&self, state: &'a Value) -> &'a str {
        self.holder(state).get(VERSION).text()
    }

    fn settings_of(&self, version: &str) -> Option<Settings> {
        Settings::at(self.update, &[CONFIG_SPEC, &self.field_for(version)], Spelling::Api)
    }

    fn field_for(&self, version: &str) -> String {
        format!("{}_{}", self.settings.name(), version.replace(['-', '.'], "_"))
    }
}
