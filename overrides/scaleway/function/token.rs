//! Only the create reply has the token. Later ones have a placeholder.

use provgen_runtime::hooks::*;

use super::attr::TOKEN;

pub fn decode(state: &mut Value) {
    TOKEN.set(state, Value::Null);
}
