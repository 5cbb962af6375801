//! Adds to an update request a change that the engine cannot write.

use provgen_runtime::hooks::*;

use super::UPDATE_MASK;

pub fn add(request: &mut Value, path: &str, value: Value) {
    request.slot(UPDATE_MASK).push(path.into());
    *request.slot_at(path) = value;
}
