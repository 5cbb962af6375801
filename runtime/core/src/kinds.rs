//! The ways in which attributes differ, apart from their type.

use serde::{Deserialize, Serialize};

use crate::Value;

/// # Mode
///
/// Who sets an attribute, and what [leaving it out](behaviour.md#omitted-arguments) means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// The configuration must set it.
    Required,
    /// Left out, the server's value stands, unless the configuration had set it.
    Kept,
    /// Left out means empty, so a value set elsewhere is drift.
    Owned,
    /// Only the server sets it.
    Output,
}

impl Mode {
    pub fn is_settable(self) -> bool {
        self != Self::Output
    }

    /// Whether the provider may supply the value.
    pub fn is_computed(self) -> bool {
        matches!(self, Self::Kept | Self::Output)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Collection {
    One,
    List,
    Set,
    Map,
}

impl Collection {
    /// The value itself, or each of its elements.
    pub fn each(self, value: &Value) -> Vec<&Value> {
        match self {
            Self::One => vec![value],
            Self::List | Self::Set => value.items().iter().collect(),
            Self::Map => value.entries().map(|(_, element)| element).collect(),
        }
    }

    pub fn each_mut(self, value: &mut Value) -> Vec<&mut Value> {
        match (self, value) {
            (Self::One, object @ Value::Map(_)) => vec![object],
            (_, Value::Map(elements)) => elements.values_mut().collect(),
            (_, other) => other.items_mut().iter_mut().collect(),
        }
    }
}

/// # Syntax
///
/// How an attribute that holds objects is written in a configuration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Syntax {
    /// `name = { ... }`, where each member has its own flags.
    Nested,
    /// `name { ... }`. A single object is a list of at most one.
    Block,
    /// `name { ... }`, once, with no list around it.
    SingleBlock,
    /// `name = [{ ... }]`, a plain value. A single object is a list of at most one.
    Plain,
}

impl Syntax {
    pub fn is_block(self) -> bool {
        matches!(self, Self::Block | Self::SingleBlock)
    }

    pub fn wraps_one_in_list(self) -> bool {
        matches!(self, Self::Block | Self::Plain)
    }
}
