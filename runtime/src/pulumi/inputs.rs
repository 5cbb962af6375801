//! Checks what a program gives, and says what it would have to give to get a state.

use provgen_core::{Collection, Mode, Path, Primitive, Value};

use super::TIMEOUTS;
use super::names::property_name;
use super::secrets::{mark, revealed};
use super::values::{from_inputs, offered, to_pulumi};
use crate::tables::{Attribute, Item, Provider, Resource};
use crate::{Diagnostics, Severity, engine};

/// Pulumi puts these among every provider's arguments.
const PULUMIS_ARGUMENTS: [&str; 2] = ["version", "pluginDownloadURL"];

/// Gives the inputs as they are to be stored. `prior` is the state, or null for a new object.
pub fn check(resource: &Resource, inputs: &Value, prior: &Value) -> (Value, Diagnostics) {
    let mut found = Diagnostics::default();
    let config = from_inputs(resource.attributes, &revealed(inputs), &mut found);
    if !config.get(TIMEOUTS).is_null() {
        found.error(&Path::of(TIMEOUTS), "Invalid timeouts", "Use the resource option customTimeouts.");
    }
    if !found.has_errors() {
        found = engine::validate_without_state(resource, &config);
        let settled = engine::validate_change(resource, &config, prior).0.into_iter();
        found.0.extend(settled.filter(|problem| problem.severity == Severity::Error));
        warn_of_deprecated(resource.attributes, &config, &Path::default(), &mut found);
    }
    let mut stored = inputs.clone();
    mark(resource.attributes, &mut stored, &[]);
    (stored, found)
}

fn warn_of_deprecated(attributes: &[Attribute], object: &Value, holder: &Path, found: &mut Diagnostics) {
    for attribute in attributes.iter().filter(|_| !object.is_unknown()) {
        let (value, path) = (object.get(attribute.name), holder.member(attribute.name));
        if let Some(advice) = attribute.deprecated.filter(|_| !value.is_null()) {
            found.warning(&path, format!("{path} is deprecated"), advice);
        }
        for inner in attribute.collection.each(value).into_iter().filter(|inner| !inner.is_null()) {
            warn_of_deprecated(attribute.members(), inner, &path, found);
        }
    }
}

/// The provider's configuration. Pulumi gives any argument that is no text as JSON.
pub(super) fn settings(provider: &Provider, arguments: &Value, found: &mut Diagnostics) -> Value {
    let mut given = revealed(arguments);
    PULUMIS_ARGUMENTS.iter().for_each(|name| drop(given.remove_at(name)));
    for argument in provider.arguments {
        let is_text = argument.collection == Collection::One
            && argument.codec().is_some_and(|codec| codec.primitive() == Primitive::Text);
        let Some(value) = given.get_mut(&property_name(argument.name)).filter(|_| !is_text) else { continue };
        let is_number = argument.codec().is_some() && value.text().parse::<i128>().is_ok();
        if let Some(parsed) = Value::from_json(value.text()).ok().filter(|_| !is_number) {
            *value = revealed(&parsed);
        }
    }
    from_inputs(provider.arguments, &given, found)
}

/// What a program would give for an object that is imported.
pub fn inputs_of(resource: &Resource, state: &Value) -> Value {
    let mut inputs = to_pulumi(resource.attributes, &arguments_in(resource.attributes, state));
    mark(resource.attributes, &mut inputs, &[]);
    inputs
}

/// The part of a state that a configuration can set. Of rival arguments, one with a value wins.
pub(super) fn arguments_in(attributes: &[Attribute], state: &Value) -> Value {
    let mut arguments = Value::empty_object();
    let mut settable: Vec<_> = offered(attributes).filter(|attribute| attribute.mode.is_settable()).collect();
    settable.sort_by_key(|attribute| state.get(attribute.name).is_empty());
    for attribute in settable {
        let value = as_argument(attribute, state.get(attribute.name));
        let is_object = attribute.collection == Collection::One && attribute.codec().is_none();
        // Leaving out a kept argument changes nothing, whereas a state has no owned one that is unset.
        let counts_when_empty =
            attribute.mode != Mode::Kept || is_object || attribute.nullable || attribute.default.is_some();
        let has_rival = attribute.excludes.iter().any(|rival| !arguments.get(rival).is_null());
        let says_something = !value.is_empty() || (counts_when_empty && !value.is_null());
        if says_something && !has_rival && !attribute.is_blank(&value) {
            arguments.set(attribute.name, value);
        }
    }
    arguments
}

pub(super) fn as_argument(attribute: &Attribute, value: &Value) -> Value {
    match attribute.item {
        Item::Object(_, members) => attribute.map_each(value, |object| arguments_in(members, object)),
        Item::Scalar(_) => value.clone(),
    }
}
