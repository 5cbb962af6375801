//! The keys that let a resource change without breaking its users.

use indexmap::IndexMap;
use provgen_core::{Retype, Unit};
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected true, false or a message")]
#[schemars(inline)]
pub enum Deprecation {
    Flag(bool),
    Advice(String),
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a name, or a list of names")]
#[schemars(inline)]
pub enum Names {
    One(String),
    Many(Vec<String>),
}

impl Names {
    pub fn each(names: Option<&Self>) -> &[String] {
        match names {
            None => &[],
            Some(Self::One(name)) => std::slice::from_ref(name),
            Some(Self::Many(names)) => names,
        }
    }
}

/// # Upgrade
///
/// [Takes a state to the next schema version](evolution.md). It must name an attribute, by the dotted path
/// that this has before the step.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Upgrade {
    /// Each attribute's new name.
    pub renamed: IndexMap<String, String>,
    /// Each attribute's new type.
    pub retyped: IndexMap<String, Retype>,
    /// Each number's old and new unit.
    pub rescaled: IndexMap<String, Rescaling>,
    /// The attributes that the `upgrade` hook converts.
    pub by_hook: Vec<String>,
}

/// # Rescaling
///
/// A change of a stored number's unit. With no unit, a number counts bytes.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Rescaling {
    /// The old unit.
    pub from: Option<Unit>,
    /// The new unit.
    pub to: Option<Unit>,
}

impl Upgrade {
    pub fn paths(&self) -> impl Iterator<Item = &String> {
        self.renamed.keys().chain(self.retyped.keys()).chain(self.rescaled.keys()).chain(&self.by_hook)
    }
}

/// # Arrivals
///
/// What becomes of a field that is new to a resource in `schema.lock`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Arrivals {
    /// It becomes an attribute.
    #[default]
    Take,
    /// It is left out until `gen update --accept` takes it, or its definition names it under `fields`.
    Hold,
}
