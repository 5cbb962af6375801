//! A message of database settings, which users write as a map of texts.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use provgen_runtime::hooks::prost_reflect::{
    DescriptorPool, EnumDescriptor, FieldDescriptor, Kind, MessageDescriptor,
};
use provgen_runtime::hooks::*;

const UNSPECIFIED: &str = "UNSPECIFIED";

/// How a setting shows an enum's value. Either form, or the number, may be written.
#[derive(Clone, Copy)]
pub enum Spelling {
    /// `TRANSACTION_ISOLATION_READ_COMMITTED`
    Api,
    /// `read committed`
    Words,
}

pub struct Settings {
    message: MessageDescriptor,
    spelling: Spelling,
}

impl Settings {
    /// Those of the message at this path in the method's request, if there is one.
    pub fn at(method: &'static Method, path: &[&str], spelling: Spelling) -> Option<Self> {
        static POOLS: Mutex<BTreeMap<&str, Option<DescriptorPool>>> = Mutex::new(BTreeMap::new());
        let mut pools = POOLS.lock().unwrap_or_else(PoisonError::into_inner);
        let pool = pools
            .entry(method.service.name)
            .or_insert_with(|| DescriptorPool::decode(method.service.descriptors).ok());
        let request = pool.as_ref()?.get_message_by_name(method.request)?;
        let message = path
            .iter()
            .try_fold(request, |holder, name| holder.get_field_by_name(name)?.kind().as_message().cloned())?;
        Some(Self { message, spelling })
    }

    pub fn validate(&self, map: &Value, path: &Path, diagnostics: &mut Diagnostics) {
        for (name, text) in map.entries() {
            if let Err(cause) = self.parse(name, text) {
                diagnostics.error(path, format!("Invalid {path}"), format!("`{name}` {cause}."));
            }
        }
    }

    /// Null if nothing is set. Validation has already refused what cannot be parsed.
    pub fn encode(&self, map: &Value) -> Value {
        let mut message = Value::Null;
        for (name, text) in map.entries() {
            if let Some(value) = self.parse(name, text).ok().filter(|value| !value.is_null()) {
                message.set(name, value);
            }
        }
        message
    }

    /// Each setting that the message has, in the expected map's spelling where that means the same.
    pub fn decode(&self, message: &Value, expected: &Value) -> Value {
        let mut map = Value::empty_object();
        for field in self.message.fields() {
            let (name, value) = (field.name(), significant(message.get(field.name())));
            let spelt = expected.get(name);
            if matches!(spelt, Value::Text(_)) && self.parse(name, spelt).as_ref() == Ok(&value) {
                map.set(name, spelt);
            } else if !value.is_null() {
                map.set(name, self.show(&field, &value));
            }
        }
        map
    }

    /// For a message that has the server's defaults too: only the expected map's settings, once that is known.
    pub fn decode_named(&self, message: &Value, expected: &Value) -> Value {
        let mut map = self.decode(message, expected);
        if let (Value::Map(shown), Value::Map(named)) = (&mut map, expected) {
            shown.retain(|name, _| named.contains_key(name));
        }
        map
    }

    fn parse(&self, name: &str, text: &Value) -> std::result::Result<Value, String> {
        let field = self.message.get_field_by_name(name);
        let field = field.ok_or_else(|| format!("is no setting of {}", self.message.name()))?;
        let parsed = match text.text() {
            "" => Value::Null,
            text if field.is_list() => list(&field, text.split(',').map(str::trim))?,
            text => single(&field.kind(), text)?,
        };
        Ok(significant(&parsed))
    }

    fn show(&self, field: &FieldDescriptor, value: &Value) -> String {
        match (field.kind(), value, self.spelling) {
            (_, Value::List(items), _) => items.iter().map(Value::bare).collect::<Vec<_>>().join(","),
            (Kind::Enum(listing), _, Spelling::Words) => short(&listing, value.text()).replace('_', " "),
            (Kind::Message(message), Value::Map(_), _) => {
                let mut shown = value.clone();
                for member in message.fields() {
                    if let Some((listing, names)) = member.kind().as_enum().zip(shown.get_mut(member.name()))
                    {
                        *names = names.map_elements(|name| short(listing, name.text()).into());
                    }
                }
                shown.to_string()
            }
            _ => value.bare(),
        }
    }
}

/// Null for what the API cannot tell from an absent setting. A list's order means nothing.
fn significant(value: &Value) -> Value {
    let mut kept = value.map_elements(significant);
    match &mut kept {
        Value::Bool(_) | Value::Number(_) => return kept,
        Value::Map(members) => members.retain(|_, member| !member.is_null()),
        Value::List(items) => {
            items.retain(|item| !item.is_null());
            items.sort();
        }
        _ => {}
    }
    if kept.is_empty() { Value::Null } else { kept }
}

fn list<'a>(
    field: &FieldDescriptor,
    texts: impl Iterator<Item = &'a str>,
) -> std::result::Result<Value, String> {
    texts.map(|text| single(&field.kind(), text)).collect()
}

fn single(kind: &Kind, text: &str) -> std::result::Result<Value, String> {
    let number = || text.parse().map(Value::Number).map_err(|_| "must be a number".to_owned());
    match kind {
        Kind::String => Ok(text.into()),
        Kind::Bool => text.parse().map(Value::Bool).map_err(|_| "must be true or false".to_owned()),
        Kind::Double | Kind::Float => Codec::Float { single: *kind == Kind::Float }.encode(&number()?),
        Kind::Enum(listing) => variant(listing, text),
        Kind::Message(message) if message.name() == "Duration" => Codec::Duration.encode(&text.into()),
        Kind::Message(message) => match message.get_field_by_name("value") {
            Some(wrapped) => single(&wrapped.kind(), text),
            None => lists_in_json(message, text),
        },
        _ => Codec::Integer { bits: 64, signed: true }.encode(&number()?),
    }
}

fn lists_in_json(message: &MessageDescriptor, text: &str) -> std::result::Result<Value, String> {
    let malformed = || {
        let members: Vec<String> =
            message.fields().map(|field| format!("\"{}\": [...]", field.name())).collect();
        format!("must be JSON of the form {{{}}}", members.join(", "))
    };
    let Ok(Value::Map(members)) = Value::from_json(text) else { return Err(malformed()) };
    let mut parsed = Value::empty_object();
    for (name, member) in &members {
        let (Some(field), Value::List(items)) = (message.get_field_by_name(name), member) else {
            return Err(malformed());
        };
        parsed.set(name, list(&field, items.iter().map(Value::text))?);
    }
    Ok(parsed)
}

fn variant(listing: &EnumDescriptor, text: &str) -> std::result::Result<Value, String> {
    let name = text.replace(' ', "_").to_lowercase();
    let found = listing.values().find(|value| {
        [value.name().to_lowercase(), short(listing, value.name()), value.number().to_string()]
            .contains(&name)
    });
    match found {
        Some(value) if value.name().ends_with(UNSPECIFIED) => Ok(Value::Null),
        Some(value) => Ok(value.name().into()),
        None => {
            let names: Vec<String> = listing.values().skip(1).map(|value| value.name().to_owned()).collect();
            Err(format!("must be one of {}", names.join(", ")))
        }
    }
}

/// In lower case, and without the start that the enum's values share.
fn short(listing: &EnumDescriptor, name: &str) -> String {
    name.strip_prefix(listing.default_value().name().trim_end_matches(UNSPECIFIED))
        .unwrap_or(name)
        .to_lowercase()
}
