//! Converts one scalar between the form that users write and the form that the API takes.
//!
//! Encoding is canonical: two spellings mean the same exactly when they encode alike.

use std::borrow::Cow;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::{Number, Text, Value, time};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Codec {
    Text,
    Bool,
    Integer {
        bits: u8,
        signed: bool,
    },
    Float {
        single: bool,
    },
    /// A count of bytes, written in a larger unit.
    Size(Unit),
    /// A whole number that the API takes as text.
    NumberAsText,
    /// Text that the API takes as a whole number.
    IntegerAsText,
    /// The end of a resource name, for an output.
    LastSegment,
    /// Text that the API takes in Base64.
    PlainText,
    /// Text that the API takes as a number with a fraction.
    FloatAsText,
    /// A duration that the API takes as a number of milliseconds.
    Milliseconds,
    /// A number of seconds that the API takes as a duration.
    Seconds,
    /// The same, written as text.
    SecondsAsText,
    /// An `open` one can be sent with a name that is not listed.
    Enum {
        variants: Cow<'static, [Variant]>,
        numeric: bool,
        open: bool,
    },
    Duration,
    /// The same, shown in seconds as the API has it.
    DurationInSeconds,
    Instant {
        to_second: bool,
    },
    Base64,
    /// Any structure, as JSON text. In a `sparse` one, empty members are the same as none.
    Json {
        sparse: bool,
    },
    /// True when a message is there at all.
    Presence,
    /// A map of texts, as the element of another map.
    TextMap,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    pub api: Text,
    pub shown: Text,
}

impl Variant {
    pub const fn new(api: &'static str, shown: &'static str) -> Self {
        Self { api: Cow::Borrowed(api), shown: Cow::Borrowed(shown) }
    }
}

/// # Unit
///
/// A unit for a count of bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub enum Unit {
    /// 1,024 bytes.
    KiB,
    /// 1,024 KiB.
    MiB,
    /// 1,024 MiB.
    GiB,
    /// 1,000,000,000 bytes.
    GB,
}

impl Unit {
    pub fn bytes(self) -> u64 {
        match self {
            Self::KiB => 1 << 10,
            Self::MiB => 1 << 20,
            Self::GiB => 1 << 30,
            Self::GB => 1_000_000_000,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Primitive {
    Text,
    Number,
    Bool,
    TextMap,
}

impl Primitive {
    /// The type's name in Terraform.
    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "string",
            Self::Number => "number",
            Self::Bool => "bool",
            Self::TextMap => "map of string",
        }
    }

    /// The scalar as this type, or null if it cannot be.
    pub fn coerce(self, scalar: &Value) -> Value {
        match (self, scalar) {
            (Self::Number, Value::Number(_)) | (Self::Bool, Value::Bool(_)) => scalar.clone(),
            (Self::TextMap, Value::Map(_)) => scalar.clone(),
            (Self::Number, Value::Text(text)) => text.parse().map_or(Value::Null, Value::Number),
            (Self::Text, Value::Text(_) | Value::Number(_) | Value::Bool(_)) => scalar.bare().into(),
            _ => Value::Null,
        }
    }

    pub fn zero(self) -> Value {
        match self {
            Self::Text => "".into(),
            Self::Number => 0.into(),
            Self::Bool => false.into(),
            Self::TextMap => Value::empty_object(),
        }
    }
}

impl Codec {
    pub fn primitive(&self) -> Primitive {
        match self {
            Self::Bool | Self::Presence => Primitive::Bool,
            Self::TextMap => Primitive::TextMap,
            Self::Integer { .. }
            | Self::Float { .. }
            | Self::Size(_)
            | Self::NumberAsText
            | Self::Seconds => Primitive::Number,
            Self::Enum { numeric: true, .. } => Primitive::Number,
            _ => Primitive::Text,
        }
    }

