//! Users write the start of the backups by a clock of twelve hours.

use provgen_runtime::hooks::*;

use super::api::cluster_service::{EXPAND, MOVE, RESTORE, UPDATE};
use super::attr::{CONFIG, FOLDER_ID, config::BACKUP_WINDOW_START};
use crate::hooks::{greenplum, mdb, mdb_fields};

const START: &str = "config.backup_window_start";

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    mdb::validate_restore(&super::attr::RESTORE, config, diagnostics);
    let start = BACKUP_WINDOW_START.get(CONFIG.value(config));
    if !start.is_empty() && parse(start).is_none() {
        let path = Path::of(CONFIG.name()).member(BACKUP_WINDOW_START.name());
        mdb::invalid(diagnostics, &path, "It must be like `3:04PM`.");
    }
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    BACKUP_WINDOW_START.is(attribute).then(|| parse(left.text()) == parse(right.text()))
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
    if let Some((hours, minutes)) = greenplum::decode_time(message.at(START)) {
        let text = format!("{}:{minutes:02}{}", (hours + 11) % 12 + 1, if hours < 12 { "AM" } else { "PM" });
        BACKUP_WINDOW_START.set(state.slot(CONFIG.name()), text);
    }
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    greenplum::update(job, fields, &FOLDER_ID, [&UPDATE, &MOVE, &EXPAND]).await
}

/// What the hooks write into a create or an update request.
fn fields(state: &Value) -> Value {
    let mut fields = Value::empty_object();
    let start = parse(BACKUP_WINDOW_START.get(CONFIG.value(state)));
    mdb_fields::put(&mut fields, START, greenplum::encode_time(start));
    fields
}

fn parse(text: &str) -> Option<(i64, i64)> {
    let halves = [("AM", 0), ("PM", 12)];
    let (clock, offset) =
        halves.iter().find_map(|(half, offset)| Some((text.strip_suffix(half)?, offset)))?;
    let (hours, minutes) = greenplum::time_of_day(clock).filter(|(hours, _)| *hours <= 12)?;
    Some((hours % 12 + offset, minutes))
}
