//! From a value to a message. What does not fit is an error, never dropped.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use prost::Message;
use prost_reflect::{DynamicMessage, FieldDescriptor, Kind, MessageDescriptor, Value as Wire};
use provgen_core::Value;
use provgen_core::time::{self, SignedDuration};

use super::{TYPE_MEMBER, descriptor, well_known};

pub(super) fn message(descriptor: &MessageDescriptor, value: &Value) -> Result<DynamicMessage, String> {
    match well_known(descriptor) {
        Some(name) => fields(descriptor, &spelled_out(name, descriptor, value)?),
        None => fields(descriptor, value),
    }
}

/// A well-known type as the ordinary message that it is on the wire.
fn spelled_out(name: &str, message: &MessageDescriptor, value: &Value) -> Result<Value, String> {
    let only = |field| Value::object([(field, value.clone())]);
    let parts =
        |seconds: i64, nanos: i64| Value::object([("seconds", seconds.into()), ("nanos", nanos.into())]);
    Ok(match name {
        "Duration" => {
            let span = time::parse_duration(value.text())?;
            parts(span.as_secs(), span.subsec_nanos().into())
        }
        "Timestamp" => {
            // Before 1970, the nanoseconds still count forwards.
            let span = time::parse_instant(value.text())?.as_duration();
            let seconds = span.as_secs() - i64::from(span.subsec_nanos() < 0);
            parts(seconds, (span - SignedDuration::from_secs(seconds)).subsec_nanos().into())
        }
        "FieldMask" => only("paths"),
        "ListValue" => only("values"),
        "Struct" => only("fields"),
        "Value" => match value {
            Value::Null | Value::Unknown => Value::object([("null_value", "NULL_VALUE".into())]),
            Value::Bool(_) => only("bool_value"),
            Value::Number(_) => only("number_value"),
            Value::Text(_) => only("string_value"),
            Value::List(_) => only("list_value"),
            Value::Map(_) => only("struct_value"),
        },
        "Any" => {
            let mut held = value.clone();
            let url = held.remove_at(TYPE_MEMBER);
            let held_type =
                descriptor(message.parent_pool(), url.text().rsplit('/').next().unwrap_or_default())?;
            let bytes = fields(&held_type, &held)?.encode_to_vec();
            Value::object([("type_url", url), ("value", BASE64_STANDARD.encode(bytes).into())])
        }
        wrapper if wrapper.ends_with("Value") => only("value"),
        _ => value.clone(),
    })
}

fn fields(descriptor: &MessageDescriptor, object: &Value) -> Result<DynamicMessage, String> {
    if !matches!(object, Value::Map(_) | Value::Null) {
        return Err(format!("{} must be an object", descriptor.name()));
    }
    let mut message = DynamicMessage::new(descriptor.clone());
    for (name, member) in object.entries().filter(|(_, member)| !member.is_null()) {
        let field = descriptor
            .get_field_by_name(name)
            .ok_or_else(|| format!("{} has no field {name}", descriptor.name()))?;
        let mut rivals =
            field.containing_oneof().into_iter().flat_map(|one_of| one_of.fields().collect::<Vec<_>>());
        if let Some(rival) = rivals.find(|rival| message.has_field(rival)) {
            return Err(format!("{} takes only one of {} and {name}", descriptor.name(), rival.name()));
        }
        let wire = field_value(&field, member).map_err(|cause| format!("{name}: {cause}"))?;
        message.try_set_field(&field, wire).map_err(|_| format!("{name} has the wrong type"))?;
    }
    Ok(message)
}

fn field_value(field: &FieldDescriptor, value: &Value) -> Result<Wire, String> {
    match (field.kind(), value) {
        (Kind::Message(entry), Value::Map(entries)) if field.is_map() => {
            let (key_kind, kind) = (entry.map_entry_key_field().kind(), entry.map_entry_value_field().kind());
            let pair = |(key, held): (&String, &Value)| {
                let key = if key_kind == Kind::String { key.as_str().into() } else { Value::from_json(key)? };
                Ok((single(&key_kind, &key)?.into_map_key().ok_or("not a map key")?, single(&kind, held)?))
            };
            entries.iter().map(pair).collect::<Result<_, String>>().map(Wire::Map)
        }
        (kind, Value::List(items)) if field.is_list() => {
            items.iter().map(|item| single(&kind, item)).collect::<Result<_, _>>().map(Wire::List)
        }
        (kind, _) => single(&kind, value),
    }
}

fn single(kind: &Kind, value: &Value) -> Result<Wire, String> {
    let wire = match (kind, value) {
        (Kind::Message(descriptor), _) => Some(Wire::Message(message(descriptor, value)?)),
        (Kind::Bool, Value::Bool(flag)) => Some(Wire::Bool(*flag)),
        (Kind::String, Value::Text(text)) => Some(Wire::String(text.clone())),
        (Kind::Bytes, Value::Text(text)) => {
            BASE64_STANDARD.decode(text).ok().map(|bytes| Wire::Bytes(bytes.into()))
        }
        (Kind::Enum(listing), Value::Text(name)) => listing
            .get_value_by_name(name)
            .map(|variant| variant.number())
            .or(name.parse().ok())
            .map(Wire::EnumNumber),
        (Kind::Int32 | Kind::Sint32 | Kind::Sfixed32, Value::Number(number)) => {
            number.to_integer().map(Wire::I32)
        }
        (Kind::Int64 | Kind::Sint64 | Kind::Sfixed64, Value::Number(number)) => {
            number.to_integer().map(Wire::I64)
        }
        (Kind::Uint32 | Kind::Fixed32, Value::Number(number)) => number.to_integer().map(Wire::U32),
        (Kind::Uint64 | Kind::Fixed64, Value::Number(number)) => number.to_integer().map(Wire::U64),
        (Kind::Float, Value::Number(number)) => number.to_float().map(Wire::F32),
        (Kind::Double, Value::Number(number)) => number.to_float().map(Wire::F64),
        _ => None,
    };
    wire.ok_or_else(|| format!("the value is no {kind:?}"))
}
