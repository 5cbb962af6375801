//! Requests say `disabled`, and replies `enabled`.

use provgen_runtime::hooks::*;

use super::attr::{DISABLED, ENABLED};

pub fn decode(state: &mut Value) {
    let is_enabled = ENABLED.get(state);
    DISABLED.set(state, !is_enabled);
}
