//! The keys that let a resource change without breaking its users.

use indexmap::IndexMap;
use provgen_core::{Retype, Unit};
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "expected true, false or a message")]
pub enum Deprecation {
    Flag(bool),
    Advice(String),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "expected a name, or a list of names")]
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

/// Takes a state to the next schema version. Each path is the attribute's before the step.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Upgrade {
    /// Each attribute's new name.
    pub renamed: IndexMap<String, String>,
    /// Each attribute's new type.
    pub retyped: IndexMap<String, Retype>,
    /// Each number's old and new unit.
    pub rescaled: IndexMap<String, Rescaling>,
    /// What the `upgrade` hook converts.
    pub by_hook: Vec<String>,
}

/// With no unit, a number counts bytes.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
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

/// What becomes of a field that is new to a resource in the lock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arrivals {
    #[default]
    Take,
    Hold,
}
