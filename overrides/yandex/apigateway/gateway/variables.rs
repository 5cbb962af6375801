//! Users write every variable as text, and the API wants each with its type.

use provgen_runtime::hooks::*;

use super::msg::variable_input::{BOOL_VALUE, DOUBLE_VALUE, INT_VALUE, STRING_VALUE};

pub fn encode(variables: &Value) -> Value {
    Value::object(variables.entries().map(|(name, text)| (name.as_str(), typed(text.text()))))
}

/// A value keeps the spelling that it was written with, such as `1.50`.
pub fn decode(variables: &Value, written: &Value) -> Value {
    Value::object(variables.entries().map(|(name, variable)| {
        let found = variable.entries().next().map(|(_, value)| value.bare()).unwrap_or_default();
        let is_as_written = !written.get(name).is_null() && typed(written.get(name).text()) == typed(&found);
        (name.as_str(), if is_as_written { written.get(name).clone() } else { found.into() })
    }))
}

fn typed(text: &str) -> Value {
    let is_finite = text.parse().is_ok_and(f64::is_finite);
    Value::object([match (text.parse::<i64>(), text.parse::<Number>(), text.parse::<bool>()) {
        (Ok(integer), ..) => (INT_VALUE, integer.into()),
        (_, Ok(number), _) if is_finite => (DOUBLE_VALUE, Value::Number(number)),
        (.., Ok(flag)) => (BOOL_VALUE, flag.into()),
        _ => (STRING_VALUE, text.into()),
    }])
}
