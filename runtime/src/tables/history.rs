//! How a resource has changed between releases. `docs/evolution.md` explains each part.

use provgen_core::{FIRST_SCHEMA_VERSION, Retype};

pub struct History {
    /// What to do instead.
    pub deprecated: Option<&'static str>,
    /// Each still works, with a warning.
    pub former_names: &'static [&'static str],
    /// Other types whose state a `moved` block may bring here.
    pub moved_from: &'static [&'static str],
    /// Each takes a state to the next schema version.
    pub upgrades: &'static [&'static [Migration]],
}

impl History {
    pub const NONE: Self = Self { deprecated: None, former_names: &[], moved_from: &[], upgrades: &[] };

    pub fn version(&self) -> i64 {
        FIRST_SCHEMA_VERSION + self.upgrades.len() as i64
    }
}

/// Each begins with the dotted path that the attribute has so far.
pub enum Migration {
    Rename(&'static str, &'static str),
    Retype(&'static str, Retype),
    /// With the bytes in the old unit, and in the new.
    Rescale(&'static str, u64, u64),
}
