//! Plans an attribute that the configuration leaves out.

use provgen_core::{Mode, Value};

use super::locality;
use super::plan::{Effect, Origin, Place, Planner};
use super::validate::is_given;
use crate::tables::{Attribute, Item, OnChange, find};

impl Planner<'_> {
    /// `holder` is the object that has the attribute among its `siblings`.
    pub fn omitted(
        &mut self,
        attribute: &'static Attribute,
        siblings: &'static [Attribute],
        holder: &Place,
        place: &Place,
    ) -> Value {
        let rivals = || attribute.excludes.iter().filter_map(|name| find(siblings, name));
        let is_excluded = rivals().any(|rival| is_given(rival, holder.config));
        match (attribute.mode, place.origin) {
            (Mode::Output, Origin::Existing) => place.prior.clone(),
            (Mode::Kept, Origin::Existing) => {
                let is_displaced = rivals()
                    .filter(|rival| rival.is_readable() || !self.adopting)
                    .any(|rival| is_given(rival, holder.config) && !is_given(rival, holder.prior));
                // An object stays where it is when only the argument that said where, or named it, is removed.
                let is_in_name = place.path.0.len() == 1 && self.resource.has_in_name(attribute);
                let says_where = attribute.fallback.or(attribute.generated).is_some()
                    || is_in_name
                    || holder.key == Some(attribute.name);
                let is_removed = !place.recorded.is_null() && !says_where;
                match is_removed || is_displaced {
                    true => self.reset(attribute, place, is_excluded),
                    false => place.prior.clone(),
                }
            }
            (Mode::Output, _) | (Mode::Kept, Origin::Uncertain) => Value::Unknown,
            (Mode::Kept, _) if is_excluded => left_to_server(attribute),
            (Mode::Kept, _) => self.initial(attribute, place),
            (Mode::Owned | Mode::Required, _) => {
                if !self.comparer.is_unset(attribute, place.prior) || sets_arrival(attribute, place.recorded)
                {
                    self.note_change(attribute, place, Value::NULL);
                }
                Value::Null
            }
        }
    }

    fn initial(&mut self, attribute: &Attribute, place: &Place) -> Value {
        let parents = self.resource.attributes.iter().filter(|sibling| sibling.mode == Mode::Required);
        if let Some(of_parent) = locality::inherited(attribute, parents, self.whole.1) {
            return of_parent;
        }
        let is_part = place.path.0.len() == 1 && self.resource.pattern.is_some();
        if let Some(ancestor) = self.resource.ancestor(attribute, self.whole.1).filter(|_| is_part) {
            return ancestor;
        }
        let Some(argument) = attribute.fallback else {
            if is_part && attribute.needed && attribute.default.is_none() && attribute.generated.is_none() {
                let detail = format!("Set `{}`, or give the parent by its whole name.", place.path);
                self.diagnostics.error(&place.path, format!("Missing {}", place.path), detail);
            }
            return attribute.default_value().unwrap_or_else(|| left_to_server(attribute));
        };
        let fallback = self.settings.get(argument);
        if fallback.is_null() && attribute.needed {
            let detail = format!("Set `{}` here, or `{argument}` in the provider.", place.path);
            self.diagnostics.error(&place.path, format!("Missing {}", place.path), detail);
        }
        if fallback.is_null() { left_to_server(attribute) } else { fallback.clone() }
    }

    /// Returns the attribute to its default, or to the server's, unless that takes a new object.
    fn reset(&mut self, attribute: &Attribute, place: &Place, is_excluded: bool) -> Value {
        let default = attribute.default_value().filter(|_| !is_excluded);
        // The server's own default need not be empty.
        let servers = attribute
            .cleared_value()
            .zip(attribute.codec())
            .map(|(sent, codec)| attribute.map_each(&sent, |element| codec.decode(element)));
        let is_reset = match default.as_ref().or(servers.as_ref()) {
            Some(default) => self.comparer.same(attribute, place.prior, default),
            None => self.comparer.is_unset(attribute, place.prior),
        };
        if is_reset || (is_excluded && self.comparer.is_unset(attribute, place.prior)) {
            return place.prior.clone();
        }
        let ignores_absence = self.resource.update.is_some_and(|update| {
            update
                .http
                .as_ref()
                .is_some_and(|http| http.verb != "PUT" && !http.merge_patch && http.transcoding.is_none())
        });
        let is_patched = ignores_absence && matches!(attribute.on_change, OnChange::Update);
        let has_no_reset = is_patched && attribute.cleared.is_none() && !is_excluded;
        let cannot_be_empty = attribute.lasting
            || (default.is_none() && (attribute.needed || attribute.replace_when_smaller || has_no_reset));
        let planned = default.unwrap_or_else(|| left_to_server(attribute));
        let effect = self.effect(attribute, place, &planned);
        if !cannot_be_empty && effect != Some(Effect::Replace) && attribute.changes_in_place() {
            self.note_change(attribute, place, &planned);
            return planned;
        }
        // Where a rival takes its place, the rival's change is the one to show.
        if !is_excluded {
            let detail =
                "It is no longer configured, but cannot be reset in place. Replace the resource to reset it.";
            self.diagnostics.warning(&place.path, format!("{} keeps its value", place.path), detail);
        }
        place.prior.clone()
    }
}

/// The configuration without its blanks. Modules write `""` for what they leave to the server.
pub(super) fn as_meant(attributes: &[Attribute], config: &Value) -> Value {
    let mut meant = config.clone();
    for attribute in attributes {
        let Some(value) = meant.get_mut(attribute.name) else { continue };
        match attribute.item {
            Item::Object(_, members) => {
                *value = attribute.map_each(value, |object| as_meant(members, object))
            }
            Item::Scalar(_) if attribute.is_blank(value) => *value = Value::Null,
            Item::Scalar(_) => {}
        }
    }
    meant
}

/// A new member alone makes an owned object drift only once the configuration has set it.
fn sets_arrival(attribute: &Attribute, recorded: &Value) -> bool {
    attribute.members().iter().any(|member| {
        let recorded = recorded.get(member.name);
        !recorded.is_null() && (member.arrived || sets_arrival(member, recorded))
    })
}

fn left_to_server(attribute: &Attribute) -> Value {
    if attribute.is_readable() { Value::Unknown } else { Value::Null }
}
