//! Compares two schemas, and says what each difference means for users.

mod api;
mod attribute;
mod constraints;
mod report;
mod rules;

pub use api::{FieldChanges, field_changes};
pub use report::Style;
pub use rules::{Bump, Rule};
use serde::Serialize;

use crate::prose::code;
use crate::schema::{Key, Schema, Section, SectionKind};

#[derive(Debug, Serialize)]
pub struct Changes {
    pub bump: Bump,
    /// The most serious come first.
    pub findings: Vec<Finding>,
}

#[derive(Debug, Serialize)]
pub struct Finding {
    pub rule: Rule,
    pub breaking: bool,
    pub kind: SectionKind,
    pub name: String,
    /// Empty for the resource or data source itself.
    pub path: String,
    /// Markdown, on one line.
    pub message: String,
    pub soften: Option<&'static str>,
}

/// Collects the findings on one resource, data source or provider block.
struct Findings<'a> {
    section: &'a Section,
    all: &'a mut Vec<Finding>,
}

impl Findings<'_> {
    fn add(&mut self, rule: Rule, path: &str, message: impl Into<String>) {
        self.all.push(Finding {
            rule,
            breaking: rule.bump() == Bump::Major,
            kind: self.section.kind,
            name: self.section.name.clone(),
            path: path.to_owned(),
            message: message.into(),
            soften: rule.remedies().map(|(soften, _)| soften),
        });
    }

    /// `rules` are for a resource, and for whatever has no state.
    fn add_for_kind(&mut self, rules: [Rule; 2], message: impl Into<String>) {
        self.add(rules[usize::from(self.section.kind != SectionKind::Resource)], "", message);
    }

    fn section(&mut self, old: &Section) {
        let new = self.section;
        if old.name != new.name {
            self.add(
                Rule::Renamed,
                "",
                format!("was {}, which still works, with a warning", code(&old.name)),
            );
        }
        for name in old
            .facts
            .list(Key::Was)
            .iter()
            .filter(|name| **name != new.name && !new.facts.lists(Key::Was, name))
        {
            self.add_for_kind(REMOVED, format!("no longer answers to {}", code(name)));
        }
        for name in old
            .facts
            .list(Key::MovedFrom)
            .iter()
            .filter(|name| !new.facts.lists(Key::MovedFrom, name) && !new.facts.lists(Key::Was, name))
        {
            self.add(Rule::MoveDropped, "", format!("no longer takes the state of {}", code(name)));
        }
        let import = |section: &Section| section.facts.text(Key::Import).unwrap_or_default();
        let id = |section: &Section| section.facts.text(Key::Id).unwrap_or_else(|| import(section));
        for (rule, noun, [old, new]) in [
            (Rule::IdFormatChanged, "id", [old, new].map(id)),
            (Rule::ImportFormatChanged, "import id", [old, new].map(import)),
        ] {
            if !is_same_format(&old, &new) {
                self.add(rule, "", format!("its {noun} was {}, and is {}", code(&old), code(&new)));
            }
        }
        if let Some((was, is)) =
            old.facts.text(Key::Identity).zip(new.facts.text(Key::Identity)).filter(|(was, is)| was != is)
        {
            self.add(
                Rule::IdentityChanged,
                "",
                format!("its identity was {}, and is {}", code(&was), code(&is)),
            );
        }
        if old.facts.has(Key::SameHook) && !new.facts.has(Key::SameHook) {
            self.add(Rule::EquivalenceRemoved, "", "its `same` hook is gone");
        }
        if new.facts.has(Key::Deprecated) && !old.facts.has(Key::Deprecated) {
            self.add(Rule::Deprecated, "", "is deprecated");
        }
        if new.version() > old.version() {
            self.add(
                Rule::StateUpgraded,
                "",
                format!("its state moves to version {}, which earlier releases cannot open", new.version()),
            );
        }
        self.members(&old.members, &new.members, "", false);
    }
}

const REMOVED: [Rule; 2] = [Rule::ResourceRemoved, Rule::DataSourceRemoved];

pub fn compare(old: &Schema, new: &Schema) -> Changes {
    let mut all = Vec::new();
    for section in &old.sections {
        match new.section(section.kind, &section.name) {
            Some(successor) => Findings { section: successor, all: &mut all }.section(section),
            None => {
                let heir = new
                    .sections
                    .iter()
                    .find(|it| it.kind == section.kind && it.facts.lists(Key::MovedFrom, &section.name));
                let message = heir.map_or("is removed".to_owned(), |heir| {
                    format!("is removed; a `moved` block takes it to {}", code(&heir.name))
                });
                Findings { section, all: &mut all }.add_for_kind(REMOVED, message);
            }
        }
    }
    for section in &new.sections {
        let mut names = [section.name.clone()].into_iter().chain(section.facts.list(Key::Was));
        if names.all(|name| old.section(section.kind, &name).is_none()) {
            Findings { section, all: &mut all }
                .add_for_kind([Rule::ResourceAdded, Rule::DataSourceAdded], "is new");
        }
    }
    all.sort_by_key(|finding| std::cmp::Reverse(finding.rule.bump()));
    Changes { bump: all.first().map_or(Bump::None, |finding| finding.rule.bump()), findings: all }
}

/// A part of an id may be renamed, but not moved.
fn is_same_format(old: &str, new: &str) -> bool {
    let [old, new] = [old, new]
        .map(|format| format.split('<').filter_map(|part| part.split_once('>')).collect::<Vec<_>>());
    old.len() == new.len()
        && old.iter().zip(&new).all(|((old_name, old_separator), (name, separator))| {
            old_separator == separator && (old_name == name || new.iter().all(|(other, _)| other != old_name))
        })
}

impl Bump {
    /// The least version after this one that the bump allows. Before 1.0, each part counts one place lower.
    pub fn after(self, version: &semver::Version) -> semver::Version {
        let semver::Version { major, minor, patch, .. } = *version;
        match self {
            _ if !version.pre.is_empty() => semver::Version::new(major, minor, patch),
            Self::Major if major > 0 => semver::Version::new(major + 1, 0, 0),
            Self::Major => semver::Version::new(0, minor + 1, 0),
            Self::Minor if major > 0 => semver::Version::new(major, minor + 1, 0),
            Self::Minor | Self::Patch | Self::None => semver::Version::new(major, minor, patch + 1),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn parts_of_an_id_may_be_renamed_but_not_swapped() {
        assert!(super::is_same_format("<zone>/<id>", "<zone>/<disk_id>"));
        assert!(!super::is_same_format("<zone>/<id>", "<id>/<zone>"));
    }
}
