//! The server gives each target a health check, and a block within a set cannot be left to the server.

use provgen_runtime::hooks::*;

use super::attr::targets::health_check::{CHECK, CHECK_INTERVAL};

/// Saying nothing is the same as saying the server's default.
pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    let default = match attribute {
        _ if CHECK.is(attribute) => Value::Bool(true),
        _ if CHECK_INTERVAL.is(attribute) => 2000.into(),
        _ => return None,
    };
    let [left, right] = [left, right].map(|value| if value.is_null() { &default } else { value });
    Some(left == right)
}
