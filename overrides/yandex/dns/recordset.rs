//! A zone's record sets are written in batches. Each batch here holds one.

use provgen_runtime::hooks::*;

use super::api::dns_zone_service::{UPDATE_RECORD_SETS, UPSERT_RECORD_SETS};
use super::attr::{NAME, ZONE_ID};
use super::msg::{self, update_record_sets_request as batch};

/// An addition, unlike a replacement, fails if the set exists.
pub async fn create(job: &Job<'_>) -> Result<()> {
    let request = in_zone(job, (batch::ADDITIONS, planned_sets(job)));
    let started = job.client.start(&UPDATE_RECORD_SETS, &request).await?;
    job.claim_object(Value::NULL);
    job.client.finish(started).await.map(drop)
}

/// The server answers with the whole name, even when asked for a relative one.
pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = job.read().await?;
    NAME.set(&mut state, job.id_fields()?.get(msg::record_set::NAME));
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let replacements = (msg::upsert_record_sets_request::REPLACEMENTS, planned_sets(job));
    job.client.call(&UPSERT_RECORD_SETS, &in_zone(job, replacements)).await.map(drop)
}

/// A deletion must match the set exactly, and the state may be out of date.
pub async fn delete(job: &Job<'_>) -> Result<()> {
    let deletions = (batch::DELETIONS, Value::List(vec![job.fetch().await?]));
    job.client.call(&UPDATE_RECORD_SETS, &in_zone(job, deletions)).await.map(drop)
}

fn in_zone(job: &Job<'_>, sets: (&str, Value)) -> Value {
    Value::object([(batch::DNS_ZONE_ID, ZONE_ID.sent(job.expected())), sets])
}

fn planned_sets(job: &Job<'_>) -> Value {
    let mut set = job.create_request();
    set.remove_at(batch::DNS_ZONE_ID);
    Value::List(vec![set])
}
