//! An ACL that names no clients is for all of them.

#[path = "acl/clients.rs"]
mod clients;

use provgen_runtime::hooks::*;

use super::attr::{MATCH, match_};

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    clients::same(attribute, left, right)
}

pub fn encode(state: &mut Value) {
    if let Some(condition) =
        state.get_mut(MATCH.name()).filter(|condition| matches!(condition, Value::Map(_)))
    {
        clients::fill(condition);
    }
}
