//! Converts values between the engine's shape and the one that the package schema gives Pulumi.

use provgen_core::{Codec, Collection, Path, Primitive, Step, Value, WRITE_ONLY_VERSION};

use super::names::property_name;
use crate::Diagnostics;
use crate::tables::{Attribute, Item};

/// From here on, a double stands for more than one integer.
pub(super) const FIRST_INEXACT: u128 = 1 << 53;

/// Pulumi encrypts the secrets that it stores, so they have no write-only twins.
pub(super) fn offered(attributes: &[Attribute]) -> impl Iterator<Item = &Attribute> {
    attributes.iter().filter(|it| !it.write_only && !it.name.ends_with(WRITE_ONLY_VERSION))
}

pub(super) fn is_wide_integer(codec: &Codec) -> bool {
    matches!(codec, Codec::Integer { bits: 64.., .. } | Codec::NumberAsText)
}

fn is_inexact(codec: &Codec, scalar: &Value) -> bool {
    let whole = scalar.number().and_then(|number| number.to_integer::<i128>());
    is_wide_integer(codec) && whole.is_some_and(|whole| whole.unsigned_abs() >= FIRST_INEXACT)
}

/// Leaves out what is null.
pub fn to_pulumi(attributes: &[Attribute], object: &Value) -> Value {
    let Value::Map(_) = object else { return object.clone() };
    let given = offered(attributes).filter(|attribute| !object.get(attribute.name).is_null());
    let property = |attribute: &Attribute| {
        let value = attribute.map_each(object.get(attribute.name), |element| match attribute.item {
            Item::Object(_, members) => to_pulumi(members, element),
            Item::Scalar(codec) if is_inexact(codec, element) => element.bare().into(),
            Item::Scalar(_) => element.clone(),
        });
        (property_name(attribute.name), value)
    };
    Value::Map(given.map(property).collect())
}

/// Takes a bag with its secrets revealed. What does not fit the schema becomes null.
pub(super) fn from_pulumi(attributes: &[Attribute], bag: &Value) -> Value {
    Reader { problems: &mut Diagnostics::default(), is_input: false }.object(
        attributes,
        bag,
        &Path::default(),
    )
}

/// Like [`from_pulumi`], and says what does not fit. No program's types have been checked before.
pub(super) fn from_inputs(attributes: &[Attribute], bag: &Value, problems: &mut Diagnostics) -> Value {
    Reader { problems, is_input: true }.object(attributes, bag, &Path::default())
}

struct Reader<'a> {
    problems: &'a mut Diagnostics,
    is_input: bool,
}

impl Reader<'_> {
    fn refuse(&mut self, path: &Path, problem: &str) -> Value {
        self.problems.error(path, format!("Invalid {path}"), format!("For `{path}`, {problem}."));
        Value::Null
    }

    fn object(&mut self, attributes: &[Attribute], bag: &Value, holder: &Path) -> Value {
        let Value::Map(members) = bag else { return self.refuse(holder, "the value must be an object") };
        let mut unread: Vec<&String> = members.keys().filter(|_| self.is_input).collect();
        let mut object = Value::object(attributes.iter().map(|attribute| (attribute.name, Value::Null)));
        for attribute in offered(attributes) {
            for name in attribute.former_names.iter().chain([&attribute.name]) {
                let property = property_name(name);
                let Some(given) = members.get(&property).filter(|given| !given.is_null()) else { continue };
                unread.retain(|name| **name != property);
                let path = holder.member(attribute.name);
                let value = match self.is_input {
                    true if !attribute.mode.is_settable() => self.refuse(&path, "only the server sets it"),
                    true if !object.get(attribute.name).is_null() => {
                        self.refuse(&path, "its former name cannot be set too")
                    }
                    _ => self.collection(attribute, given, &path),
                };
                object.set(attribute.name, value);
            }
        }
        // Names that start with two underscores are Pulumi's own.
        for name in unread.into_iter().filter(|name| !name.starts_with("__") && !members[*name].is_null()) {
            let meant =
                offered(attributes).map(|it| property_name(it.name)).find(|it| *it == property_name(name));
            let detail = meant.map_or(String::new(), |meant| format!(" It is written `{meant}`."));
            let summary = format!("Unknown property {name}");
            self.problems.error(holder, summary, format!("There is no property {name:?}.{detail}"));
        }
        object
    }

    fn collection(&mut self, attribute: &Attribute, given: &Value, path: &Path) -> Value {
        match (attribute.collection, given) {
            (Collection::One, _) | (_, Value::Unknown) => self.element(attribute, given, path),
            (Collection::Map, Value::Map(entries)) => {
                Value::object(entries.iter().filter(|(_, entry)| !entry.is_null()).map(|(key, entry)| {
                    (key.as_str(), self.element(attribute, entry, &path.then(Step::Key(key.clone()))))
                }))
            }
            (Collection::Map, _) => self.refuse(path, "the value must be a map"),
            (collection, Value::List(items)) => {
                let mut list = Vec::new();
                for (index, item) in items.iter().enumerate() {
                    let item = self.element(attribute, item, &path.then(Step::Index(index)));
                    // Pulumi has no sets.
                    if collection == Collection::List || !item.is_wholly_known() || !list.contains(&item) {
                        list.push(item);
                    }
                }
                Value::List(list)
            }
            _ => self.refuse(path, "the value must be a list"),
        }
    }

    fn element(&mut self, attribute: &Attribute, given: &Value, path: &Path) -> Value {
        match (attribute.item, given) {
            (_, Value::Unknown) => Value::Unknown,
            (Item::Object(_, members), _) => self.object(members, given, path),
            (Item::Scalar(codec), _) if is_inexact(codec, given) => {
                self.refuse(path, "a number this large has lost digits; write it as a string")
            }
            (Item::Scalar(codec), _) => match (codec.primitive(), given.text()) {
                (Primitive::Bool, text @ ("true" | "false")) => (text == "true").into(),
                (primitive, _) => match primitive.coerce(given) {
                    Value::Null => self.refuse(path, &format!("the value must be a {}", primitive.name())),
                    scalar => scalar,
                },
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::over_the_wire;
    use super::*;

    const QUOTA: &[Attribute] = &[Attribute {
        name: "max_bytes",
        item: Item::Scalar(&Codec::Integer { bits: 64, signed: true }),
        ..Attribute::BLANK
    }];

    #[test]
    fn an_integer_beyond_a_double_travels_as_text_and_is_refused_as_a_number() {
        let state = Value::object([("max_bytes", 9_007_199_254_740_993.into())]);
        let sent = over_the_wire(&to_pulumi(QUOTA, &state));
        assert_eq!(sent.to_string(), r#"{"maxBytes":"9007199254740993"}"#);
        assert_eq!(from_pulumi(QUOTA, &sent), state);

        let mut problems = Diagnostics::default();
        let rounded = over_the_wire(&Value::object([("maxBytes", 9_007_199_254_740_993.into())]));
        from_inputs(QUOTA, &rounded, &mut problems);
        assert!(problems.0[0].detail.contains("write it as a string"));
    }
}
