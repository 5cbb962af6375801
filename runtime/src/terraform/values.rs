//! Converts values between the engine's shape and the one that the schema gives the CLI.

use provgen_core::{Collection, Value};
use tonic::Status;

use super::{msgpack, outdated, wire};
use crate::tables::{Attribute, Item};

pub(super) fn decode(attributes: &[Attribute], encoded: &Option<wire::Encoded>) -> Result<Value, Status> {
    Ok(from_terraform(attributes, &as_given(encoded)?))
}

/// In the CLI's shape.
pub(super) fn as_given(encoded: &Option<wire::Encoded>) -> Result<Value, Status> {
    let Some(encoded) = encoded.as_ref().filter(|encoded| !encoded.msgpack.is_empty()) else {
        return Ok(Value::Null);
    };
    msgpack::decode(&encoded.msgpack).map_err(Status::invalid_argument)
}

/// `template`, in the CLI's shape, says under which of their names renamed blocks go.
pub(super) fn encode(attributes: &[Attribute], object: &Value, template: &Value) -> Option<wire::Encoded> {
    let mut converted = to_terraform(attributes, object);
    if outdated::has_renamed_block(attributes) {
        outdated::place_blocks(attributes, &mut converted, template);
    }
    Some(wire::Encoded { msgpack: msgpack::encode(&converted) })
}

/// Lenient, as it also opens old state: what does not fit the schema becomes null.
pub(super) fn from_terraform(attributes: &[Attribute], object: &Value) -> Value {
    match object {
        Value::Map(_) => Value::object(
            attributes
                .iter()
                .map(|attribute| (attribute.name, read(attribute, attribute.under_any_name(object)))),
        ),
        Value::Unknown => Value::Unknown,
        _ => Value::Null,
    }
}

fn read(attribute: &Attribute, value: &Value) -> Value {
    match (attribute.item, value) {
        // A number that no binary form holds exactly arrives as text.
        (Item::Scalar(codec), _) => attribute.map_each(value, |scalar| codec.primitive().coerce(scalar)),
        (Item::Object(_, members), Value::List(items)) if attribute.collection == Collection::One => {
            items.first().map_or(Value::Null, |only| from_terraform(members, only))
        }
        // Writing no block is the only way to leave one out.
        (Item::Object(syntax, _), Value::List(items)) if syntax.is_block() && items.is_empty() => Value::Null,
        (Item::Object(_, members), _) => attribute.map_each(value, |object| from_terraform(members, object)),
    }
}

fn to_terraform(attributes: &[Attribute], object: &Value) -> Value {
    match object {
        Value::Null | Value::Unknown => object.clone(),
        _ => Value::object(attributes.iter().flat_map(|attribute| {
            let value = object.get(attribute.name);
            let mirrored = if outdated::is_block(attribute) { Value::NULL } else { value };
            let former = attribute.former_names.iter().map(move |name| (*name, write(attribute, mirrored)));
            former.chain([(attribute.name, write(attribute, value))])
        })),
    }
}

fn write(attribute: &Attribute, value: &Value) -> Value {
    let Item::Object(syntax, members) = attribute.item else { return value.clone() };
    let is_wrapped = attribute.collection == Collection::One && syntax.wraps_one_in_list();
    match attribute.map_each(value, |object| to_terraform(members, object)) {
        Value::Null if is_wrapped || syntax == provgen_core::Syntax::Block => Value::List(Vec::new()),
        object @ Value::Map(_) if is_wrapped => Value::List(vec![object]),
        other => other,
    }
}
