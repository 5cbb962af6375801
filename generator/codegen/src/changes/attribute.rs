//! Compares attributes: their names, types, modes and flags.

use provgen_core::Mode;

use super::{Findings, Rule};
use crate::prose::code;
use crate::schema::{Entry, Key, SectionKind, position_of};

impl Findings<'_> {
    /// `is_plain` if users write these members as one value, which must have them all.
    pub(super) fn members(
        &mut self,
        old_members: &[Entry],
        new_members: &[Entry],
        prefix: &str,
        is_plain: bool,
    ) {
        let mut continued = vec![false; new_members.len()];
        for old in old_members {
            let Some(position) = old.successor(old_members, new_members) else {
                self.add(Rule::FieldRemoved, &format!("{prefix}{}", old.name), "is removed");
                continue;
            };
            continued[position] = true;
            let (new, known_findings) = (&new_members[position], self.all.len());
            if old == new {
                continue;
            }
            let path = format!("{prefix}{}", new.name);
            self.names(old, new, &path);
            if self.shape(old, new, &path) {
                self.mode(old, new, &path);
                self.flags(old, new, &path);
                self.siblings(old, new, old_members, &path);
                self.constraints(old, new, &path);
            }
            if self.all.len() == known_findings && visible_facts(old) != visible_facts(new) {
                self.add(
                    Rule::Adjusted,
                    &path,
                    format!("was {}, and is {}", visible_facts(old), visible_facts(new)),
                );
            }
            if is_object(old) && is_object(new) {
                let is_plain = new.mode.is_settable() && new.ty.ends_with("object");
                self.members(&old.members, &new.members, &format!("{path}."), is_plain);
            }
        }
        for (new, _) in new_members.iter().zip(continued).filter(|(_, is_continued)| !is_continued) {
            self.addition(new, old_members, &format!("{prefix}{}", new.name), is_plain);
        }
    }

    fn addition(&mut self, new: &Entry, old_siblings: &[Entry], path: &str, is_plain: bool) {
        let (facts, is_resource) = (&new.facts, self.section.kind == SectionKind::Resource);
        let group = facts.list(Key::OneRequired);
        if new.mode == Mode::Required || is_plain {
            self.add(Rule::NewRequiredField, path, "is new, and has to be written");
        } else if group.first() == Some(&new.name) && !was_demanded(&group, old_siblings) {
            self.add(Rule::NewExactlyOne, path, format!("is new, and one of {} is required", listed(&group)));
        } else if facts.has(Key::Default) && facts.has(Key::Replaces) {
            self.add(
                Rule::NewDefaultReplaces,
                path,
                "is new, has a default, and replaces the object when it changes",
            );
        } else if is_resource && new.mode == Mode::Owned && !facts.has(Key::InputOnly) {
            self.add(Rule::NewOwnedField, path, "is new, and leaving it out clears the server's value");
        } else {
            self.add(Rule::FieldAdded, path, format!("is new ({})", new.ty.replace('-', " ")));
        }
        self.flag_secrets(new, path);
    }

    fn flag_secrets(&mut self, new: &Entry, path: &str) {
        if new.facts.has(Key::Sensitive) && new.members.is_empty() {
            self.add(Rule::SecretAdded, path, "looks like a secret, and is sensitive");
        }
        new.members.iter().for_each(|member| self.flag_secrets(member, &format!("{path}.{}", member.name)));
    }

    fn names(&mut self, old: &Entry, new: &Entry, path: &str) {
        if new.facts.lists(Key::Was, &old.name) {
            self.add(
                Rule::Renamed,
                path,
                format!("was {}, which still works, with a warning", code(&old.name)),
            );
        } else if old.name != new.name {
            self.add(Rule::FieldRenamed, path, format!("was {}, which no longer works", code(&old.name)));
        }
        for name in old
            .facts
            .list(Key::Was)
            .iter()
            .filter(|name| **name != new.name && !new.facts.lists(Key::Was, name))
        {
            self.add(Rule::FieldRemoved, path, format!("no longer answers to {}", code(name)));
        }
    }

    /// Whether the two are alike enough for their other facts to be compared.
    fn shape(&mut self, old: &Entry, new: &Entry, path: &str) -> bool {
        let [(old_collection, old_element), (collection, element)] =
            [old, new].map(Entry::collection_and_element);
        let is_list_and_set = matches!((old_collection, collection), ("list", "set") | ("set", "list"));
        let [old_form, form] = [old, new].map(|entry| entry.facts.written(Key::Form));
        let [old_unit, unit] = [old, new].map(|entry| entry.facts.written(Key::Unit));
        // An output has no syntax, and a block reads as a list of objects does.
        let reads_alike = old.mode == Mode::Output
            && matches!((old_element, element), ("list-of-one-object" | "object", "block"));
        let rule = if old_element != element && !(is_object(old) && is_object(new)) {
            Rule::TypeChanged
        } else if (old_element != element && !reads_alike)
            || (old_collection != collection && !is_list_and_set)
        {
            Rule::NestingChanged
        } else if is_list_and_set || old.facts.has(Key::InSet) != new.facts.has(Key::InSet) {
            Rule::ListSetChanged
        } else if old_unit != unit {
            Rule::UnitChanged
        } else if old_form != form && form.is_some() && old.mode.is_settable() {
            Rule::TypeChanged
        } else {
            return true;
        };
        self.add(rule, path, format!("was {}, and is {}", type_of(old), type_of(new)));
        rule == Rule::ListSetChanged
    }

    fn mode(&mut self, old: &Entry, new: &Entry, path: &str) {
        let [was_read, is_read] = [old, new].map(|entry| !entry.facts.has(Key::InputOnly));
        match (old.mode, new.mode) {
            (Mode::Kept | Mode::Owned | Mode::Output, Mode::Required) => {
                self.add(Rule::MadeRequired, path, "is now required")
            }
            (Mode::Required | Mode::Kept | Mode::Owned, Mode::Output) => {
                self.add(Rule::MadeReadOnly, path, "can no longer be set")
            }
            (Mode::Kept | Mode::Output, Mode::Owned) if was_read => self.add(
                Rule::ServerFilledDropped,
                path,
                "is now empty when left out, whatever the server has",
            ),
            (Mode::Kept | Mode::Output, _) if was_read && !is_read => {
                self.add(Rule::ServerFilledDropped, path, "is no longer read from the server")
            }
            (Mode::Required, Mode::Kept | Mode::Owned) => self.add(Rule::Relaxed, path, "is now optional"),
            (Mode::Output, Mode::Kept | Mode::Owned) => self.add(Rule::Relaxed, path, "can now be set"),
            _ => {}
        }
    }

    fn flags(&mut self, old: &Entry, new: &Entry, path: &str) {
        let gained = |key| new.facts.has(key) && !old.facts.has(key);
        let lost = |key| old.facts.has(key) && !new.facts.has(key);
        if gained(Key::Sensitive) || lost(Key::Sensitive) {
            self.add(
                Rule::SensitivityChanged,
                path,
                if gained(Key::Sensitive) { "is now sensitive" } else { "is no longer sensitive" },
            );
        }
        if gained(Key::Deprecated) {
            self.add(Rule::Deprecated, path, "is deprecated");
        }
        if !old.mode.is_settable() || !new.mode.is_settable() {
            return;
        }
        let [was_fixed, is_fixed] =
            [old, new].map(|entry| entry.facts.has(Key::Replaces) || entry.facts.has(Key::RefusesChange));
        if !was_fixed && (is_fixed || gained(Key::ReplacesWhenSmaller)) {
            let effect =
                if new.facts.has(Key::RefusesChange) { "is refused" } else { "can replace the object" };
            self.add(Rule::MadeReplacing, path, format!("was updated in place, and now a change {effect}"));
        } else if lost(Key::ReplacesIf)
            && (new.facts.has(Key::Replaces) || new.facts.has(Key::ReplacesWhenSmaller))
        {
            self.add(Rule::MadeReplacing, path, "now replaces the object without being allowed to");
        } else if was_fixed && !is_fixed {
            self.add(Rule::Relaxed, path, "is now updated in place");
        }
        // What had to be written needs no default.
        let [old_default, default] = [old, new].map(default_of);
        if old_default != default && old.mode != Mode::Required && new.mode != Mode::Required {
            let rule = if old_default.is_none() && new.facts.has(Key::Replaces) {
                Rule::NewDefaultReplaces
            } else {
                Rule::DefaultChanged
            };
            let [old, new] = [old_default, default].map(|default| default.unwrap_or("none".to_owned()));
            self.add(rule, path, format!("its default was {old}, and is {new}"));
        }
        if let Some(variable) =
            old.facts.text(Key::Variable).filter(|name| Some(name) != new.facts.text(Key::Variable).as_ref())
        {
            self.add(Rule::VariableChanged, path, format!("is no longer read from {}", code(&variable)));
        }
        let leeways = old
            .facts
            .list(Key::SameButFor)
            .into_iter()
            .filter(|leeway| !new.facts.lists(Key::SameButFor, leeway));
        let of_form = old.facts.text(Key::Form).filter(|form| lost(Key::Form) && form != "integer");
        let others =
            [(Key::ItemKey, "order"), (Key::Reference, "locality")].into_iter().filter(|(key, _)| lost(*key));
        let ignored = leeways.map(|leeway| heck::AsSnakeCase(leeway).to_string().replace('_', " "));
        for what in ignored
            .chain(of_form.map(|form| format!("{form} spelling")))
            .chain(others.map(|(_, what)| what.to_owned()))
        {
            self.add(Rule::EquivalenceRemoved, path, format!("a difference in {what} is now a change"));
        }
    }

    fn siblings(&mut self, old: &Entry, new: &Entry, old_siblings: &[Entry], path: &str) {
        let group = new.facts.list(Key::OneRequired);
        if group.first() == Some(&new.name) && !was_demanded(&group, old_siblings) {
            self.add(Rule::NewExactlyOne, path, format!("one of {} is now required", listed(&group)));
        }
        // No configuration sets what is new. Each pair is reported once.
        let was_settable = |name: &str| {
            position_of(old_siblings, name).is_some_and(|at| old_siblings[at].mode.is_settable())
        };
        for rival in new
            .facts
            .list(Key::Excludes)
            .iter()
            .filter(|rival| **rival > new.name && !old.facts.lists(Key::Excludes, rival))
        {
            if old.mode.is_settable() && was_settable(rival) {
                self.add(Rule::NewConflict, path, format!("can no longer be set with {}", code(rival)));
            }
        }
    }
}

