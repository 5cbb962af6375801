//! How a stored value is brought to a new type or unit.

use serde::Deserialize;

use crate::{Primitive, Value};

/// # New type
///
/// What an upgrade makes of a stored value. A scalar type applies to each element, and what cannot be
/// converted becomes null, for a refresh to fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Retype {
    /// Text.
    String,
    /// A number.
    Number,
    /// `true` or `false`.
    Bool,
    /// A list or a set, of what was one value.
    List,
    /// The first item of what was a list.
    Single,
}

impl Retype {
    pub fn apply(self, value: &Value) -> Value {
        match (self, value) {
            (_, Value::Null | Value::Unknown) | (Self::List, Value::List(_)) => value.clone(),
            (Self::List, one) => Value::List(vec![one.clone()]),
            (Self::Single, Value::List(items)) => items.first().cloned().unwrap_or_default(),
            (Self::Single, one) => one.clone(),
            (_, Value::List(_) | Value::Map(_)) => value.map_elements(|element| self.apply(element)),
            (Self::String, scalar) => Primitive::Text.coerce(scalar),
            (Self::Number, scalar) => Primitive::Number.coerce(scalar),
            (Self::Bool, scalar) => scalar.bare().parse().map_or(Value::Null, Value::Bool),
        }
    }
}

/// Each number, from a unit of `from` bytes to one of `to` bytes.
pub fn rescale(value: &Value, from: u64, to: u64) -> Value {
    match value {
        Value::Number(number) => Value::Number(number.times_rounded(from).divided_by(to)),
        Value::List(_) | Value::Map(_) => value.map_elements(|element| rescale(element, from, to)),
        other => other.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn json(text: &str) -> Value {
        Value::from_json(text).unwrap()
    }

    #[test]
    fn values_keep_their_meaning_in_the_new_type() {
        for (retype, old, new) in [
            (Retype::Number, r#"["80", "any"]"#, "[80, null]"),
            (Retype::String, r#"{"a": 9007199254740993}"#, r#"{"a": "9007199254740993"}"#),
            (Retype::Bool, r#""true""#, "true"),
            (Retype::List, r#"{"a": 1}"#, r#"[{"a": 1}]"#),
            (Retype::List, "null", "null"),
            (Retype::Single, "[]", "null"),
            (Retype::Single, "[1, 2]", "1"),
        ] {
            assert_eq!(retype.apply(&json(old)), json(new), "{retype:?} of {old}");
        }
        assert_eq!(rescale(&json("[512]"), 1 << 20, 1 << 30), json("[0.5]"));
    }
}