    /// The API's form of a value. An error says what the value must be, and never quotes it.
    pub fn encode(&self, value: &Value) -> Result<Value, String> {
        Ok(match (self, value) {
            (_, Value::Null | Value::Unknown)
            | (Self::Text | Self::LastSegment, Value::Text(_))
            | (Self::TextMap, Value::Map(_))
            | (Self::Bool, Value::Bool(_)) => value.clone(),
            (Self::Presence, Value::Bool(true)) => Value::empty_object(),
            (Self::Presence, Value::Bool(false)) => Value::Null,
            (Self::Integer { bits, signed }, Value::Number(number)) => whole(number, *bits, *signed)?,
            (Self::Size(unit), Value::Number(number)) => {
                whole(&number.times_rounded(unit.bytes()), 64, true).map_err(|_| "is too large")?
            }
            (Self::NumberAsText, Value::Number(number)) => whole(number, 64, true)?.to_string().into(),
            (Self::Float { single }, Value::Number(number)) => nearest_float(number, *single)?,
            (Self::Enum { variants, numeric: true, .. }, Value::Number(number)) => {
                variant_named(variants, &number.to_string())?
            }
            (_, Value::Text(text)) if text.is_empty() && self.primitive() == Primitive::Text => Value::Null,
            (Self::Enum { variants, open: true, .. }, Value::Text(text)) => {
                let exact = variants.iter().find(|variant| variant.shown == *text);
                let listed = exact
                    .or_else(|| variants.iter().find(|variant| variant.shown.eq_ignore_ascii_case(text)));
                listed.map_or(text.as_str(), |variant| &variant.api).into()
            }
            (Self::Enum { variants, numeric: false, .. }, Value::Text(text)) => {
                variant_named(variants, text)?
            }
            (Self::IntegerAsText, Value::Text(text)) => {
                whole(&text.parse().map_err(|_| "must be a whole number")?, 64, true)?
            }
            (Self::FloatAsText, Value::Text(text)) => {
                nearest_float(&text.parse().map_err(|_| "must be a number")?, false)?
            }
            (Self::PlainText, Value::Text(text)) => BASE64_STANDARD.encode(text).into(),
            (Self::Milliseconds, Value::Text(text)) => {
                Value::Number(time::parse_duration(text)?.as_millis().into())
            }
            (Self::Seconds, Value::Number(seconds)) => format!("{seconds}s").into(),
            (Self::SecondsAsText, Value::Text(text)) => {
                format!("{}s", text.parse::<Number>().map_err(|_| "must be a number of seconds")?).into()
            }
            (Self::Duration | Self::DurationInSeconds, Value::Text(text)) => {
                time::in_seconds(time::parse_duration(text)?).into()
            }
            (Self::Instant { .. }, Value::Text(text)) => time::parse_instant(text)?.to_string().into(),
            (Self::Base64, Value::Text(text)) => {
                BASE64_STANDARD.decode(text).map_err(|_| "must be Base64")?;
                value.clone()
            }
            (Self::Json { sparse }, Value::Text(text)) => {
                let parsed = Value::from_json(text).map_err(|cause| format!("must be JSON: {cause}"))?;
                if *sparse { without_empty_members(&parsed) } else { parsed }
            }
            _ => return Err(format!("must be a {}", self.primitive().name())),
        })
    }

