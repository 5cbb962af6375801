//! Blocks that the server has and the configuration leaves out.
//!
//! A provider may not add a block, so these stay out of the state. They are kept in private data,
//! so that the engine still plans against all that the server has.

use provgen_core::{Collection, Mode, Path, Syntax, Value};

use crate::Diagnostics;
use crate::tables::Attribute;

pub(super) struct Split {
    pub shown: Value,
    /// Shaped like the state, but with only the hidden blocks and the way to them.
    pub hidden: Value,
}

/// Shows the kept blocks that `template` has.
pub(super) fn split(attributes: &[Attribute], state: &Value, template: &Value) -> Split {
    let mut shown = state.clone();
    let hidden = take_hidden(attributes, &mut shown, template);
    Split { shown, hidden }
}

pub(super) fn join(attributes: &[Attribute], shown: &Value, hidden: &Value) -> Value {
    let mut state = shown.clone();
    put_back(attributes, &mut state, hidden);
    state
}

fn blocks(attributes: &[Attribute]) -> impl Iterator<Item = &Attribute> {
    attributes.iter().filter(|attribute| attribute.syntax().is_some_and(Syntax::is_block))
}

fn take_hidden(attributes: &[Attribute], object: &mut Value, template: &Value) -> Value {
    let mut hidden = Value::Null;
    for block in blocks(attributes) {
        let Some(value) = object.get_mut(block.name) else { continue };
        let pattern = template.get(block.name);
        let taken = match block.collection {
            _ if block.mode == Mode::Kept && pattern.is_null() => std::mem::take(value),
            Collection::One => take_hidden(block.members(), value, pattern),
            Collection::List => {
                let patterns = pattern.items().iter().chain(std::iter::repeat(Value::NULL));
                let items = value.items_mut().iter_mut().zip(patterns);
                let taken: Value =
                    items.map(|(item, pattern)| take_hidden(block.members(), item, pattern)).collect();
                if taken.items().iter().all(Value::is_null) { Value::Null } else { taken }
            }
            // The CLI reorders a set, so no block inside one is ever kept.
            Collection::Set | Collection::Map => Value::Null,
        };
        if !taken.is_null() {
            let member = if value.is_null() { WHOLE } else { WITHIN };
            hidden.slot(block.name).set(member, taken);
        }
    }
    hidden
}

/// Tells a hidden block from a shown one that has hidden blocks in it.
const WHOLE: &str = "whole";
const WITHIN: &str = "within";

fn put_back(attributes: &[Attribute], object: &mut Value, hidden: &Value) {
    if !matches!(object, Value::Map(_)) {
        return;
    }
    for block in blocks(attributes).filter(|block| !hidden.get(block.name).is_null()) {
        let (value, hidden) = (object.slot(block.name), hidden.get(block.name));
        if value.is_null() {
            *value = hidden.get(WHOLE).clone();
        } else {
            let inner =
                block.collection.each_mut(value).into_iter().zip(block.collection.each(hidden.get(WITHIN)));
            inner.for_each(|(object, hidden)| put_back(block.members(), object, hidden));
        }
    }
}

/// A plan that drops items from the state looks as if it deleted them.
pub(super) fn warn_of_items_left_behind(
    attributes: &'static [Attribute],
    prior_shown: &Value,
    planned_hidden: &Value,
    holder: &Path,
    diagnostics: &mut Diagnostics,
) {
    for block in blocks(attributes) {
        let (before, hidden, path) =
            (prior_shown.get(block.name), planned_hidden.get(block.name), holder.member(block.name));
        if block.collection == Collection::One {
            warn_of_items_left_behind(block.members(), before, hidden.get(WITHIN), &path, diagnostics);
        } else if !before.is_empty() && !hidden.get(WHOLE).items().is_empty() {
            let detail = "These items leave the state, but this plan does not delete them. To manage them, declare them.";
            diagnostics.warning(&path, format!("The {path} items stay on the server"), detail);
        }
    }
}
