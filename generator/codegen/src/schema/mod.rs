//! `schema.lock`: every name, type and flag that users depend on, a line each.

mod facts;
mod of_model;
mod parse;
mod stored;
mod write;

use std::sync::Arc;

pub use facts::{Facts, Key};
pub use parse::parse;
use provgen_core::{FIRST_SCHEMA_VERSION, Mode};
pub(crate) use stored::mark_unmigrated;

const FORMAT: u32 = 1;
/// The last line, without which a lock that was cut short would pass for a smaller one.
const END: &str = "end";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Schema {
    pub sections: Vec<Section>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SectionKind {
    Provider,
    Resource,
    Data,
    Ephemeral,
    List,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    pub kind: SectionKind,
    pub name: String,
    pub facts: Facts,
    pub members: Members,
}

/// Sorted by name, so that reordering a spec changes nothing.
pub type Members = Arc<Vec<Entry>>;

/// An attribute.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    pub name: String,
    /// Such as `list-of-string`.
    pub ty: String,
    pub mode: Mode,
    pub facts: Facts,
    pub members: Members,
}

impl Schema {
    /// Whether any state has a shape that no upgrade converts.
    pub fn has_unmigrated(&self) -> bool {
        fn among(members: &[Entry]) -> bool {
            members.iter().any(|entry| entry.facts.has(Key::Stored) || among(&entry.members))
        }
        self.sections.iter().any(|section| section.facts.has(Key::Stored) || among(&section.members))
    }

    /// By its name, or a former one.
    pub fn section(&self, kind: SectionKind, name: &str) -> Option<&Section> {
        let of_kind = || self.sections.iter().filter(|section| section.kind == kind);
        of_kind()
            .find(|section| section.name == name)
            .or_else(|| of_kind().find(|section| section.facts.lists(Key::Was, name)))
    }
}

impl SectionKind {
    const ALL: [Self; 5] = [Self::Provider, Self::Resource, Self::Data, Self::Ephemeral, Self::List];

    fn word(self) -> &'static str {
        match self {
            Self::Provider => "provider",
            Self::Resource => "resource",
            Self::Data => "data",
            Self::Ephemeral => "ephemeral",
            Self::List => "list",
        }
    }
}

impl Section {
    pub fn version(&self) -> i64 {
        self.facts.text(Key::Version).and_then(|text| text.parse().ok()).unwrap_or(FIRST_SCHEMA_VERSION)
    }
}

impl Entry {
    pub(crate) fn new(name: &str, ty: String, mode: Mode, members: Members) -> Self {
        Self { name: name.to_owned(), ty, mode, facts: Facts::default(), members }
    }

    /// `field` is its path as a definition has it, from the attribute that holds this one.
    pub fn is_of_field(&self, field: &str) -> bool {
        self.facts.text(Key::Field).map_or(self.name == field, |own| own == field)
    }

    /// `list`, `set`, `map` or nothing, and the type of an element.
    pub fn collection_and_element(&self) -> (&str, &str) {
        match self.ty.split_once("-of-") {
            Some((_, "one-object")) | None => ("", &self.ty),
            Some(parts) => parts,
        }
    }

    /// What it has become in a later schema: its namesake, what it is an alias of, or its field under a new name.
    pub fn successor(&self, siblings: &[Entry], later: &[Entry]) -> Option<usize> {
        let field = || self.facts.text(Key::Field).unwrap_or_else(|| self.name.clone());
        let is_renamed =
            |new: &Entry| new.is_of_field(&field()) && position_of(siblings, &new.name).is_none();
        position_of(later, &self.name)
            .or_else(|| later.iter().position(|new| new.facts.lists(Key::Was, &self.name)))
            .or_else(|| later.iter().position(is_renamed))
    }
}

pub fn position_of(members: &[Entry], name: &str) -> Option<usize> {
    members.binary_search_by(|entry| entry.name.as_str().cmp(name)).ok()
}

fn mode_word(mode: Mode) -> &'static str {
    match mode {
        Mode::Required => "required",
        Mode::Kept => "kept",
        Mode::Owned => "owned",
        Mode::Output => "output",
    }
}
