//! Which fields become attributes: one may be omitted, unreleased, or new since the lock was written.

use provgen_core::{Codec, Collection, Mode, Syntax};

use super::attribute::Holder;
use super::context::Context;
use super::nodes::{Node, Slot};
use crate::definition::{Arrivals, FieldSettings, Spelling};
use crate::hooks::has_hook;
use crate::model::{Attribute, Held, OnChange, UpdateStyle};
use crate::schema::{Entry, Key, SectionKind};

/// How the lock knows a field.
#[derive(Clone, Copy)]
pub(super) enum Past<'a> {
    /// What holds it is new too.
    Unreleased,
    Absent,
    Present(&'a Entry),
}

impl<'a> Past<'a> {
    pub fn members(self) -> Option<&'a [Entry]> {
        if let Self::Present(entry) = self { Some(&entry.members) } else { None }
    }

    /// Whether it came, or became an argument, after users could configure what holds it.
    pub fn is_arrival(self) -> bool {
        match self {
            Self::Unreleased => false,
            Self::Absent => true,
            Self::Present(entry) => entry.facts.has(Key::Arrived) || entry.mode == Mode::Output,
        }
    }
}

impl<'a> Holder<'a> {
    pub fn past_of(&self, node: &Node) -> Past<'a> {
        let Some(members) = self.past else { return Past::Unreleased };
        let field = node.declared.path.strip_prefix(&self.path).unwrap_or_default().trim_start_matches('.');
        // An output may read the field that an argument sets.
        let entries = members.iter().filter(|entry| entry.is_of_field(field));
        entries.min_by_key(|entry| entry.mode == Mode::Output).map_or(Past::Absent, Past::Present)
    }
}

impl<'a> Context<'a> {
    /// This definition's attributes as the lock has them, under its name or a former one.
    pub fn past_members(&self, kind: SectionKind) -> Option<&'a [Entry]> {
        let former = crate::definition::Names::each(self.entry.definition.renamed_from.as_ref());
        let mut names = [self.entry.resource_name()].into_iter().chain(former.iter().cloned());
        let lock = self.ground.released.lock?;
        names.find_map(|name| {
            Some(lock.section(kind, &format!("{}_{name}", self.ground.cloud.name))?.members.as_slice())
        })
    }

    /// Its namesake of another type in the reply goes with it.
    pub fn leaves_to_hooks(&mut self, node: &Node, holder: &Holder) -> bool {
        let namesake = node.name.strip_prefix("observed_").map(|name| [&holder.path, name].join("."));
        let path = namesake.as_ref().map_or(node.declared.path.as_str(), |path| path.trim_start_matches('.'));
        let is_left = node.declared.settings.by_hook == Some(true)
            || (namesake.is_some() && self.settings_at(path).settings.by_hook == Some(true));
        if is_left && self.entry.hooks.is_none() {
            self.problems.error(&node.declared.at, "`by_hook` needs a file of hooks");
        }
        self.hook_fields.extend(is_left.then(|| path.to_owned()));
        is_left
    }

    /// Whether the field is no attribute. One that is only held back is noted.
    pub fn leaves_out(&mut self, node: &Node, holder: &Holder) -> bool {
        if node.declared.settings.omit == Some(true) {
            self.check_omission(node);
            return true;
        }
        let (path, past) = (&node.declared.path, holder.past_of(node));
        let is_named = self.entry.definition.fields.keys().any(|key| {
            key.value.strip_prefix(path).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        });
        let is_plain = holder.syntax == Some(Syntax::Plain) && !holder.is_output;
        if is_named
            || node.declared.settings.omit.is_some()
            || node.is_demanded()
            || matches!(past, Past::Present(_))
            || (is_plain && node.input().is_none())
        {
            return false;
        }
        let is_block = node.input().is_some() && node.field().message_name().is_some() && self.uses_blocks();
        let reason = match past {
            _ if node.slots().any(|slot| slot.field.unreleased) => "the spec marks it internal or prerelease",
            Past::Absent if is_plain => "every configuration would have to write it",
            Past::Absent if is_block && holder.is_in_set => {
                "leaving it out would clear it, as it is a block within a set"
            }
            Past::Absent
                if self.ground.cloud.settings.arrivals == Arrivals::Hold
                    && !self.ground.released.accepts_arrivals =>
            {
                "it is new, and this cloud holds arrivals"
            }
            _ => return false,
        };
        self.held.push(Held { field: path.clone(), reason });
        true
    }

    fn check_omission(&mut self, node: &Node) {
        let is_constant = |slot: &Slot| {
            self.entry
                .definition
                .constants
                .values()
                .any(|fields| fields.keys().any(|field| field.value == slot.path))
        };
        let is_lacking =
            |slot: &Option<Slot>| slot.as_ref().is_some_and(|slot| slot.is_demanded() && !is_constant(slot));
        if is_lacking(&node.create) || (is_lacking(&node.update) && node.read.is_none()) {
            self.problems
                .error(
                    &node.declared.at,
                    format!("`{}` cannot be omitted: the API requires it", node.declared.path),
                )
                .help("give it a value under `constants`");
        }
    }

    /// What lets an update send a left-out field back as the server has it, if any update would reset it.
    pub fn carrier(&mut self, node: &Node<'a>, holder: &Holder<'a>, reply: &[Slot<'a>]) -> Option<Attribute> {
        let is_sent_apart = matches!(holder.on_change, Some(OnChange::Call(..)));
        // A hook that stands in for Update decides for itself what to send.
        if self.methods.update.is_none() && has_hook(self.entry.hooks.as_ref(), "update") && !is_sent_apart {
            return None;
        }
        let written = node.update.as_ref().or(node.create.as_ref().filter(|_| is_sent_apart))?;
        let read =
            node.read.as_ref().filter(|_| !written.is_apart && node.declared.settings.read_with.is_none())?;
        let is_spared = holder.on_change.is_none()
            && self.update_style() != UpdateStyle::Whole
            && !written.path.contains('.');
        if is_spared && !written.is_demanded() {
            return None;
        }
        // One message, read and written, needs no table of its members.
        let is_opaque = (self.methods.get.http.is_none() || self.is_transcoded())
            && read.field.message_name().is_some()
            && read.field.ty == written.field.ty;
        let mut bare = Node { lifted_from: Vec::new(), ..node.clone() };
        bare.declared.settings =
            FieldSettings { spelling: is_opaque.then_some(Spelling::Json), ..FieldSettings::default() };
        let (known_problems, expanded, held) = (self.problems.0.len(), self.expanded, self.held.len());
        let full = self.attribute(&bare, &Holder { past: None, ..holder.clone() }, reply);
        self.problems.0.truncate(known_problems);
        self.held.truncate(held);
        self.expanded = expanded;
        // No attribute can have this name.
        let carrier = Attribute::new(&format!("~{}", written.path), Mode::Kept, Codec::Text, "");
        let Attribute { collection, item, nullable, create, update, update_needs, read, carried, .. } = full;
        let nullable = nullable || (collection == Collection::One && is_opaque);
        Some(Attribute { collection, item, nullable, create, update, update_needs, read, carried, ..carrier })
    }
}
