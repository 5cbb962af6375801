//! Measures a provider against one that it is to stand in for, and drafts definitions that are like it.

mod foreign;
mod like;
mod report;

pub use foreign::read;
pub use like::discover_like;
use provgen_core::Mode;
use serde::Serialize;

use crate::schema::{Entry, Key, Schema, SectionKind, position_of};

#[derive(Serialize)]
pub struct Parity {
    pub resources: Tally,
    pub data_sources: Tally,
    pub provider: Tally,
}

#[derive(Default, Serialize)]
pub struct Tally {
    /// Each that both have.
    pub shared: Vec<Likeness>,
    pub missing: Vec<String>,
    pub only_ours: Vec<String>,
    /// Of those shared, how many match in every path that can be set.
    pub whole_matches: usize,
    /// The mean, over those shared, of the share of their paths that match.
    pub mean_share: f64,
}

#[derive(Serialize)]
pub struct Likeness {
    pub name: String,
    pub paths: usize,
    pub matched: usize,
    pub differences: Vec<Difference>,
}

#[derive(Serialize)]
pub struct Difference {
    pub path: String,
    /// Whether it can make a configuration invalid, and not only a reference.
    pub settable: bool,
    pub message: String,
}

pub fn measure(theirs: &Schema, ours: &Schema) -> Parity {
    let [resources, data_sources, provider] =
        [SectionKind::Resource, SectionKind::Data, SectionKind::Provider].map(|kind| {
            let mut tally = Tally::default();
            for section in theirs.sections.iter().filter(|section| section.kind == kind) {
                let Some(own) = ours.section(kind, &section.name) else {
                    tally.missing.push(section.name.clone());
                    continue;
                };
                let mut likeness =
                    Likeness { name: section.name.clone(), paths: 0, matched: 0, differences: Vec::new() };
                likeness.compare(&section.members, &own.members, ("", true), kind);
                tally.shared.push(likeness);
            }
            let own = ours
                .sections
                .iter()
                .filter(|section| section.kind == kind && theirs.section(kind, &section.name).is_none());
            tally.only_ours = own.map(|section| section.name.clone()).collect();
            tally.whole_matches = tally
                .shared
                .iter()
                .filter(|it| it.differences.iter().all(|difference| !difference.settable))
                .count();
            let shares = tally
                .shared
                .iter()
                .map(|it| if it.paths == 0 { 1.0 } else { it.matched as f64 / it.paths as f64 });
            tally.mean_share = shares.sum::<f64>() / tally.shared.len().max(1) as f64;
            tally
        });
    Parity { resources, data_sources, provider }
}

impl Parity {
    /// Whether every configuration of theirs is valid with ours.
    pub fn is_whole(&self) -> bool {
        [&self.resources, &self.data_sources, &self.provider]
            .iter()
            .all(|it| it.missing.is_empty() && it.shared.iter().all(|it| it.differences.is_empty()))
    }
}

impl Likeness {
    /// `is_open` says whether their holder can be set.
    fn compare(
        &mut self,
        theirs: &[Entry],
        ours: &[Entry],
        (prefix, is_open): (&str, bool),
        kind: SectionKind,
    ) {
        for entry in theirs {
            let path = format!("{prefix}{}", entry.name);
            // A lookup is never created, updated or deleted.
            if kind == SectionKind::Data && prefix == "timeouts." && entry.name != "read" {
                continue;
            }
            let own = position_of(ours, &entry.name)
                .map(|at| &ours[at])
                .or_else(|| ours.iter().find(|it| it.facts.lists(Key::Was, &entry.name)));
            // Many providers let the id, and what repeats it, be set to no effect.
            let is_id = path == "id" || own.is_some_and(|own| own.facts.has(Key::RepeatsId));
            // Many also let a lookup's results be written, to no effect.
            let is_result = kind == SectionKind::Data
                && own.is_some_and(|own| own.mode == Mode::Output)
                && !(prefix.is_empty() && entry.members.is_empty() && entry.mode != Mode::Kept);
            let is_open = is_open && is_settable(entry);
            let settable = is_open && !is_id && !is_result;
            match own.map_or(Some("is missing".to_owned()), |own| difference(entry, own, settable)) {
                Some(message) => {
                    self.differences.push(Difference { path: path.clone(), settable, message });
                }
                None => self.matched += 1,
            }
            self.paths += 1;
            match own {
                Some(own) => self.compare(&entry.members, &own.members, (&format!("{path}."), is_open), kind),
                None => self.paths += size(&entry.members),
            }
        }
        let demanded =
            ours.iter().filter(|own| own.mode == Mode::Required && position_of(theirs, &own.name).is_none());
        for own in demanded
            .filter(|own| own.facts.list(Key::Was).iter().all(|name| position_of(theirs, name).is_none()))
        {
            self.differences.push(Difference {
                path: format!("{prefix}{}", own.name),
                settable: true,
                message: "is required, and only here".to_owned(),
            });
        }
    }
}

fn size(members: &[Entry]) -> usize {
    members.iter().map(|entry| 1 + size(&entry.members)).sum()
}

/// A block with no argument is only a way to give outputs.
fn is_settable(entry: &Entry) -> bool {
    let holds_argument = entry.members.is_empty() || entry.members.iter().any(is_settable);
    entry.mode.is_settable() && (holds_argument || !entry.ty.ends_with("block"))
}

fn difference(theirs: &Entry, ours: &Entry, settable: bool) -> Option<String> {
    let [their_type, own_type] = [theirs, ours].map(|entry| type_of(entry, settable));
    // Many providers limit a list of blocks to one by a check that their schema does not show.
    let [their_form, own_form] = [&their_type, &own_type].map(|ty| ty.trim_start_matches("one "));
    match (theirs.mode, ours.mode) {
        _ if their_form != own_form => Some(format!("is {own_type}, not {their_type}")),
        (_, Mode::Output) if settable => Some("is read-only".to_owned()),
        // No schema can show that a single block is required.
        _ if own_type == "single block" => None,
        (Mode::Kept | Mode::Owned | Mode::Output, Mode::Required) => Some("is required".to_owned()),
        _ => None,
    }
}

/// In words. What is only read is the same in any syntax, and however many items it may have.
fn type_of(entry: &Entry, is_written: bool) -> String {
    let holder = if entry.facts.has(Key::InSet) { "set" } else { "list" };
    let ty = match entry.ty.as_str() {
        "block" if is_written => format!("one {holder}-of-block"),
        "block" | "list-of-one-object" => format!("{holder}-of-object"),
        other if is_written => other.to_owned(),
        other => ["single-block", "block", "attributes"]
            .iter()
            .fold(other.to_owned(), |ty, syntax| ty.replace(syntax, "object")),
    };
    ty.replace('-', " ")
}
