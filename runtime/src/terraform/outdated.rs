//! Deprecated attributes, and the former names of renamed ones, which the engine never sees.
//!
//! An attribute has its value under all its names. A block cannot, so it goes where it was written.
//! Values here are in the CLI's shape.

use provgen_core::{Collection, Mode, Path, Step, Syntax, Value};

use crate::Diagnostics;
use crate::tables::{Attribute, History, find};

/// The attributes as the schema has them: each under all its names, of which any one will do.
pub(super) fn with_former_names(attributes: &[Attribute]) -> impl Iterator<Item = Attribute> {
    attributes.iter().flat_map(|attribute| {
        let is_mirrored = attribute.mode.is_settable() && !attribute.former_names.is_empty();
        let present = Attribute { mode: if is_mirrored { Mode::Kept } else { attribute.mode }, ..*attribute };
        let former = attribute.former_names.iter().map(move |name| Attribute {
            name,
            deprecated: Some(""),
            ..present
        });
        [present].into_iter().chain(former)
    })
}

pub(super) fn warn_of_type(used: &str, name: &str, history: &History, diagnostics: &mut Diagnostics) {
    if used != name {
        let detail =
            format!("It is now `{name}`. Rename it; for a resource, a `moved` block carries the state over.");
        diagnostics.warning(&Path::default(), format!("{used} is deprecated"), detail);
    }
    if let Some(advice) = history.deprecated {
        diagnostics.warning(&Path::default(), format!("{name} is deprecated"), advice);
    }
}

pub(super) fn check(attributes: &[Attribute], config: &Value, holder: &Path, diagnostics: &mut Diagnostics) {
    for attribute in attributes {
        let (path, value) = (holder.member(attribute.name), attribute.under_any_name(config));
        // The CLI asks again once it knows the value.
        if value.is_unknown() || !is_written(attribute, value) {
            continue;
        }
        if let Some(advice) = attribute.deprecated {
            diagnostics.warning(&path, format!("{path} is deprecated"), advice);
        }
        for name in attribute.former_names.iter().filter(|name| is_written(attribute, config.get(name))) {
            let former = holder.member(name);
            diagnostics.warning(
                &former,
                format!("{former} is deprecated"),
                format!("It is now `{}`.", attribute.name),
            );
            // A generated configuration has an attribute's one value under every name.
            let is_repeated = !is_block(attribute) && config.get(name) == value;
            if !std::ptr::eq(config.get(name), value) && !is_repeated && !config.get(name).is_unknown() {
                diagnostics.error(
                    &former,
                    format!("Invalid {former}"),
                    format!("Set only `{}`.", attribute.name),
                );
            }
        }
        for (index, object) in objects(attribute, value).into_iter().enumerate() {
            let is_listed = attribute.collection == Collection::List;
            let path = if is_listed { path.then(Step::Index(index)) } else { path.clone() };
            check(attribute.members(), object, &path, diagnostics);
        }
    }
}

pub(super) fn has_renamed_block(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| is_renamed_block(attribute) || has_renamed_block(attribute.members()))
}

/// Puts each renamed block under the name that it has in `template`.
pub(super) fn place_blocks(attributes: &[Attribute], object: &mut Value, template: &Value) {
    for block in attributes.iter().filter(|attribute| is_block(attribute)) {
        let Some(value) = object.get_mut(block.name) else { continue };
        let patterns = objects(block, block.under_any_name(template));
        let collection = if matches!(value, Value::List(_)) { Collection::List } else { Collection::One };
        for (inner, pattern) in collection.each_mut(value).into_iter().zip(patterns) {
            place_blocks(block.members(), inner, pattern);
        }
        if let Some(name) = block.former_names.iter().find(|name| is_written(block, template.get(name))) {
            let (value, none) = (object.remove_at(block.name), object.remove_at(name));
            object.set(name, value);
            object.set(block.name, none);
        }
    }
}

/// For a path through a renamed block: its first step, under every name. The CLI may find nothing deeper.
pub(super) fn roots_of(mut attributes: &'static [Attribute], path: &Path) -> Option<Vec<Path>> {
    let root = find(attributes, path.names().next()?)?;
    let mut along =
        path.names().map_while(|name| find(attributes, name).inspect(|it| attributes = it.members()));
    along
        .any(is_renamed_block)
        .then(|| root.former_names.iter().chain([&root.name]).map(|name| Path::of(name)).collect())
}

pub(super) fn is_block(attribute: &Attribute) -> bool {
    attribute.syntax().is_some_and(Syntax::is_block)
}

fn is_renamed_block(attribute: &Attribute) -> bool {
    is_block(attribute) && !attribute.former_names.is_empty()
}

fn is_written(attribute: &Attribute, value: &Value) -> bool {
    !(value.is_null() || is_block(attribute) && *value == Value::List(Vec::new()))
}

fn objects<'a>(attribute: &Attribute, value: &'a Value) -> Vec<&'a Value> {
    match value {
        _ if attribute.members().is_empty() => Vec::new(),
        Value::List(items) => items.iter().collect(),
        _ => attribute.collection.each(value),
    }
}