/// Whether every valid configuration already set one of these.
fn was_demanded(group: &[String], old_siblings: &[Entry]) -> bool {
    let mut old_members =
        group.iter().filter_map(|name| Some(&old_siblings[position_of(old_siblings, name)?]));
    old_members.any(|old| {
        old.mode == Mode::Required || old.facts.has(Key::OneRequired) || old.facts.has(Key::Default)
    })
}

fn is_object(entry: &Entry) -> bool {
    !["string", "number", "bool"].contains(&entry.collection_and_element().1)
}

fn type_of(entry: &Entry) -> String {
    let mut text = entry.ty.replace('-', " ");
    text.extend(entry.facts.has(Key::InSet).then_some(" in a set"));
    text.extend(entry.facts.text(Key::Form).map(|form| format!(" ({form})")));
    text.extend(entry.facts.text(Key::Unit).map(|unit| format!(" in {unit}")));
    text
}

fn default_of(entry: &Entry) -> Option<String> {
    let fallback =
        || entry.facts.text(Key::Fallback).map(|argument| format!("the provider's {}", code(&argument)));
    let generated = || entry.facts.has(Key::Generated).then(|| "a made-up name".to_owned());
    entry.facts.written(Key::Default).map(code).or_else(fallback).or_else(generated)
}

/// Its line in the lock, but for what only the generator cares about.
fn visible_facts(entry: &Entry) -> String {
    let facts = entry.facts.without(&[Key::Field, Key::Arrived, Key::RepeatsId, Key::Stored]);
    code(&format!("{}{facts}", format!("{:?}", entry.mode).to_lowercase()))
}

pub(super) fn listed(names: &[String]) -> String {
    names.iter().map(|name| code(name)).collect::<Vec<_>>().join(", ")
}
