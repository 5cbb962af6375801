//! Ids that begin with a zone or a region, as in `fr-par-1/<uuid>`. The API takes them bare.

use provgen_core::{Collection, Path, Value, compile_pattern};

use crate::Diagnostics;
use crate::tables::{Attribute, Placing};

/// A reference's locality, if it has one, and the bare id.
pub(super) fn split<'a>(attribute: &Attribute, reference: &'a str) -> (Option<&'a str>, &'a str) {
    match (attribute.placing, reference.split_once('/')) {
        (Some(Placing::Reference { any, .. }), Some((locality, rest))) if fits(any, locality) => {
            (Some(locality), rest.rsplit('/').next().unwrap_or(rest))
        }
        _ => (None, reference),
    }
}

/// For the attribute that says where an object is: where the first of these references lies.
pub(super) fn inherited<'a>(
    attribute: &Attribute,
    references: impl IntoIterator<Item = &'a Attribute>,
    config: &Value,
) -> Option<Value> {
    let Some(Placing::Locality(kind)) = attribute.placing else { return None };
    let is_alike = |reference: &&Attribute| {
        reference.collection == Collection::One
            && matches!(reference.placing, Some(Placing::Reference { target, .. }) if target == Some(kind))
    };
    references.into_iter().filter(is_alike).find_map(|reference| match config.get(reference.name) {
        Value::Unknown => Some(Value::Unknown),
        given => split(reference, given.text()).0.filter(|locality| fits(kind, locality)).map(Value::from),
    })
}

/// The API never sees a reference's locality, so it would look for the id in the wrong place.
pub(super) fn check_references(
    attributes: &'static [Attribute],
    config: &Value,
    planned: &Value,
    diagnostics: &mut Diagnostics,
) {
    let Some((name, own)) = own_locality(attributes, planned) else { return };
    each_reference(attributes, &mut config.clone(), &Path::default(), &mut |reference, _, path, id| {
        if let Some(other) =
            split(reference, id.text()).0.filter(|other| !holds(other, own) && !holds(own, other))
        {
            let detail = format!("It names an object in {other}, but this one's {name} is {own}.");
            diagnostics.error(path, format!("Invalid {path}"), detail);
        }
    });
}

/// Writes each reference as its object's own `id` is written.
pub(super) fn qualify_references(attributes: &'static [Attribute], state: &mut Value) {
    let Some(own) = own_locality(attributes, state).map(|(_, own)| own.to_owned()) else { return };
    each_reference(attributes, state, &Path::default(), &mut |_, kind, _, id| {
        // A zone's region is the start of its name.
        let mut enclosing =
            std::iter::successors(Some(own.as_str()), |inner| Some(inner.rsplit_once('-')?.0));
        if let Some(locality) =
            enclosing.find(|locality| fits(kind, locality)).filter(|_| !id.text().contains('/'))
        {
            *id = format!("{locality}/{}", id.text()).into();
        }
    });
}

fn own_locality<'a>(attributes: &[Attribute], state: &'a Value) -> Option<(&'static str, &'a str)> {
    let attribute =
        attributes.iter().find(|attribute| matches!(attribute.placing, Some(Placing::Locality(_))))?;
    Some((attribute.name, state.get(attribute.name).text())).filter(|(_, own)| !own.is_empty())
}

/// Visits every id, at any depth, whose kind of locality is known.
fn each_reference(
    attributes: &'static [Attribute],
    object: &mut Value,
    holder: &Path,
    visit: &mut impl FnMut(&Attribute, &str, &Path, &mut Value),
) {
    for attribute in
        attributes.iter().filter(|attribute| attribute.placing.is_some() || attribute.syntax().is_some())
    {
        let (Some(value), path) = (object.get_mut(attribute.name), holder.member(attribute.name)) else {
            continue;
        };
        let elements =
            if matches!(value, Value::Text(_)) { vec![value] } else { attribute.collection.each_mut(value) };
        for element in elements {
            match attribute.placing {
                Some(Placing::Reference { target: Some(kind), .. }) if !element.text().is_empty() => {
                    visit(attribute, kind, &path, element)
                }
                _ => each_reference(attribute.members(), element, &path, visit),
            }
        }
    }
}

fn holds(outer: &str, inner: &str) -> bool {
    inner.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
}

fn fits(pattern: &str, locality: &str) -> bool {
    compile_pattern(pattern).is_ok_and(|pattern| pattern.is_match(locality))
}