    /// The user's form of what the API sent. Data of another type counts as absent.
    pub fn decode(&self, value: &Value) -> Value {
        let decoded = match (self, value) {
            (Self::Presence, _) => Some((!value.is_null()).into()),
            (_, Value::Null) => None,
            (Self::Text | Self::Base64, Value::Text(text)) => Some(Value::Text(text.nfc().collect())),
            (Self::Bool, Value::Bool(_))
            | (Self::TextMap, Value::Map(_))
            | (Self::Integer { .. } | Self::Float { .. }, Value::Number(_)) => Some(value.clone()),
            (Self::Size(unit), Value::Number(bytes)) => Some(Value::Number(bytes.divided_by(unit.bytes()))),
            // JSON APIs quote large numbers, and leave numeric ids bare, whatever their spec says.
            (Self::NumberAsText | Self::Integer { .. }, Value::Text(text)) => {
                text.parse().ok().map(Value::Number)
            }
            (Self::Text | Self::IntegerAsText | Self::FloatAsText, Value::Number(number)) => {
                Some(number.to_string().into())
            }
            (Self::IntegerAsText, Value::Text(_)) => Some(value.clone()),
            (Self::LastSegment, Value::Text(name)) => Some(crate::last_segment(name).into()),
            (Self::PlainText, Value::Text(encoded)) => BASE64_STANDARD
                .decode(encoded)
                .ok()
                .map(|bytes| String::from_utf8_lossy(&bytes).into_owned().into()),
            (Self::Milliseconds, Value::Number(count)) => count
                .to_integer()
                .map(|count| time::in_hours_minutes_seconds(time::SignedDuration::from_millis(count)).into()),
            (Self::Seconds, Value::Text(text)) => time::magnitude(text).map(Value::Number),
            (Self::SecondsAsText, Value::Text(text)) => {
                time::magnitude(text).map(|seconds| seconds.to_string().into())
            }
            (Self::Enum { variants, numeric, .. }, Value::Text(name)) => {
                let listed = variants.iter().find(|variant| variant.api == *name);
                let shown = listed.map_or(name.as_str(), |variant| &variant.shown);
                if *numeric { shown.parse().ok().map(Value::Number) } else { Some(shown.into()) }
            }
            (Self::Duration, Value::Text(text)) => {
                time::parse_duration(text).ok().map(|span| time::in_hours_minutes_seconds(span).into())
            }
            (Self::DurationInSeconds, Value::Text(text)) => {
                time::parse_duration(text).ok().map(|span| time::in_seconds(span).into())
            }
            (Self::Instant { to_second }, Value::Text(text)) => time::parse_instant(text)
                .ok()
                .map(|at| if *to_second { format!("{at:.0}") } else { at.to_string() }.into()),
            (Self::Json { .. }, _) => Some(value.to_string().into()),
            _ => None,
        };
        decoded.unwrap_or_default()
    }
}

fn whole(number: &Number, bits: u8, signed: bool) -> Result<Value, String> {
    let range = if signed { -(1_i128 << (bits - 1))..1 << (bits - 1) } else { 0..1 << bits };
    match number.to_integer() {
        Some(integer) if range.contains(&integer) => Ok(Value::Number(number.clone())),
        _ => Err(format!("must be a whole number that fits in {bits} bits")),
    }
}

fn nearest_float(number: &Number, single: bool) -> Result<Value, String> {
    let shortest = match single {
        true => number.to_float::<f32>().map(|float| float.to_string()),
        false => number.to_float::<f64>().map(|float| float.to_string()),
    };
    let rounded = shortest.and_then(|text| text.parse().ok());
    rounded.map(Value::Number).ok_or_else(|| "is too large".to_owned())
}

/// A value that the spec doesn't list can still be given by its number, which is how it reads back.
fn variant_named(variants: &[Variant], name: &str) -> Result<Value, String> {
    match variants.iter().find(|variant| variant.shown.eq_ignore_ascii_case(name)) {
        Some(variant) => Ok(variant.api.as_ref().into()),
        None if name == "0" => Ok(Value::Null),
        None if name.parse::<i32>().is_ok() => Ok(name.into()),
        None => {
            let names: Vec<&str> = variants.iter().map(|variant| variant.shown.as_ref()).collect();
            Err(format!("must be one of {}", names.join(", ")))
        }
    }
}

fn without_empty_members(value: &Value) -> Value {
    let mut pruned = value.map_elements(without_empty_members);
    if let Value::Map(members) = &mut pruned {
        members.retain(|_, member| matches!(member, Value::Map(_)) || !member.is_empty());
    }
    pruned
}
