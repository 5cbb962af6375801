//! Writes the configuration that describes an existing object, and changes nothing of it.

use provgen_core::{Collection, Mode, Path, Step, Value};

use super::compare::Comparer;
use super::validate_attributes;
use crate::Severity;
use crate::tables::{Attribute, Item, Resource, find};

/// It has no secret, and nothing that the API never returns.
pub fn configuration_of(resource: &Resource, state: &Value) -> Value {
    if state.is_null() {
        return Value::Null;
    }
    let mut config = arguments(Comparer::of(resource, state), resource.attributes, state);
    while let Some(mended) = mend_one(resource, &config) {
        config = mended;
    }
    config
}

fn arguments(comparer: Comparer, attributes: &[Attribute], object: &Value) -> Value {
    Value::object(attributes.iter().map(|attribute| {
        let value = object.get(attribute.name);
        let is_argument =
            attribute.mode.is_settable() && !attribute.sensitive && attribute.deprecated.is_none();
        let written = match attribute.item {
            _ if !is_argument || goes_without_saying(comparer, attribute, value) => Value::Null,
            Item::Scalar(_) => value.clone(),
            Item::Object(..) if value.is_null() && is_required_though_empty(attribute) => {
                Value::empty_object()
            }
            Item::Object(_, members) => {
                attribute.map_each(value, |inner| arguments(comparer, members, inner))
            }
        };
        (attribute.name, written)
    }))
}

/// An object with nothing set reads back as null, and must be written all the same.
fn is_required_though_empty(attribute: &Attribute) -> bool {
    let may_be_unset = |member: &Attribute| {
        member.mode != Mode::Required && member.one_required.is_empty() && member.is_readable()
    };
    attribute.mode == Mode::Required
        && attribute.collection == Collection::One
        && attribute.is_readable()
        && attribute.members().iter().all(may_be_unset)
}

/// Whether leaving it out keeps this value, and would give it to a new object too.
fn goes_without_saying(comparer: Comparer, attribute: &Attribute, value: &Value) -> bool {
    let overrides_default =
        attribute.default_value().is_some_and(|default| !comparer.is_unset(attribute, &default));
    let says_nothing = match attribute.item {
        Item::Scalar(_) => {
            comparer.is_unset(attribute, value) && (!overrides_default || attribute.is_blank(value))
        }
        // A block that the state has and the configuration lacks would show as a change.
        Item::Object(..) => matches!(value, Value::List(items) if items.is_empty()),
    };
    attribute.mode == Mode::Kept && says_nothing
}

/// A server may give both of two rivals, or a value that it would itself refuse. This leaves out one kept
/// argument that a problem is due to, which then stays as the server has it.
fn mend_one(resource: &Resource, config: &Value) -> Option<Value> {
    let problems = problems_of(resource, config);
    problems.iter().find_map(|problem| {
        let suspects = suspects(resource.attributes, config, &problem.0).into_iter();
        suspects.map(|path| without(config, &path.0)).find(|attempt| {
            problems_of(resource, attempt).iter().all(|left| left != problem && problems.contains(left))
        })
    })
}

/// Unlike a validation, it goes on after the hook has objected.
fn problems_of(resource: &Resource, config: &Value) -> Vec<(Path, String)> {
    let mut found = validate_attributes(resource.attributes, &resource.as_sent(config));
    resource.hooks.validate.iter().for_each(|hook| hook(config, &mut found));
    let errors = found.0.into_iter().filter(|problem| problem.severity == Severity::Error);
    errors.map(|problem| (problem.path, problem.detail)).collect()
}

/// The kept arguments that are set beside the end of a path. That at the path itself comes first.
fn suspects(mut attributes: &'static [Attribute], config: &Value, path: &Path) -> Vec<Path> {
    let end = path.0.iter().rposition(|step| matches!(step, Step::Member(_))).unwrap_or(0);
    let holder = Path(path.0[..end].to_vec());
    for name in holder.names() {
        attributes = find(attributes, name).map_or(&[], Attribute::members);
    }
    let kept = attributes.iter().filter(|attribute| attribute.mode == Mode::Kept);
    let mut paths: Vec<Path> =
        kept.map(|it| holder.member(it.name)).filter(|it| !it.find(config).is_null()).collect();
    paths.sort_by_key(|suspect| !path.0.starts_with(&suspect.0));
    paths
}

fn without(value: &Value, steps: &[Step]) -> Value {
    match steps.split_first() {
        None => Value::Null,
        Some((Step::Member(name), rest)) => value.clone().with(name, without(value.get(name), rest)),
        Some((Step::Key(key), rest)) => value.clone().with(key, without(value.get(key), rest)),
        Some((Step::Index(index), rest)) => {
            let items = value.items().iter().enumerate();
            items
                .map(|(position, item)| if position == *index { without(item, rest) } else { item.clone() })
                .collect()
        }
    }
}
