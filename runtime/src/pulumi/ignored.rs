//! `ignoreChanges`. Pulumi has put the old inputs at those paths, but a change made elsewhere is in the state.

use provgen_core::{Collection, Value};

use super::inputs::{arguments_in, as_argument};
use super::names::property_name;
use crate::tables::Attribute;

const ANY: &str = "*";

/// Gives the configuration the state's value at a path such as `rules[*].labels["a.b"]`.
pub(super) fn keep(attributes: &[Attribute], config: &mut Value, prior: &Value, path: &str) {
    in_object(attributes, config, prior, &steps(path));
}

fn in_object(attributes: &[Attribute], config: &mut Value, prior: &Value, steps: &[String]) {
    let (Some((step, rest)), Value::Map(_), Value::Map(_)) = (steps.split_first(), &*config, prior) else {
        return;
    };
    let named = attributes.iter().filter(|it| step == ANY || *step == property_name(it.name));
    for attribute in named.filter(|attribute| attribute.mode.is_settable()) {
        let (wanted, held) = (config.slot(attribute.name), prior.get(attribute.name));
        match (attribute.collection, rest) {
            // What the server chose stays without being asked for.
            (_, []) if wanted.is_null() && attribute.mode.is_computed() => {}
            (_, []) => *wanted = as_argument(attribute, held),
            (Collection::One, _) => in_object(attribute.members(), wanted, held, rest),
            (_, [selector, rest @ ..]) => in_collection(attribute, wanted, held, selector, rest),
        }
    }
}

fn in_collection(attribute: &Attribute, wanted: &mut Value, held: &Value, selector: &str, rest: &[String]) {
    let is_selected = |key: &str| selector == ANY || selector == key;
    let keep = |wanted: &mut Value, held: &Value| match (rest, attribute.members()) {
        ([], []) => *wanted = held.clone(),
        ([], members) => *wanted = arguments_in(members, held),
        (_, members) => in_object(members, wanted, held, rest),
    };
    if attribute.collection != Collection::Map {
        let pairs = wanted.items_mut().iter_mut().zip(held.items()).enumerate();
        pairs.filter(|(index, _)| is_selected(&index.to_string())).for_each(|(_, pair)| keep(pair.0, pair.1));
    } else if !wanted.is_unknown() {
        held.entries()
            .filter(|(key, _)| is_selected(key))
            .for_each(|(key, held)| keep(wanted.slot(key), held));
        if let Value::Map(entries) = wanted {
            let is_dropped = |key: &str| rest.is_empty() && is_selected(key) && held.get(key).is_null();
            entries.retain(|key, entry| !entry.is_null() && !is_dropped(key));
        }
    }
}

fn steps(path: &str) -> Vec<String> {
    let (mut steps, mut letters, mut is_quoted) = (vec![String::new()], path.chars(), false);
    while let Some(letter) = letters.next() {
        let last = steps.len() - 1;
        match letter {
            '"' => is_quoted = !is_quoted,
            '\\' if is_quoted => steps[last].extend(letters.next()),
            '.' | '[' | ']' if !is_quoted => steps.push(String::new()),
            _ => steps[last].push(letter),
        }
    }
    steps.retain(|step| !step.is_empty());
    steps
}

#[cfg(test)]
mod tests {
    use provgen_core::Syntax;

    use super::*;
    use crate::tables::Item;

    const RULE: &[Attribute] =
        &[Attribute { name: "all_labels", collection: Collection::Map, ..Attribute::BLANK }];
    const GROUP: &[Attribute] = &[Attribute {
        name: "rules",
        collection: Collection::List,
        item: Item::Object(Syntax::Nested, RULE),
        ..Attribute::BLANK
    }];

    #[test]
    fn a_path_reaches_through_items_to_one_key() {
        let rules = |text| Value::from_json(&format!(r#"{{"rules": [{{"all_labels": {text}}}]}}"#)).unwrap();
        let mut config = rules(r#"{"a.b": "mine", "c": "mine", "d": "mine"}"#);
        for path in [r#"rules[*].allLabels["a.b"]"#, "rules[0].allLabels.d", "rules[1].allLabels"] {
            keep(GROUP, &mut config, &rules(r#"{"a.b": "theirs", "c": "theirs"}"#), path);
        }
        assert_eq!(config, rules(r#"{"a.b": "theirs", "c": "mine"}"#));
    }
}
