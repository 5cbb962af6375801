//! Property bags on the wire. As a `Value`, one still has Pulumi's names and its secrets wrapped.

use prost::Message;
use provgen_core::Value;

use super::wire::property::{Items, Kind};
use super::wire::{Properties, Property};

/// For a text, a flag, a number, a list and an object. The first stands for any.
const UNKNOWNS: [&str; 5] = [
    "04da6b54-80e4-46f7-96ec-b56ff0331ba9",
    "1c4a061d-8072-4f0a-a4cb-0ff528b18fe7",
    "3eeb2bf0-c639-47a8-9e75-3b44932eb421",
    "6a19a0b0-7e62-4c92-b797-7f8e31da9cc2",
    "dd056dcd-154b-4c76-9bd3-c8f88648b5ff",
];

pub(super) fn decode(properties: Option<Properties>) -> Value {
    let members = properties.unwrap_or_default().members.into_iter();
    Value::Map(members.map(|(name, member)| (name, read(member))).collect())
}

fn read(property: Property) -> Value {
    match property.kind {
        None | Some(Kind::Null(_)) => Value::Null,
        // The shortest decimal is the one that the program had. What is no number fails a check as text.
        Some(Kind::Number(number)) => {
            number.to_string().parse().map_or_else(|_| number.to_string().into(), Value::Number)
        }
        Some(Kind::Text(text)) if UNKNOWNS.contains(&text.as_str()) => Value::Unknown,
        Some(Kind::Text(text)) => text.into(),
        Some(Kind::Flag(flag)) => flag.into(),
        Some(Kind::Object(object)) => decode(Some(object)),
        Some(Kind::List(list)) => list.items.into_iter().map(read).collect(),
    }
}

pub(super) fn encode(object: &Value) -> Option<Properties> {
    let members = object.entries().map(|(name, member)| (name.clone(), write(member)));
    (!object.is_null()).then(|| Properties { members: members.collect() })
}

fn write(value: &Value) -> Property {
    let kind = match value {
        Value::Null => Some(Kind::Null(0)),
        Value::Unknown => Some(Kind::Text(UNKNOWNS[0].to_owned())),
        Value::Bool(flag) => Some(Kind::Flag(*flag)),
        Value::Number(number) => number.to_float().map(Kind::Number),
        Value::Text(text) => Some(Kind::Text(text.clone())),
        Value::List(items) => Some(Kind::List(Items { items: items.iter().map(write).collect() })),
        Value::Map(_) => encode(value).map(Kind::Object),
    };
    Property { kind }
}

/// What is left of a bag that has been to Pulumi and back.
pub fn over_the_wire(object: &Value) -> Value {
    decode(encode(object).and_then(|sent| Properties::decode(sent.encode_to_vec().as_slice()).ok()))
}
