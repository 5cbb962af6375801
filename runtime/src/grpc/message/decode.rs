//! From a message to a value. Nothing here fails: what cannot be understood is null.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use prost_reflect::{DynamicMessage, Kind, MapKey, ReflectMessage, Value as Wire};
use provgen_core::time::{self, SignedDuration, Timestamp};
use provgen_core::{Value, is_unset_variant};

use super::{Defaults, TYPE_MEMBER, well_known};

/// Each `Any` is decoded afresh, so the decoder's own nesting limit does not bound them.
const MAX_NESTED_ANYS: u8 = 4;

#[derive(Clone, Copy)]
pub(super) struct Decoder {
    pub defaults: Defaults,
    pub open_anys: u8,
}

impl Decoder {
    pub fn message(self, message: &DynamicMessage) -> Value {
        let descriptor = message.descriptor();
        let Some(name) = well_known(&descriptor) else { return self.fields(message) };
        let mut fields = Self { defaults: Defaults::Filled, ..self }.fields(message);
        let part = |name| fields.get(name).integer().unwrap_or_default();
        let nanoseconds = i128::from(part("seconds")) * 1_000_000_000 + i128::from(part("nanos"));
        let span = SignedDuration::try_from_nanos_i128(nanoseconds);
        match name {
            "Duration" => span.map_or(Value::Null, |span| time::in_seconds(span).into()),
            "Timestamp" => span
                .and_then(|span| Timestamp::from_duration(span).ok())
                .map_or(Value::Null, |instant| instant.to_string().into()),
            "FieldMask" => fields.get("paths").items().iter().collect(),
            "ListValue" => fields.get("values").items().iter().collect(),
            "Struct" => {
                Some(fields.remove_at("fields")).filter(|map| !map.is_null()).unwrap_or(Value::empty_object())
            }
            "Value" => {
                fields.remove_at("null_value");
                fields.entries().next().map_or(Value::Null, |(_, held)| held.clone())
            }
            "Any" => {
                self.any(message).unwrap_or(Value::empty_object()).with(TYPE_MEMBER, fields.get("type_url"))
            }
            wrapper if wrapper.ends_with("Value") => fields.remove_at("value"),
            _ => fields,
        }
    }

    fn any(self, message: &DynamicMessage) -> Option<Value> {
        let url = message.get_field_by_name("type_url")?;
        let name = url.as_str()?.rsplit('/').next().filter(|_| self.open_anys < MAX_NESTED_ANYS)?;
        let descriptor = message.descriptor().parent_pool().get_message_by_name(name)?;
        let held =
            DynamicMessage::decode(descriptor, message.get_field_by_name("value")?.as_bytes()?.clone())
                .ok()?;
        Some(Self { open_anys: self.open_anys + 1, ..self }.message(&held))
    }

    fn fields(self, message: &DynamicMessage) -> Value {
        let mut object = Value::empty_object();
        for field in message.descriptor().fields() {
            let has_default = !field.supports_presence() && !field.is_list() && !field.is_map();
            if message.has_field(&field) || (has_default && self.defaults == Defaults::Filled) {
                object.set(field.name(), self.value(&field.kind(), &message.get_field(&field)));
            }
        }
        object
    }

    fn value(self, kind: &Kind, wire: &Wire) -> Value {
        let float = |text: String| text.parse().map_or(Value::Null, Value::Number);
        match wire {
            Wire::Bool(flag) => (*flag).into(),
            Wire::I32(integer) => i64::from(*integer).into(),
            Wire::I64(integer) => (*integer).into(),
            Wire::U32(integer) => i64::from(*integer).into(),
            Wire::U64(integer) => Value::Number(i128::from(*integer).into()),
            Wire::F32(number) => float(number.to_string()),
            Wire::F64(number) => float(number.to_string()),
            Wire::String(text) => text.as_str().into(),
            Wire::Bytes(bytes) => BASE64_STANDARD.encode(bytes).into(),
            Wire::EnumNumber(number) => match kind.as_enum().and_then(|listing| listing.get_value(*number)) {
                Some(variant) if is_unset_variant(variant.name(), *number) => Value::Null,
                Some(variant) => variant.name().into(),
                None => number.to_string().into(),
            },
            Wire::Message(message) => self.message(message),
            Wire::List(items) => items.iter().map(|item| self.value(kind, item)).collect(),
            Wire::Map(entries) => {
                let Some(entry) = kind.as_message() else { return Value::Null };
                let kind = entry.map_entry_value_field().kind();
                Value::Map(
                    entries.iter().map(|(key, held)| (key_text(key), self.value(&kind, held))).collect(),
                )
            }
        }
    }
}

fn key_text(key: &MapKey) -> String {
    match key {
        MapKey::String(text) => text.clone(),
        MapKey::Bool(flag) => flag.to_string(),
        MapKey::I32(integer) => integer.to_string(),
        MapKey::I64(integer) => integer.to_string(),
        MapKey::U32(integer) => integer.to_string(),
        MapKey::U64(integer) => integer.to_string(),
    }
}
