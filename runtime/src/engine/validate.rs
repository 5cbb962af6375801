//! Checks a configuration against all that the spec states. What is unknown waits until it is known.

use std::borrow::Cow;
use std::collections::HashSet;

use provgen_core::{Codec, Collection, Mode, Path, Step, Value};

use super::compare::canonical;
use super::omitted::as_meant;
use crate::Diagnostics;
use crate::tables::{Attribute, Item, Resource};

/// Which problems count. A server may well hold a value that breaks a limit or a pattern of its spec.
#[derive(Clone, Copy)]
enum Breach<'a> {
    /// All problems count, but a broken limit only warns.
    Warns,
    Fails,
    /// Only broken limits count, and not where this state has the value already.
    IsNew(&'a Value),
}

/// For a new object.
pub fn validate(resource: &Resource, config: &Value) -> Diagnostics {
    check(resource, config, Breach::Fails)
}

/// For when it is not known whether the object exists.
pub fn validate_without_state(resource: &Resource, config: &Value) -> Diagnostics {
    check(resource, config, Breach::Warns)
}

/// Settles what [`validate_without_state`] only warned of. By now `ignore_changes` may have put prior
/// values into the configuration, so its other checks would not be fair.
pub fn validate_change(resource: &Resource, config: &Value, prior: &Value) -> Diagnostics {
    let prior = if prior.is_null() { Cow::Borrowed(prior) } else { resource.as_sent(prior) };
    check(resource, config, Breach::IsNew(&prior))
}

fn check(resource: &Resource, config: &Value, breach: Breach) -> Diagnostics {
    let mut diagnostics = Diagnostics::default();
    if let Some(hook) = resource.hooks.validate.filter(|_| !matches!(breach, Breach::IsNew(_))) {
        hook(config, &mut diagnostics);
    }
    if !diagnostics.has_errors() {
        let config = as_meant(resource.attributes, config);
        check_object(
            resource.attributes,
            &resource.as_sent(&config),
            &Path::default(),
            breach,
            &mut diagnostics,
        );
    }
    diagnostics
}

pub fn validate_attributes(attributes: &[Attribute], config: &Value) -> Diagnostics {
    let mut diagnostics = Diagnostics::default();
    check_object(attributes, config, &Path::default(), Breach::Fails, &mut diagnostics);
    diagnostics
}

fn check_object(
    attributes: &[Attribute],
    object: &Value,
    holder: &Path,
    breach: Breach,
    diagnostics: &mut Diagnostics,
) {
    if object.is_unknown() {
        return;
    }
    for attribute in attributes.iter().filter(|attribute| attribute.mode.is_settable()) {
        let path = holder.member(attribute.name);
        let (mut problems, mut breaches) =
            (problems_among_siblings(attribute, attributes, object), Vec::new());
        let value = object.get(attribute.name);
        if let Some(unmet) = unmet_group(attribute, attributes, object) {
            match breach {
                _ if !may_stay_unknown(attribute, attributes, holder) => problems.push(unmet),
                Breach::Warns => {}
                Breach::IsNew(prior) if !holder.find(prior).is_null() && path.find(prior).is_empty() => {}
                Breach::Fails | Breach::IsNew(_) => breaches.push(unmet),
            }
        }
        match canonical(attribute, value) {
            Ok(encoded) if is_lacking(attribute, value, &encoded) => {
                problems.push("a value is required, and it must not be empty".to_owned())
            }
            Ok(encoded) => {
                for rule in broken_rules(attribute, value, &encoded) {
                    match breach {
                        Breach::Warns => {
                            let detail = format!(
                                "For `{path}`, {rule}. A plan refuses any other value, unless the object has it already."
                            );
                            diagnostics.warning(&path, format!("Doubtful {path}"), detail);
                        }
                        Breach::IsNew(prior) if holds(prior, &path, attribute, &encoded) => {}
                        Breach::Fails | Breach::IsNew(_) => breaches.push(rule),
                    }
                }

                warn_of_unlisted_variant(attribute, &encoded, &path, diagnostics);
            }
            Err(cause) => problems.push(format!("the value {cause}")),
        }
        problems.extend(repeated_key(attribute, value));
        problems.retain(|_| !matches!(breach, Breach::IsNew(_)));
        for problem in problems.into_iter().chain(breaches) {
            diagnostics.error(&path, format!("Invalid {path}"), format!("For `{path}`, {problem}."));
        }
        if let Item::Object(_, members) = attribute.item {
            for (path, object) in objects_in(attribute, value, path) {
                check_object(members, object, &path, breach, diagnostics);
            }
        }
    }
}

fn objects_in<'a>(attribute: &Attribute, value: &'a Value, path: Path) -> Vec<(Path, &'a Value)> {
    match (attribute.collection, value) {
        (_, Value::Null) => Vec::new(),
        (Collection::One, _) => vec![(path, value)],
        (Collection::Map, _) => {
            value.entries().map(|(key, object)| (path.then(Step::Key(key.clone())), object)).collect()
        }
        _ => value
            .items()
            .iter()
            .enumerate()
            .map(|(index, object)| (path.then(Step::Index(index)), object))
            .collect(),
    }
}

fn repeated_key(list: &Attribute, items: &Value) -> Option<String> {
    let key = list.key?;
    let mut seen = HashSet::new();
    let mut keys =
        items.items().iter().map(|item| item.get(key)).filter(|key| !key.is_null() && !key.is_unknown());
    keys.any(|key| !seen.insert(key)).then(|| format!("no two items may have the same `{key}`"))
}

