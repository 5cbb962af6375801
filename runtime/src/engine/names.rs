//! Resource names such as `projects/P/topics/T`, which users may write in full or by any ending.

use provgen_core::{NameForm, Path, Pattern, Value, last_segment};

use crate::tables::{Attribute, IdPart, Placing, Resource, find};
use crate::{Diagnostics, Error, Result};

/// A resource's state, which says where a shortened name lies.
#[derive(Clone, Copy)]
pub(super) struct Home<'a> {
    pub parts: &'static [IdPart],
    pub state: &'a Value,
}

impl<'a> Home<'a> {
    pub const NOWHERE: Self = Self { parts: &[], state: Value::NULL };

    /// What the name says of a variable, or else what this home does.
    fn value_of(&self, variable: &str, given: &[(&str, &'a str)]) -> &'a str {
        let at_home = || {
            let argument = self.parts.iter().find(|part| part.field == variable)?.argument?;
            Some(last_segment(self.state.get(argument).text()))
        };
        given
            .iter()
            .find(|(name, _)| *name == variable)
            .map(|(_, value)| *value)
            .or_else(at_home)
            .unwrap_or_default()
    }

    /// Nothing unless both are names of the attribute's pattern.
    pub fn names_one_object(&self, attribute: &Attribute, left: &'a Value, right: &'a Value) -> Option<bool> {
        let pattern = pattern_of(attribute)?;
        let (left, right) = (pattern.values_in(left.text())?, pattern.values_in(right.text())?);
        Some(pattern.variables().enumerate().all(|(depth, variable)| {
            agree(depth, self.value_of(variable, &left), self.value_of(variable, &right))
        }))
    }

    /// Writes out each name that the API takes only whole.
    pub fn complete(&self, attributes: &[Attribute], object: &mut Value) {
        for attribute in attributes {
            let Some(value) = object.get_mut(attribute.name) else { continue };
            if let Some(Placing::Name { pattern, sent: NameForm::Whole }) = attribute.placing {
                *value = attribute.map_each(value, |name| {
                    let given = Pattern(pattern).values_in(name.text());
                    let home = Home { ..*self };
                    let whole =
                        given.and_then(|given| Pattern(pattern).filled(|it| home.value_of(it, &given)));
                    whole.map_or_else(|| name.clone(), Value::from)
                });
            } else if attribute.syntax().is_some() {
                let inner = attribute.collection.each_mut(value);
                inner.into_iter().for_each(|inner| self.complete(attribute.members(), inner));
            }
        }
    }
}

/// A server may answer with the number of the outermost container, where it was given its id.
fn agree(depth: usize, left: &str, right: &str) -> bool {
    let is_number = |text: &str| text.bytes().all(|digit| digit.is_ascii_digit());
    left == right
        || left.is_empty()
        || right.is_empty()
        || (depth == 0 && is_number(left) != is_number(right))
}

pub(super) fn pattern_of(attribute: &Attribute) -> Option<Pattern<'static>> {
    if let Some(Placing::Name { pattern, .. }) = attribute.placing { Some(Pattern(pattern)) } else { None }
}

impl Resource {
    /// Whether a top-level argument is a segment of the object's resource name.
    pub fn has_in_name(&self, attribute: &Attribute) -> bool {
        self.pattern.is_some() && self.id.iter().any(|part| part.argument == Some(attribute.name))
    }

    /// What the argument of a later part, by being a whole name, says of this part.
    fn said_below(&self, position: usize, config: &Value) -> Option<(&'static str, Value)> {
        self.id[position + 1..].iter().find_map(|later| {
            let argument = find(self.attributes, later.argument?)?;
            let said = match (pattern_of(argument)?, config.get(argument.name)) {
                (_, Value::Unknown) => Value::Unknown,
                (pattern, name) => {
                    let mut given = pattern.values_in(name.text())?.into_iter();
                    given.find(|(variable, _)| *variable == self.id[position].field)?.1.into()
                }
            };
            Some((argument.name, said))
        })
    }

    /// For an argument that is left out: the ancestor that another argument's whole name has.
    pub(super) fn ancestor(&self, argument: &Attribute, config: &Value) -> Option<Value> {
        let position =
            self.pattern.and(self.id.iter().position(|part| part.argument == Some(argument.name)))?;
        Some(self.said_below(position, config)?.1)
    }

    /// Only the last segment of such a name is sent, so the object would be sought in the wrong place.
    pub(super) fn check_ancestors(&self, config: &Value, diagnostics: &mut Diagnostics) {
        for (position, part) in self.id.iter().enumerate().filter(|_| self.pattern.is_some()) {
            let Some((argument, (other, said))) = part.argument.zip(self.said_below(position, config)) else {
                continue;
            };
            let given = last_segment(config.get(argument).text());
            if !agree(position, given, said.text()) {
                let detail = format!("It names an object in {}, but `{argument}` is {given}.", said.text());
                diagnostics.error(&Path::of(other), format!("Invalid {other}"), detail);
            }
        }
    }

    /// The whole name from a text for each part, which may be empty, an id, or itself a name.
    pub fn name_from(&self, texts: &[&str], settings: &Value) -> Result<String> {
        let pattern = Pattern(self.pattern.unwrap_or_default());
        let malformed =
            |text: &str| Error::other(format!("`{text}` does not fit the form {}", pattern.described()));
        let mut given = Vec::new();
        for (part, text) in self.id.iter().zip(texts).rev().filter(|(_, text)| !text.is_empty()) {
            given.extend(pattern.up_to(part.field).values_in_import_id(text).ok_or_else(|| malformed(text))?);
        }
        let mut parts = Vec::new();
        for part in self.id {
            let argument = part.argument.and_then(|name| find(self.attributes, name));
            let fallback = argument.and_then(|argument| argument.fallback);
            let said = given.iter().find(|(variable, _)| *variable == part.field).map(|(_, value)| *value);
            match said.unwrap_or_else(|| fallback.map_or("", |fallback| settings.get(fallback).text())) {
                "" => {
                    let elsewhere =
                        fallback.map(|name| format!(", or set `{name}` in the provider")).unwrap_or_default();
                    let name = part.argument.unwrap_or(part.field);
                    return Err(Error::other(format!(
                        "its `{name}` is not given; use the form {}{elsewhere}",
                        pattern.described()
                    )));
                }
                value => parts.push(value.into()),
            }
        }
        self.join_id(parts.into_iter()).ok_or_else(|| malformed(&texts.join(" ")))
    }

    /// The whole name for an import id: a name, its values joined by slashes, or the last of these alone.
    pub fn name_for(&self, text: &str, settings: &Value) -> Result<String> {
        let mut texts = vec![""; self.id.len().saturating_sub(1)];
        texts.push(text);
        self.name_from(&texts, settings)
    }

    /// Sets each argument that the name holds. A state's own spelling stays, as a server may respell a name.
    pub(super) fn fill_from_name(&self, picked: &Value, expected: &Value, state: &mut Value) {
        for (position, part) in self.id.iter().enumerate() {
            let Some(argument) = part.argument.and_then(|name| find(self.attributes, name)) else { continue };
            let is_parent = position + 1 < self.id.len();
            let whole = pattern_of(argument)
                .filter(|_| is_parent)
                .and_then(|it| it.filled(|it| picked.get(it).text()));
            match expected.get(argument.name) {
                Value::Text(spelling) if !spelling.is_empty() => state.set(argument.name, spelling.as_str()),
                _ => state
                    .set(argument.name, whole.map_or_else(|| picked.get(part.field).clone(), Value::from)),
            }
        }
    }
}
