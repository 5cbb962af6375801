//! Constraints on a field, checked against the API's form of its value.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use regex::Regex;
use serde::{Deserialize, Serialize};

use crate::{Codec, Number, Text, Value, time};

/// One bound. A range is two rules, so that each can change by itself.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Rule {
    pub subject: Subject,
    pub limit: Limit,
    /// A number, duration or instant; a comma-separated list of them; or a pattern.
    pub operand: Text,
}

/// What a rule measures. On a list or map, `Value` and the lengths apply to each element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Subject {
    Value,
    Length,
    /// The length of the bytes that Base64 text stands for.
    ByteLength,
    Size,
    Key,
    KeyLength,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Limit {
    AtLeast,
    Above,
    AtMost,
    Below,
    OneOf,
    /// The whole text must match.
    Matches,
    Unique,
}

impl Rule {
    pub const fn new(subject: Subject, limit: Limit, operand: &'static str) -> Self {
        Self { subject, limit, operand: Text::Borrowed(operand) }
    }

    /// False for a pattern in a dialect that we cannot compile.
    pub fn is_checkable(&self) -> bool {
        self.limit != Limit::Matches || compile_pattern(&self.operand).is_ok()
    }

    /// Whatever is still unknown passes.
    pub fn allows(&self, value: &Value) -> bool {
        if matches!(value, Value::Null | Value::Unknown) {
            return true;
        }
        let elements: Vec<&Value> = match value {
            Value::List(items) => items.iter().collect(),
            Value::Map(members) => members.values().collect(),
            scalar => vec![scalar],
        };
        let size = elements.len();
        let mut known = elements.into_iter().filter(|element| element.is_wholly_known());
        let mut keys = value.entries().map(|(key, _)| key);
        match self.subject {
            _ if self.limit == Limit::Unique => {
                let mut seen = HashSet::new();
                known.all(|element| seen.insert(element))
            }
            Subject::Value => known.all(|element| match element {
                Value::Number(number) => self.allows_magnitude(number),
                other => self.allows_text(other.text()),
            }),
            Subject::Length => known.all(|element| self.allows_count(element.text().chars().count())),
            Subject::ByteLength => known.all(|element| {
                BASE64_STANDARD.decode(element.text()).is_ok_and(|bytes| self.allows_count(bytes.len()))
            }),
            Subject::Size => self.allows_count(size),
            Subject::Key => keys.all(|key| self.allows_text(key)),
            Subject::KeyLength => keys.all(|key| self.allows_count(key.chars().count())),
        }
    }

    fn allows_text(&self, text: &str) -> bool {
        match self.limit {
            Limit::Matches => compile_pattern(&self.operand).is_ok_and(|regex| regex.is_match(text)),
            _ => time::magnitude(text).is_some_and(|magnitude| self.allows_magnitude(&magnitude)),
        }
    }

    fn allows_count(&self, count: usize) -> bool {
        self.allows_magnitude(&(count as i128).into())
    }

    pub fn allows_magnitude(&self, actual: &Number) -> bool {
        self.operand.split(',').filter_map(time::magnitude).any(|bound| match self.limit {
            Limit::AtLeast => *actual >= bound,
            Limit::Above => *actual > bound,
            Limit::AtMost => *actual <= bound,
            Limit::Below => *actual < bound,
            Limit::OneOf | Limit::Matches | Limit::Unique => *actual == bound,
        })
    }

    /// The rule as a clause, with bounds in the unit that the user writes.
    pub fn describe(&self, codec: Option<&Codec>, of_collection: bool) -> String {
        let subject = match (self.subject, of_collection) {
            _ if self.limit == Limit::Unique => return "the items must all differ".to_owned(),
            (Subject::Value, false) => "the value",
            (Subject::Value, true) => "each value",
            (Subject::Length, false) => "the length",
            (Subject::Length, true) => "the length of each value",
            (Subject::ByteLength, _) => "the length in bytes",
            (Subject::Size, _) => "the number of items",
            (Subject::Key, _) => "each key",
            (Subject::KeyLength, _) => "the length of each key",
        };
        let bound = |text: &str| match (codec, self.subject, text.parse::<Number>()) {
            (Some(Codec::Size(unit)), Subject::Value, Ok(bytes)) => {
                format!("{} {unit:?}", bytes.divided_by(unit.bytes()))
            }
            _ => text.to_owned(),
        };
        let relation = match self.limit {
            Limit::AtLeast => "at least ",
            Limit::Above => "more than ",
            Limit::AtMost => "at most ",
            Limit::Below => "less than ",
            Limit::OneOf if self.operand.contains(',') => "one of ",
            Limit::OneOf | Limit::Unique => "",
            Limit::Matches => return format!("{subject} must match `{}`", self.operand),
        };
        let bounds: Vec<String> = self.operand.split(',').map(bound).collect();
        format!("{subject} must be {relation}{}", bounds.join(", "))
    }
}

/// Compiles a whole-string pattern, once in a process.
pub fn compile_pattern(pattern: &str) -> Result<Arc<Regex>, regex::Error> {
    static COMPILED: LazyLock<Mutex<HashMap<String, Arc<Regex>>>> = LazyLock::new(Mutex::default);
    let mut compiled = COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(regex) = compiled.get(pattern) {
        return Ok(regex.clone());
    }
    let regex = Arc::new(Regex::new(&format!(r"\A(?:{pattern})\z"))?);
    compiled.insert(pattern.to_owned(), regex.clone());
    Ok(regex)
}
