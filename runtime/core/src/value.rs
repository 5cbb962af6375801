//! The one value type, for configurations, state and API messages alike.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Number;

pub type Map = BTreeMap<String, Value>;

/// Objects are maps and sets are lists; a schema tells them apart.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Value {
    #[default]
    Null,
    /// Not known until apply.
    Unknown,
    Bool(bool),
    Number(Number),
    Text(String),
    List(Vec<Value>),
    Map(Map),
}

impl Value {
    pub const NULL: &'static Value = &Value::Null;

    pub fn object<'a>(members: impl IntoIterator<Item = (&'a str, Value)>) -> Self {
        Self::Map(members.into_iter().map(|(name, value)| (name.to_owned(), value)).collect())
    }

    pub fn empty_object() -> Self {
        Self::Map(Map::new())
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self, Self::Unknown)
    }

    pub fn is_wholly_known(&self) -> bool {
        match self {
            Self::Unknown => false,
            Self::List(items) => items.iter().all(Self::is_wholly_known),
            Self::Map(members) => members.values().all(Self::is_wholly_known),
            _ => true,
        }
    }

    /// Whether this is null, or what APIs commonly cannot tell from null.
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Null => true,
            Self::Unknown => false,
            Self::Bool(flag) => !flag,
            Self::Number(number) => number.is_zero(),
            Self::Text(text) => text.is_empty(),
            Self::List(items) => items.is_empty(),
            Self::Map(members) => members.is_empty(),
        }
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Self::Bool(true))
    }

    /// The text, or nothing for any other value.
    pub fn text(&self) -> &str {
        match self {
            Self::Text(text) => text,
            _ => "",
        }
    }

    /// A text as it is, and any other value as JSON.
    pub fn bare(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            other => other.to_string(),
        }
    }

    pub fn number(&self) -> Option<&Number> {
        match self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn integer(&self) -> Option<i64> {
        self.number()?.to_integer()
    }

    /// The items of a list, or none for any other value.
    pub fn items(&self) -> &[Value] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    pub fn items_mut(&mut self) -> &mut [Value] {
        match self {
            Self::List(items) => items,
            _ => &mut [],
        }
    }

    /// The entries of a map, or none for any other value.
    pub fn entries(&self) -> impl Iterator<Item = (&String, &Value)> {
        match self {
            Self::Map(members) => Some(members.iter()),
            _ => None,
        }
        .into_iter()
        .flatten()
    }

    /// A member. It is null when missing, and unknown when the whole is.
    pub fn get(&self, name: &str) -> &Value {
        match self {
            Self::Map(members) => members.get(name).unwrap_or(Self::NULL),
            Self::Unknown => self,
            _ => Self::NULL,
        }
    }

    pub fn get_mut(&mut self, name: &str) -> Option<&mut Value> {
        match self {
            Self::Map(members) => members.get_mut(name),
            _ => None,
        }
    }

    /// The member at a dotted path of field names.
    pub fn at(&self, path: &str) -> &Value {
        path.split('.').fold(self, Self::get)
    }

    /// Like [`Value::at`], where the path may also pass through lists: into each item or, by `0`, the first.
    pub fn gathered(&self, path: &str) -> Value {
        let (name, rest) = path.split_once('.').map_or((path, None), |(name, rest)| (name, Some(rest)));
        let inner = match self {
            Self::List(items) if name == "0" => items.first().unwrap_or(Self::NULL),
            Self::List(items) => {
                return items
                    .iter()
                    .map(|item| item.gathered(path))
                    .filter(|found| !found.is_null())
                    .collect();
            }
            _ => self.get(name),
        };
        rest.map_or_else(|| inner.clone(), |rest| inner.gathered(rest))
    }

    /// A member to write to, turning this value into an object if it is not one.
    pub fn slot(&mut self, name: &str) -> &mut Value {
        if !matches!(self, Self::Map(_)) {
            *self = Self::empty_object();
        }
        let Self::Map(members) = self else { unreachable!("made an object above") };
        members.entry(name.to_owned()).or_default()
    }

    /// Like [`Value::slot`], for a dotted path.
    pub fn slot_at(&mut self, path: &str) -> &mut Value {
        path.split('.').fold(self, Self::slot)
    }

    pub fn set(&mut self, name: &str, value: impl Into<Value>) {
        *self.slot(name) = value.into();
    }

    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.set(name, value);
        self
    }

    /// Appends an item, turning this value into a list if it is not one.
    pub fn push(&mut self, item: Value) {
        match self {
            Self::List(items) => items.push(item),
            _ => *self = Self::List(vec![item]),
        }
    }

    /// Takes out the member at a dotted path.
    pub fn remove_at(&mut self, path: &str) -> Value {
        match (self, path.split_once('.')) {
            (Self::Map(members), None) => members.remove(path).unwrap_or_default(),
            (Self::Map(members), Some((first, rest))) => {
                members.get_mut(first).map(|member| member.remove_at(rest)).unwrap_or_default()
            }
            _ => Self::Null,
        }
    }

    /// A copy with `convert` applied to each item of a list or each value of a map.
    pub fn map_elements(&self, mut convert: impl FnMut(&Value) -> Value) -> Value {
        match self {
            Self::List(items) => items.iter().map(convert).collect(),
            Self::Map(members) => {
                Self::Map(members.iter().map(|(key, value)| (key.clone(), convert(value))).collect())
            }
            other => other.clone(),
        }
    }

    /// A copy with null in place of every unknown.
    pub fn without_unknowns(&self) -> Value {
        match self {
            Self::Unknown => Self::Null,
            other => other.map_elements(Self::without_unknowns),
        }
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Bool(flag)
    }
}

impl From<i64> for Value {
    fn from(integer: i64) -> Self {
        Self::Number(i128::from(integer).into())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&Value> for Value {
    fn from(value: &Value) -> Self {
        value.clone()
    }
}

impl<T: Into<Value>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}
