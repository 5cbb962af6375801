//! An object's id: where it comes from, and how it goes into requests.

use std::sync::{MutexGuard, PoisonError};

use provgen_core::{Pattern, Value, last_segment};

use super::compare::canonical;
use super::{ID, Job};
use crate::tables::{IdPart, Method, Resource, Source, find};
use crate::{Error, Result};

impl Resource {
    /// Nothing if a part is missing.
    pub fn join_id(&self, parts: impl Iterator<Item = Value>) -> Option<String> {
        let mut texts: Vec<String> = parts
            .map(|part| (!part.is_empty() && !part.is_unknown()).then(|| part.bare()))
            .collect::<Option<_>>()?;
        if let Some(pattern) = self.pattern {
            let mut texts = texts.iter();
            return Pattern(pattern).filled(|_| texts.next().map_or("", |text| last_segment(text)));
        }
        if let Some((_, parents)) = texts.split_last_mut() {
            parents.iter_mut().for_each(|parent| {
                *parent = parent.replace('%', "%25").replace(self.id_separator, &self.escaped_separator())
            });
        }
        Some(texts.join(self.id_separator))
    }

    /// What picks the object of a state. Straight after an import, its `id` has all the parts.
    pub fn whole_id(&self, state: &Value) -> String {
        let shown = state.get(ID);
        // Another provider may have no `id`, or a made-up one, so an argument comes first.
        let value_of = |part: &IdPart| {
            if part.argument.is_some() { self.given_part(part, state) } else { shown.clone() }
        };
        let parts = self.id.iter().map(value_of);
        (self.short_id || shown.is_empty())
            .then(|| self.join_id(parts))
            .flatten()
            .unwrap_or_else(|| shown.text().to_owned())
    }

    /// Each part of the id, under the name of its field.
    pub fn parts_of(&self, id: &str) -> Result<Value> {
        if let Some(pattern) = self.pattern.map(Pattern) {
            let values = pattern.values_in(id).filter(|values| values.len() == self.id.len());
            let values = values
                .ok_or_else(|| Error::other(format!("the id must have the form {}", pattern.described())))?;
            return Ok(Value::object(values.into_iter().map(|(variable, value)| (variable, value.into()))));
        }
        let (parts, separator) = (self.id, self.id_separator);
        let malformed = || {
            let format: Vec<&str> = parts.iter().map(|part| part.field).collect();
            Error::other(format!("the id must have the form <{}>", format.join(&format!(">{separator}<"))))
        };
        let mut texts = id.splitn(parts.len(), separator);
        let mut request = Value::empty_object();
        for (position, part) in parts.iter().enumerate() {
            let mut text = texts.next().filter(|text| !text.is_empty()).ok_or_else(malformed)?.to_owned();
            if position + 1 < parts.len() {
                text = text.replace(&self.escaped_separator(), separator).replace("%25", "%");
            }
            let value = if part.numeric {
                Value::Number(text.parse().map_err(|_| malformed())?)
            } else {
                text.into()
            };
            request.set(part.field, value);
        }
        Ok(request)
    }

    /// A part of the id, as the argument that sets it is sent.
    fn given_part(&self, part: &IdPart, state: &Value) -> Value {
        let argument = part.argument.and_then(|name| find(self.attributes, name));
        argument.and_then(|argument| canonical(argument, state.get(argument.name)).ok()).unwrap_or_default()
    }

    /// Each part from the first that has it. The server's word comes first, as it may respell a name.
    pub fn id_of_new(
        &self,
        planned: &Value,
        metadata: &Value,
        object: &Value,
        located: &Value,
    ) -> Option<String> {
        let parts = self.id;
        let value_of = |(position, part): (usize, &IdPart)| {
            let in_object = part.in_object.map_or(Value::NULL, |field| object.at(field));
            let chosen = &self.given_part(part, planned);
            let located = if position + 1 == parts.len() { located } else { Value::NULL };
            let in_object = if self.only_in_id(part).is_some() { Value::NULL } else { in_object };
            let metadata = if self.pattern.is_some() { Value::NULL } else { metadata };
            // Of a resource name, the server has the last word even where the user gave a start.
            let named = part.in_object.filter(|_| self.pattern.is_some()).map(|field| object.at(field));
            let in_object = named.unwrap_or(in_object);
            let mut sources = [metadata.get(part.field), in_object, chosen, located].into_iter();
            sources.find(|value| !value.is_empty() && !value.is_unknown()).cloned().unwrap_or_default()
        };
        self.join_id(parts.iter().enumerate().map(value_of))
    }

