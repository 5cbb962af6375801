//! Differences between two texts that a server takes to mean nothing.

use serde::{Deserialize, Serialize};

use crate::Value;

/// # Leeway
///
/// A difference between two texts that the server takes to mean nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Leeway {
    /// Upper and lower case.
    Case,
    /// White space at either end.
    Whitespace,
    /// A dot at the end, as in a domain name.
    TrailingDot,
    /// The spacing and the order of members, in text that is JSON.
    JsonLayout,
}

impl Leeway {
    /// The one spelling of all that differ only in this way. Each text of a list or a map is folded.
    pub fn fold(self, value: &Value) -> Value {
        let Value::Text(text) = value else { return value.map_elements(|element| self.fold(element)) };
        match self {
            Self::Case => text.to_lowercase().into(),
            Self::Whitespace => text.trim().into(),
            Self::TrailingDot => text.strip_suffix('.').unwrap_or(text).into(),
            Self::JsonLayout => {
                Value::from_json(text).map_or_else(|_| value.clone(), |json| json.to_string().into())
            }
        }
    }
}
