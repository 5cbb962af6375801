//! Writes attributes into a request.

use std::borrow::Cow;

use provgen_core::{Collection, Value};

use super::compare::canonical;
use crate::tables::{Attribute, Item, Resource};

/// Picks an attribute's path in the request at hand.
pub(super) type Target = fn(&Attribute) -> Option<&'static str>;

pub(super) const CREATE: Target = |attribute| attribute.create;
pub(super) const UPDATE: Target = |attribute| attribute.update;

impl Resource {
    /// The state as its `encode` hook rewrites it for the API.
    pub(super) fn as_sent<'a>(&self, state: &'a Value) -> Cow<'a, Value> {
        let mut state = Cow::Borrowed(state);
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
    let mut switched_off = Vec::new();
    let mut sent: Vec<&str> = Vec::new();
    for attribute in attributes {
        let Some(path) = target(attribute) else { continue };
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
            Value::List(items) if attribute.share.is_some() => {
                items.into_iter().for_each(|item| message.slot_at(path).push(item))
            }
            _ if attribute.is_presence() && !message.at(path).is_null() => {}
            encoded => *message.slot_at(path) = encoded,
        }
    }
    for path in switched_off {
        message.remove_at(path);
    }
}

pub(super) fn encode(attribute: &Attribute, value: &Value, target: Target) -> Value {
    match attribute.item {
        _ if value.is_unknown() || (attribute.collection != Collection::One && value.is_empty()) => {
            Value::Null
        }
        // Validation has already refused what cannot be encoded.
        Item::Scalar(_) => canonical(attribute, value).unwrap_or_default(),
        Item::Object(..) => attribute.map_each(value, |object| encode_object(attribute, object, target)),
    }
}

pub(super) fn encode_object(attribute: &Attribute, object: &Value, target: Target) -> Value {
    let mut message = Value::empty_object();
    encode_into(&mut message, attribute.members(), object, target);
    match attribute.share {
        Some((field, value)) => message.with(field, value),
        None => message,
    }
}
