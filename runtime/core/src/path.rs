//! The place of a value inside another.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Text, Value};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Member(Text),
    Index(usize),
    Key(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Path(pub Vec<Step>);

impl Path {
    pub fn of(name: &'static str) -> Self {
        Self::default().member(name)
    }

    pub fn member(&self, name: &'static str) -> Self {
        self.then(Step::Member(name.into()))
    }

    pub fn then(&self, step: Step) -> Self {
        Self(self.0.iter().cloned().chain([step]).collect())
    }

    /// The member names alone, without indexes and keys.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|step| match step {
            Step::Member(name) => Some(name.as_ref()),
            _ => None,
        })
    }

    pub fn find<'a>(&self, root: &'a Value) -> &'a Value {
        self.0.iter().fold(root, |value, step| match step {
            Step::Member(name) => value.get(name),
            Step::Key(key) => value.get(key),
            Step::Index(_) if value.is_unknown() => value,
            Step::Index(index) => value.items().get(*index).unwrap_or(Value::NULL),
        })
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(position, step)| match step {
            Step::Member(name) if position == 0 => f.write_str(name),
            Step::Member(name) => write!(f, ".{name}"),
            Step::Index(index) => write!(f, "[{index}]"),
            Step::Key(key) => write!(f, "[{key:?}]"),
        })
    }
}
