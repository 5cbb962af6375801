//! A JSON tree that keeps the order of members and is cheap to clone.
//!
//! `serde_json` keeps order only by a feature, which would change every crate built beside this one.

use std::fmt;
use std::rc::Rc;

use anyhow::{Result, anyhow};
use indexmap::IndexMap;
use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::{Number, Value};

#[derive(Clone, Debug)]
pub(super) enum Json {
    Null,
    Bool(bool),
    Number(Number),
    Text(Rc<str>),
    List(Rc<[Json]>),
    Object(Rc<IndexMap<String, Json>>),
}

impl Json {
    /// Parses JSON or YAML, of which several documents make a list. An error names its line.
    pub fn parse(text: &str) -> Result<Self> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        if !text.trim_start().starts_with(['{', '[']) {
            return Self::parse_yaml(text);
        }
        // YAML in flow style begins as JSON does.
        serde_json::from_str(text).or_else(|error| Self::parse_yaml(text).map_err(|_| error.into()))
    }

    fn parse_yaml(text: &str) -> Result<Self> {
        // The budget grows with the text, while what aliases may add to it stays at the parser's default.
        let most_nodes = 1_000_000 + text.len();
        let options = serde_saphyr::options! {
            budget: serde_saphyr::budget! {
                max_events: 2 * most_nodes,
                max_nodes: most_nodes,
                enforce_alias_anchor_ratio: false,
            },
            strict_booleans: true,
            with_snippet: false,
        };
        let mut documents: Vec<Self> =
            serde_saphyr::from_multiple_with_options(text, options).map_err(|error| anyhow!("{error}"))?;
        Ok(if documents.len() > 1 {
            Self::List(documents.into())
        } else {
            documents.pop().unwrap_or(Self::Null)
        })
    }

    /// A member, or null if there is none.
    pub fn get(&self, key: &str) -> &Self {
        match self {
            Self::Object(members) => members.get(key).unwrap_or(&Self::Null),
            _ => &Self::Null,
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, &Self)> {
        let members = if let Self::Object(members) = self { Some(members.iter()) } else { None };
        members.into_iter().flatten().map(|(key, member)| (key.as_str(), member))
    }

    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// Text, also where YAML took it for a number or a flag.
    pub fn scalar_text(&self) -> Option<String> {
        match self {
            Self::Bool(flag) => Some(flag.to_string()),
            Self::Number(number) => Some(number.to_string()),
            other => other.text().map(str::to_owned),
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Self::Bool(true))
    }

    pub fn to_value(&self) -> Value {
        match self {
            Self::Null => Value::Null,
            Self::Bool(flag) => Value::Bool(*flag),
            Self::Number(number) => Value::Number(number.clone()),
            Self::Text(text) => Value::from(&**text),
            Self::List(items) => items.iter().map(Self::to_value).collect(),
            Self::Object(_) => self.entries().map(|(key, member)| (key, member.to_value())).collect(),
        }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(JsonVisitor)
    }
}

struct JsonVisitor;

impl<'de> Visitor<'de> for JsonVisitor {
    type Value = Json;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_none<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Json, E> {
        Ok(Json::Bool(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json, E> {
        Ok(Json::Number(number.into()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json, E> {
        Ok(Json::Number(number.into()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Json, E> {
        Ok(Number::from_f64(number).map_or(Json::Null, Json::Number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Json, A::Error> {
        let items = std::iter::from_fn(|| access.next_element().transpose());
        Ok(Json::List(items.collect::<Result<_, _>>()?))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Json, A::Error> {
        let mut members = IndexMap::new();
        while let Some(key) = access.next_key::<Json>()? {
            let key = key.scalar_text().or_else(|| key.is_null().then(|| "null".to_owned()));
            members.insert(key.ok_or_else(|| Error::custom("a key must be text"))?, access.next_value()?);
        }
        Ok(Json::Object(Rc::new(members)))
    }
}
