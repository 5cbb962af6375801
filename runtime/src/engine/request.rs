//! Writes attributes into a request.

use std::borrow::Cow;

use provgen_core::{Codec, Collection, Value};

use super::compare::canonical;
use super::names::Home;
use crate::tables::{Attribute, Item, Method, Resource, Twist};

/// The request at hand.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub path_of: fn(&Attribute) -> Option<&'static str>,
    /// In JSON, leaving a field out is not the same as sending zero.
    pub sends_zeros: bool,
}

impl Target {
    pub fn create(method: &Method) -> Self {
        Self { path_of: |attribute| attribute.create, sends_zeros: method.http.is_some() }
    }

    pub fn update(method: &Method) -> Self {
        Self { path_of: |attribute| attribute.update, ..Self::create(method) }
    }
}

impl Resource {
    /// The state as the API is to have it: with whole names, all labels, and as its `encode` hook rewrites it.
    pub(super) fn as_sent<'a>(&self, state: &'a Value) -> Cow<'a, Value> {
        let (home, mut state) = (Home { parts: self.id, state }, Cow::Borrowed(state));
        if self.get.transcoding().is_some() {
            home.complete(self.attributes, state.to_mut());
        }
        if !self.manners.label_maps.is_empty() {
            self.widen_labels(state.to_mut());
        }
        if let Some(encode) = self.hooks.encode {
            encode(state.to_mut());
        }
        state
    }
}

/// Leaves out what is unknown, which is the server's to choose, and what is empty.
pub(super) fn encode_into<'a>(
    message: &mut Value,
    attributes: impl IntoIterator<Item = &'a Attribute>,
    object: &Value,
    target: Target,
) {
    let (mut switched_off, mut chosen) = (Vec::new(), None);
    let mut sent: Vec<&str> = Vec::new();
    for attribute in attributes {
        let Some(path) = (target.path_of)(attribute) else { continue };
        let value = object.get(attribute.name);
        if attribute.is_presence() && *value == Value::Bool(false) {
            switched_off.push(path);
        }
        // A reply may give two spellings of one thing, of which a request takes only one.
        let is_said = sent.iter().any(|name| attribute.excludes.contains(name));
        let encoded = if is_said { Value::Null } else { encode(attribute, value, target) };
        sent.extend((!encoded.is_null()).then_some(attribute.name));
        match encoded {
            Value::Null => {}
            Value::Text(field) if attribute.chooses() => {
                switched_off.extend(attribute.alternatives().filter(|other| *other != field));
                chosen = Some(field);
            }
            Value::List(items) if attribute.share.is_some() => {
                items.into_iter().for_each(|item| message.slot_at(path).push(item))
            }
            _ if attribute.is_presence() && !message.at(path).is_null() => {}
            encoded => *message.slot_at(path) = encoded,
        }
    }
    if let Some(field) = chosen.filter(|field| message.get(field).is_null()) {
        message.set(&field, Value::empty_object());
    }
    for path in switched_off {
        message.remove_at(path);
    }
}

pub(super) fn encode(attribute: &Attribute, value: &Value, target: Target) -> Value {
    match (attribute.twist, encode_plainly(attribute, value, target)) {
        (Some(Twist::KeyedBy(key)), Value::List(items)) => {
            Value::Map(items.into_iter().map(|item| (item.get(key).text().to_owned(), item)).collect())
        }
        (Some(Twist::Flagged(flag)), object) => {
            let is_there = !object.is_null();
            object.with(flag, is_there)
        }
        (_, encoded) => encoded,
    }
}

fn encode_plainly(attribute: &Attribute, value: &Value, target: Target) -> Value {
    match attribute.item {
        _ if let Some((key, element)) = attribute.pairs => match canonical(attribute, value) {
            Ok(Value::Map(entries)) => entries
                .into_iter()
                .map(|(name, value)| Value::object([(key, name.into()), (element, value)]))
                .collect(),
            _ => Value::Null,
        },
        _ if target.sends_zeros && is_sendable_zero(attribute, value) => value.clone(),
        _ if value.is_unknown() || (attribute.collection != Collection::One && value.is_empty()) => {
            Value::Null
        }
        // Validation has already refused what cannot be encoded.
        Item::Scalar(_) => canonical(attribute, value).unwrap_or_default(),
        Item::Object(..) => attribute.map_each(value, |object| encode_object(attribute, object, target)),
    }
}

/// A state shows zero for what the server lacks, so one that the API would refuse, or take for a choice,
/// is left out.
fn is_sendable_zero(attribute: &Attribute, value: &Value) -> bool {
    let has_zero = attribute.collection != Collection::One
        || matches!(
            attribute.codec(),
            Some(Codec::Text | Codec::Bool | Codec::Integer { .. } | Codec::Float { .. } | Codec::Size(_))
        );
    has_zero
        && value.is_empty()
        && attribute.share.is_none()
        && attribute.excludes.is_empty()
        && attribute.rules.iter().all(|rule| rule.allows(value))
}

pub(super) fn encode_object(attribute: &Attribute, object: &Value, target: Target) -> Value {
    let mut message = Value::empty_object();
    encode_into(&mut message, attribute.members().iter().chain(attribute.carried), object, target);
    match attribute.share {
        Some((field, value)) => message.with(field, value),
        None => message,
    }
}
