//! What the two resources for a Greenplum cluster have in common.

use provgen_runtime::hooks::*;

use super::{mdb, mdb_fields};

/// Each count that can only grow, and the field of an expansion that adds to it.
const COUNTS: [(&str, &str); 2] =
    [("segment_host_count", "segment_host_count"), ("segment_in_host", "add_segments_per_host_count")];
/// How long an expansion may take to spread the data over the new segments.
const REDISTRIBUTION_SECONDS: i64 = 7200;
const RESTORE: &str = "restore";

pub fn decide(change: &Proposal) -> Option<Effect> {
    let is_count = COUNTS.iter().any(|(count, _)| change.path.names().eq([*count]));
    let shrinks = change.old.integer().zip(change.new.integer()).is_some_and(|(old, new)| new < old);
    (is_count && shrinks).then(|| Effect::Refuse("A cluster cannot lose segments.".to_owned()))
}

/// `fields` gives what a resource's own hooks write into a request.
pub async fn update(
    job: &Job<'_>,
    fields: fn(&Value) -> Value,
    folder: &Handle<String>,
    [update, relocate, grow]: [&'static Method; 3],
) -> Result<()> {
    let request = mdb_fields::update_request(job, &fields(&mdb::unchanged(job)), &fields(job.planned));
    mdb::update(job, update, request).await?;
    mdb_fields::send_apart(job, folder, relocate).await?;
    expand(job, grow).await
}

async fn expand(job: &Job<'_>, method: &'static Method) -> Result<()> {
    let mut request = Value::Null;
    for (count, field) in COUNTS {
        let [old, new] = [job.prior, job.planned].map(|state| state.get(count).integer());
        if let Some((old, new)) = old.zip(new).filter(|(old, new)| new > old) {
            request.set(field, new - old);
        }
    }
    if request.is_null() {
        return Ok(());
    }
    job.call(method, request.with("duration", REDISTRIBUTION_SECONDS)).await.map(drop)
}

/// Makes the cluster anew or from a backup. An update then sets what a restore does not take.
pub async fn create(
    job: &Job<'_>,
    fields: &Value,
    restore: &'static Method,
    update: &'static Method,
) -> Result<()> {
    let mut request = mdb_fields::merged(job.create_request(), fields);
    let mut backup = job.planned.get(RESTORE).without_unknowns();
    if backup.is_null() {
        return job.create(request).await;
    }
    let mut later = Value::empty_object();
    for path in
        ["user_password", "config_spec", "cloud_storage", "logging", "config.backup_retain_period_days"]
    {
        mdb_fields::put(&mut later, path, request.remove_at(path));
    }
    for of_backup in ["user_name", "master_host_count", "config.version"] {
        request.remove_at(of_backup);
    }
    for role in ["master", "segment"] {
        let resources = request.remove_at(&format!("{role}_config")).remove_at("resources");
        request.set(&format!("{role}_resources"), resources);
    }
    if let Some(time) = mdb::restore_time(backup.remove_at("time").text())? {
        request.set("time", time.to_string());
    }
    job.create_with(restore, mdb_fields::merged(request, &backup)).await?;
    mdb::update(job, update, mdb::with_differences(Value::Null, Value::NULL, &later)).await
}

/// A time of day, from `H:MM`.
pub fn time_of_day(text: &str) -> Option<(i64, i64)> {
    let (hours, minutes) = text.split_once(':')?;
    let (hours, minutes) = (hours.parse().ok()?, minutes.parse().ok()?);
    ((0..24).contains(&hours) && (0..60).contains(&minutes)).then_some((hours, minutes))
}

pub fn encode_time(time: Option<(i64, i64)>) -> Value {
    let message =
        |(hours, minutes): (i64, i64)| Value::object([("hours", hours.into()), ("minutes", minutes.into())]);
    time.map_or(Value::Null, message)
}

pub fn decode_time(message: &Value) -> Option<(i64, i64)> {
    let part = |name| message.get(name).integer().unwrap_or_default();
    (!message.is_null()).then(|| (part("hours"), part("minutes")))
}