/// Whether a state has this value at this path, in whichever item.
fn holds(state: &Value, path: &Path, attribute: &Attribute, encoded: &Value) -> bool {
    let mut found = vec![state];
    for step in &path.0 {
        found = match step {
            Step::Member(name) => found.iter().map(|holder| holder.get(name)).collect(),
            Step::Key(key) => found.iter().map(|map| map.get(key)).collect(),
            Step::Index(_) => found.iter().flat_map(|list| list.items()).collect(),
        };
    }
    // The rules of a collection of objects are about its size.
    let is_same = |held: &Value| match attribute.codec() {
        Some(_) => canonical(attribute, held).as_ref() == Ok(encoded),
        None => attribute.collection.each(held).len() == attribute.collection.each(encoded).len(),
    };
    found.into_iter().any(|held| !held.is_null() && is_same(held))
}

fn is_lacking(attribute: &Attribute, value: &Value, encoded: &Value) -> bool {
    let says_nothing = encoded.is_null() || (attribute.collection != Collection::One && encoded.is_empty());
    // A required number or flag may be zero, unless the API itself needs more.
    says_nothing && if value.is_null() { attribute.mode == Mode::Required } else { attribute.needed }
}

fn broken_rules(attribute: &Attribute, value: &Value, encoded: &Value) -> Vec<String> {
    let is_collection = attribute.collection != Collection::One;
    // An unknown element of a set may turn out to be one that it already holds.
    let has_final_size = attribute.collection != Collection::Set || value.is_wholly_known();
    let broken = attribute.rules.iter().filter(|rule| has_final_size && !rule.allows(encoded));
    broken.map(|rule| rule.describe(attribute.codec(), is_collection)).collect()
}

fn problems_among_siblings(attribute: &Attribute, siblings: &[Attribute], object: &Value) -> Vec<String> {
    let named = |name: &str| siblings.iter().find(|sibling| sibling.name == name);
    let says_something =
        |sibling: &Attribute| is_given(sibling, object) && !object.get(sibling.name).is_unknown();
    let mut problems = Vec::new();
    if says_something(attribute) {
        // Each conflict is reported once, from the first of its two names.
        let rivals =
            attribute.excludes.iter().filter(|name| **name > attribute.name).filter_map(|name| named(name));
        problems.extend(
            rivals
                .filter(|rival| says_something(rival))
                .map(|rival| format!("`{}` cannot be set too", rival.name)),
        );
        let switches = siblings.iter().filter(|sibling| switches_off(sibling, attribute, object));
        problems.extend(switches.map(|switch| format!("`{}` must be true", switch.name)));
        let choices = siblings.iter().filter(|sibling| chooses_another(sibling, attribute, object));
        problems
            .extend(choices.map(|choice| format!("`{}` cannot be {}", choice.name, object.get(choice.name))));
    }
    problems
}

fn unmet_group(attribute: &Attribute, siblings: &[Attribute], object: &Value) -> Option<String> {
    let group = attribute.one_required;
    let is_met = |member: &Attribute| {
        group.contains(&member.name) && (is_given(member, object) || member.default.is_some())
    };
    (group.first() == Some(&attribute.name) && !siblings.iter().any(is_met))
        .then(|| format!("one of `{}` is required", group.join("`, `")))
}

/// Whether this is a secret that only a new object requires. Whoever imports an object may not know it.
fn may_stay_unknown(secret: &Attribute, siblings: &[Attribute], holder: &Path) -> bool {
    let has_twin =
        siblings.iter().any(|twin| twin.write_only && secret.one_required == [secret.name, twin.name]);
    // An item that is new cannot be told here from one that was imported.
    has_twin && !secret.update_needs && holder.0.iter().all(|step| matches!(step, Step::Member(_)))
}

/// Whether the object has anything to send for an attribute, or may have.
pub(super) fn is_given(attribute: &Attribute, object: &Value) -> bool {
    let value = object.get(attribute.name);
    match attribute.item {
        Item::Scalar(_) => canonical(attribute, value) != Ok(Value::Null),
        Item::Object(..) if attribute.collection == Collection::One => !value.is_null(),
        Item::Object(..) => !value.is_empty(),
    }
}

/// Whether a flag, being false, leaves out the message that the attribute would go into.
fn switches_off(switch: &Attribute, attribute: &Attribute, object: &Value) -> bool {
    let is_inside =
        |(outer, inner): (&str, &str)| inner.strip_prefix(outer).is_some_and(|rest| rest.starts_with('.'));
    let given = || Some(object.get(switch.name).clone()).filter(|value| !value.is_null());
    switch.is_presence()
        && switch.create.zip(attribute.create).is_some_and(is_inside)
        && given().or_else(|| switch.default_value()) == Some(Value::Bool(false))
}

/// Whether the attribute lies in another field of a one-of than the chosen one.
fn chooses_another(choice: &Attribute, attribute: &Attribute, object: &Value) -> bool {
    let own = || attribute.create.or(attribute.update).and_then(|path| path.split('.').next());
    choice.alternatives().any(|field| Some(field) == own())
        && matches!(canonical(choice, object.get(choice.name)), Ok(Value::Text(chosen)) if Some(chosen.as_str()) != own())
}

fn warn_of_unlisted_variant(
    attribute: &Attribute,
    encoded: &Value,
    path: &Path,
    diagnostics: &mut Diagnostics,
) {
    let Some(Codec::Enum { variants, .. }) = attribute.codec() else { return };
    let mut names =
        attribute.collection.each(encoded).into_iter().map(Value::text).filter(|name| !name.is_empty());
    if names.any(|name| variants.iter().all(|variant| variant.api != name)) {
        diagnostics.warning(
            path,
            format!("Unlisted {path}"),
            "The API's spec lists no such value. It is sent as it is.",
        );
    }
}
