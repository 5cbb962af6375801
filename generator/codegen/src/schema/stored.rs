//! Finds attributes that earlier releases stored in another shape, with no upgrade to convert them.
//!
//! The lock keeps the stored shape until an upgrade names the attribute, so regenerating hides nothing.

use std::sync::Arc;

use provgen_core::FIRST_SCHEMA_VERSION;

use super::{Entry, Key, Schema, Section, SectionKind};
use crate::Problems;
use crate::model::Resource;
use crate::problem::Location;

pub(crate) fn mark_unmigrated(
    past: &Schema,
    present: &mut Schema,
    resource: &Resource,
    at: &Location,
    problems: &mut Problems,
) {
    let mut names = [&resource.name].into_iter().chain(&resource.history.former_names);
    let old = names.find_map(|name| past.section(SectionKind::Resource, name));
    let new =
        present.sections.iter_mut().find(|it| it.kind == SectionKind::Resource && it.name == resource.name);
    let Some((old, new)) = old.zip(new) else { return };
    let taken = usize::try_from(old.version() - FIRST_SCHEMA_VERSION).unwrap_or_default();
    let Some(new_steps) = resource.history.upgrades.get(taken..) else {
        let message =
            format!("states have been written after {taken} of these upgrades, so none may be taken away");
        problems.error(&at.of_text("upgrades"), message);
        return;
    };
    let covered: Vec<String> =
        new_steps.iter().flat_map(|step| step.paths()).map(|path| path.replace(".*", "")).collect();
    let mut marker = Marker { covered, at, problems };
    let id = [old, new].map(id_shape);
    new.facts.add_text(
        Key::Stored,
        marker.unmigrated("id", old.facts.text(Key::Stored).unwrap_or(id[0].clone()), &id[1]),
    );
    marker.members(&old.members, Arc::make_mut(&mut new.members).as_mut_slice(), "");
}

struct Marker<'a> {
    /// The old paths that the upgrades since the last lock name.
    covered: Vec<String>,
    at: &'a Location,
    problems: &'a mut Problems,
}

impl Marker<'_> {
    fn members(&mut self, old_members: &[Entry], new_members: &mut [Entry], prefix: &str) {
        for old in old_members {
            let Some(position) = old.successor(old_members, new_members) else { continue };
            let new = &mut new_members[position];
            let dropped = old.facts.list(Key::Was).into_iter().find(|name| !answers_to(new, name));
            let stored = old
                .facts
                .text(Key::Stored)
                .unwrap_or_else(|| format!("{}: {}", dropped.as_ref().unwrap_or(&old.name), shape(old)));
            let name = stored.split(':').next().unwrap_or_default().to_owned();
            let present =
                format!("{}: {}", if answers_to(new, &name) { &name } else { &new.name }, shape(new));
            let path = format!("{prefix}{name}");
            new.facts.add_text(Key::Stored, self.unmigrated(&path, stored, &present));
            if !old.members.is_empty() {
                self.members(
                    &old.members,
                    Arc::make_mut(&mut new.members).as_mut_slice(),
                    &format!("{path}."),
                );
            }
        }
    }

    /// Gives the stored shape back, if it still has to be converted.
    fn unmigrated(&mut self, path: &str, stored: String, present: &str) -> Option<String> {
        if stored == present || self.covered.iter().any(|covered| covered == path) {
            return None;
        }
        let at = self.at.of_text(&format!("{}:", path.rsplit('.').next().unwrap_or(path)));
        self.problems
            .warning(&at, format!("existing states have `{stored}` where the schema has `{present}`, and no upgrade converts it"))
            .help(format!("add a step to `upgrades` that names `{path}`; if no release had it so, run `gen generate --afresh`"));
        Some(stored)
    }
}

fn answers_to(entry: &Entry, name: &str) -> bool {
    entry.name == name || entry.facts.lists(Key::Was, name)
}

/// Only what a state shows: it has sets as lists, and objects alike in any syntax.
fn shape(entry: &Entry) -> String {
    let (collection, element) = entry.collection_and_element();
    let collection = match collection {
        "" => "",
        "map" => "map of ",
        _ => "list of ",
    };
    let element = if ["string", "number", "bool"].contains(&element) { element } else { "object" };
    let unit = entry.facts.text(Key::Unit).map(|unit| format!(" in {unit}"));
    format!("{collection}{element}{}", unit.unwrap_or_default())
}

fn id_shape(section: &Section) -> String {
    let format = section.facts.text(Key::Id).or_else(|| section.facts.text(Key::Import)).unwrap_or_default();
    let separators: Vec<&str> =
        format.split('<').skip(1).filter_map(|part| Some(part.split_once('>')?.1)).collect();
    format!("id: <part>{}", separators.join("<part>"))
}
