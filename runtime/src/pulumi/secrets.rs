//! Pulumi's secrets, which it encrypts in the state. Each is an object around its value.

use provgen_core::Value;

use super::names::property_name;
use crate::tables::Attribute;

const SIGNATURE_KEY: &str = "4dabf18193072939515e22adb298388d";
const SIGNATURE: &str = "1b47061264138c4ac30d75fd1eb44270";
const CONTENT: &str = "value";

fn is_secret(value: &Value) -> bool {
    value.get(SIGNATURE_KEY).text() == SIGNATURE
}

pub(super) fn secret(value: &Value) -> Value {
    match value {
        Value::Null => Value::Null,
        _ => Value::object([(SIGNATURE_KEY, SIGNATURE.into()), (CONTENT, revealed(value))]),
    }
}

pub fn revealed(value: &Value) -> Value {
    if is_secret(value) { revealed(value.get(CONTENT)) } else { value.map_elements(revealed) }
}

/// The part that Pulumi stores as it is.
pub fn in_clear(value: &Value) -> Value {
    if is_secret(value) { Value::Null } else { value.map_elements(in_clear) }
}

fn elements(value: &Value) -> impl Iterator<Item = &Value> {
    value.items().iter().chain(value.entries().map(|(_, member)| member))
}

fn holds_secret(value: &Value) -> bool {
    is_secret(value) || elements(value).any(holds_secret)
}

/// Visits each text within a secret.
pub(super) fn each_text(value: &Value, is_within: bool, visit: &impl Fn(&str)) {
    match value {
        Value::Text(text) if is_within => visit(text),
        _ if is_secret(value) => each_text(value.get(CONTENT), true, visit),
        _ => elements(value).for_each(|element| each_text(element, is_within, visit)),
    }
}

/// Makes a secret of each sensitive attribute, at any depth, and of what is one in any of the `models`.
pub(super) fn mark(attributes: &[Attribute], bag: &mut Value, models: &[&Value]) {
    replace_sensitive(attributes, bag, secret);
    for model in models {
        // A sensitive member is no reason to hide the rest of its list.
        let mut chosen = (*model).clone();
        replace_sensitive(attributes, &mut chosen, |_| Value::Null);
        mark_like(bag, &chosen);
    }
}

fn replace_sensitive(attributes: &[Attribute], object: &mut Value, replacement: fn(&Value) -> Value) {
    for attribute in attributes.iter().filter(|it| it.sensitive || !it.members().is_empty()) {
        for name in attribute.former_names.iter().chain([&attribute.name]) {
            let Some(value) = object.get_mut(&property_name(name)) else { continue };
            if attribute.sensitive {
                *value = replacement(value);
            } else if !is_secret(value) {
                let objects = attribute.collection.each_mut(value).into_iter().filter(|it| !is_secret(it));
                objects.for_each(|object| replace_sensitive(attribute.members(), object, replacement));
            }
        }
    }
}

/// Makes a secret of what is one in `model`. Items may have moved, so a list with one is secret as a whole.
fn mark_like(value: &mut Value, model: &Value) {
    if is_secret(value) || !holds_secret(model) {
        return;
    }
    match (&mut *value, model) {
        (Value::Map(members), Value::Map(_)) if !is_secret(model) => {
            members.iter_mut().for_each(|(name, member)| mark_like(member, model.get(name)))
        }
        _ => *value = secret(value),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_output_is_secret_wherever_its_input_was() {
        let hidden = secret(&"x".into());
        let model = Value::object([
            ("labels", Value::object([("a", hidden.clone())])),
            ("rules", Value::List(vec!["y".into(), hidden])),
        ]);
        let plain = Value::from_json(r#"{"labels": {"a": "x", "b": "z"}, "rules": ["x", "y"]}"#).unwrap();
        let mut marked = plain.clone();
        mark_like(&mut marked, &model);
        assert_eq!(in_clear(&marked).to_string(), r#"{"labels":{"a":null,"b":"z"},"rules":null}"#);
        assert_eq!(revealed(&marked), plain);
    }
}