    fn only_in_id(&self, part: &IdPart) -> Option<&'static str> {
        part.argument
            .filter(|name| find(self.attributes, name).is_some_and(|argument| argument.read == Source::Code))
    }

    /// Only the last part of an id may hold the separator as it is.
    fn escaped_separator(&self) -> String {
        self.id_separator.bytes().map(|byte| format!("%{byte:02X}")).collect()
    }
}

impl Job<'_> {
    /// The object's id, which a create has once the server has accepted it.
    pub fn id(&self) -> Option<String> {
        self.id_slot().clone()
    }

    /// The value of the `id` attribute.
    pub(super) fn shown_id(&self) -> Value {
        let (resource, id) = (self.resource, self.id().unwrap_or_default());
        let shown =
            id.splitn(if resource.short_id { resource.id.len() } else { 1 }, resource.id_separator).last();
        shown.unwrap_or_default().into()
    }

    /// Like [`Job::claim`], with each part of the id from a reply's object, or else from its argument.
    pub fn claim_object(&self, object: &Value) {
        self.claim_from(Value::NULL, object, Value::NULL);
    }

    /// Claims an object as made by this create. From here on, no failure keeps it out of the state.
    pub fn claim(&self, id: &str) {
        self.id_slot().get_or_insert_with(|| id.to_owned());
    }

    /// For an update that has given the object a new id.
    pub fn reclaim(&self, id: &str) {
        *self.id_slot() = Some(id.to_owned());
    }

    fn id_slot(&self) -> MutexGuard<'_, Option<String>> {
        self.id.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn claim_from(&self, metadata: &Value, object: &Value, located: &Value) {
        self.resource.id_of_new(self.planned, metadata, object, located).iter().for_each(|id| self.claim(id));
    }

    /// After an update that may have renamed the object.
    pub fn follow_rename(&self) -> Result<()> {
        if self.resource.pattern.is_some() {
            return Ok(());
        }
        let picked = self.id_fields()?;
        let is_changed = |name: &&str| self.changed_paths().any(|path| path.names().next() == Some(name));
        let value_of = |part: &IdPart| match part.argument.filter(is_changed) {
            Some(_) => self.resource.given_part(part, self.planned),
            None => picked.get(part.field).clone(),
        };
        let renamed = self.resource.join_id(self.resource.id.iter().map(value_of));
        *self.id_slot() = renamed.or_else(|| Some(self.resource.whole_id(self.prior)));
        Ok(())
    }

    /// The request, with the fields that pick this object.
    pub fn addressed(&self, method: &'static Method, fields: Value) -> Result<Value> {
        let (picked, mut request) = (self.id_fields()?, self.with_constants(method, fields));
        self.resource
            .id
            .iter()
            .filter(|part| !part.is_key)
            .for_each(|part| request.set(part.field, picked.get(part.field)));
        Ok(request)
    }

    /// Each part of the id, under the name of its field.
    pub fn id_fields(&self) -> Result<Value> {
        self.resource.parts_of(&self.id().unwrap_or_default())
    }

    /// Sets `id`, and the arguments that only the id holds, such as a parent.
    pub fn fill_from_id(&self, state: &mut Value) -> Result<()> {
        let picked = self.id_fields()?;
        if self.resource.pattern.is_some() {
            self.resource.fill_from_name(&picked, self.expected(), state);
        }
        for part in self.resource.id.iter().filter(|_| self.resource.pattern.is_none()) {
            self.resource
                .only_in_id(part)
                .iter()
                .for_each(|argument| state.set(argument, picked.get(part.field)));
        }
        state.set(ID, self.shown_id());
        Ok(())
    }
}
