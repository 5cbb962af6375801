//! The API takes a new volume's size inside one of two messages, by whether it has a snapshot.

use provgen_runtime::hooks::*;

use super::attr::{PARENT_SNAPSHOT_ID, SIZE_IN_GB, SNAPSHOT_ID};
use super::msg::create_volume_request::{FROM_EMPTY, FROM_SNAPSHOT};
use super::msg::create_volume_request_from_snapshot as source;

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    if SIZE_IN_GB.value(config).is_empty() && SNAPSHOT_ID.value(config).is_empty() {
        diagnostics.error(&Path::default(), "Invalid volume", "Set `size_in_gb`, `snapshot_id` or both.");
    }
}

pub fn decode(state: &mut Value) {
    SNAPSHOT_ID.set(state, PARENT_SNAPSHOT_ID.value(state).clone());
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let planned = &job.planned.without_unknowns();
    let size = Value::object([(source::SIZE, SIZE_IN_GB.sent(planned))]);
    let (field, origin) = match SNAPSHOT_ID.sent(planned) {
        Value::Null => (FROM_EMPTY, size),
        id => (FROM_SNAPSHOT, size.with(source::SNAPSHOT_ID, id)),
    };
    job.create(job.create_request().with(field, origin)).await
}
