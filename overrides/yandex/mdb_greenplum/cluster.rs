//! Users write a cluster's settings as a map of texts, and a time of day as text.

use provgen_runtime::hooks::*;

use super::api::cluster_service::{EXPAND, LIST_MASTER_HOSTS, LIST_SEGMENT_HOSTS, MOVE, RESTORE, UPDATE};
use super::attr::background_activities::{ANALYZE_AND_VACUUM, analyze_and_vacuum::START_TIME};
use super::attr::{self, BACKGROUND_ACTIVITIES, GREENPLUM_CONFIG};
use super::msg::{config_spec::DBMS_CONFIG, create_cluster_request::CONFIG_SPEC, host};
use crate::hooks::greenplum::{self, time_of_day};
use crate::hooks::settings::{Settings, Spelling};
use crate::hooks::{mdb, mdb_fields};

const START: &str = "background_activities.analyze_and_vacuum.start";

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    mdb::validate_restore(&attr::RESTORE, config, diagnostics);
    if let Some(settings) = settings() {
        settings.validate(GREENPLUM_CONFIG.value(config), &Path::of(GREENPLUM_CONFIG.name()), diagnostics);
    }
    if !start_time(config).is_empty() && time_of_day(start_time(config)).is_none() {
        let path = Path::of(BACKGROUND_ACTIVITIES.name());
        mdb::invalid(diagnostics, &path, "`start_time` must be like `22:30`.");
    }
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    if GREENPLUM_CONFIG.is(attribute) {
        return settings().map(|settings| settings.encode(left) == settings.encode(right));
    }
    START_TIME.is(attribute).then(|| time_of_day(left.text()) == time_of_day(right.text()))
}

pub fn decide(change: &Proposal) -> Option<Effect> {
    greenplum::decide(change)
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    greenplum::create(job, &fields(job.planned), &RESTORE, &UPDATE).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let message = job.fetch().await?;
    let mut state = job.decode(&message);
    job.fill_from_id(&mut state)?;
    let config = message.get(super::msg::cluster::CLUSTER_CONFIG);
    if let Some(settings) = settings() {
        let expected = GREENPLUM_CONFIG.value(job.expected());
        GREENPLUM_CONFIG.set(&mut state, settings.decode(config.at("dbms_config_set.user_config"), expected));
    }
    if let Some((hours, minutes)) = greenplum::decode_time(config.at(START)) {
        let activity = state.slot(BACKGROUND_ACTIVITIES.name()).slot(ANALYZE_AND_VACUUM.name());
        START_TIME.set(activity, format!("{hours}:{minutes:02}"));
    }
    for (list, method) in
        [(&attr::MASTER_HOSTS, &LIST_MASTER_HOSTS), (&attr::SEGMENT_HOSTS, &LIST_SEGMENT_HOSTS)]
    {
        let with_fqdn =
            |host: &Value| host.clone().with(attr::master_hosts::FQDN.name(), host.get(host::NAME));
        list.set(&mut state, Value::from_iter(mdb::list(job, method).await?.iter().map(with_fqdn)));
    }
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    greenplum::update(job, fields, &attr::FOLDER_ID, [&UPDATE, &MOVE, &EXPAND]).await
}

/// What the hooks write into a create or an update request.
fn fields(state: &Value) -> Value {
    let mut fields = Value::empty_object();
    let settings = settings().map_or(Value::Null, |settings| settings.encode(GREENPLUM_CONFIG.value(state)));
    for (path, value) in
        [(DBMS_CONFIG, settings), (START, greenplum::encode_time(time_of_day(start_time(state))))]
    {
        mdb_fields::put(&mut fields, &format!("{CONFIG_SPEC}.{path}"), value);
    }
    fields
}

fn start_time(state: &Value) -> &str {
    START_TIME.get(ANALYZE_AND_VACUUM.value(BACKGROUND_ACTIVITIES.value(state)))
}

fn settings() -> Option<Settings> {
    Settings::at(&UPDATE, &[CONFIG_SPEC, DBMS_CONFIG], Spelling::Api)
}
