//! Reads what a schema says of a field besides its type: flags, values and rules.

use provgen_core::{Collection, Limit, Rule, Subject, Value};
use provgen_model::{Field, Type};

use super::keywords::UNRELEASED;
use super::view::{Part, View};

/// `element` is the view of each item or map value, or `whole` again for a single value.
pub(super) fn constrain(field: &mut Field, whole: &View, element: &View) {
    let is_set = |flag: fn(&Part) -> bool| whole.agreed(|part| flag(part).then_some(())).is_some();
    field.description = description(whole);
    field.nullable = whole.nullable;
    field.output_only = is_set(|part| part.data.read_only);
    field.input_only = is_set(|part| part.data.write_only);
    field.deprecated = is_set(|part| part.data.deprecated);
    field.unreleased = is_set(|part| part.extension(UNRELEASED).as_bool() == Some(true));
    field.secret = element.agreed(|part| part.rules.format.as_deref()) == Some("password");
    field.default =
        whole.agreed(|part| part.data.default.as_ref()).filter(|_| placeholder(whole).is_none()).map(value);
    field.example = whole.agreed(|part| part.data.example.as_ref()).map(value);

    let mut rules = Vec::new();
    if field.collection != Collection::One {
        rules.extend(rules_of(whole, size_rules));
    }
    match field.ty {
        Type::Text | Type::Bytes => rules.extend(rules_of(element, text_rules)),
        Type::Integer { .. } | Type::Float { .. } => {
            rules.extend(rules_of(element, number_rules));
            let listed = element.listed_values();
            let listed: Vec<String> =
                listed.iter().filter_map(|value| Some(value.as_number()?.to_string())).collect();
            if !listed.is_empty() {
                rules.push(rule(Subject::Value, Limit::OneOf, listed.join(",")));
            }
        }
        _ => {}
    }
    rules.sort();
    rules.dedup();
    field.rules = rules;
}

/// A spec rendered from protobuf begins an enum with its default, `unknown_kind`, which only means "not set".
pub(super) fn placeholder<'a>(view: &View<'a>) -> Option<&'a serde_json::Value> {
    let default = view.agreed(|part| part.data.default.as_ref())?;
    let is_unknown = default.as_str()?.split('_').any(|word| word == "unknown");
    (is_unknown && matches!(view.listed_values()[..], [first, _, ..] if first == default)).then_some(default)
}

pub(super) fn description(view: &View) -> String {
    view.agreed(|part| part.data.description.as_deref()).unwrap_or_default().trim().to_owned()
}

pub(super) fn value(json: &serde_json::Value) -> Value {
    match json {
        serde_json::Value::Null => Value::Null,
        serde_json::Value::Bool(flag) => Value::Bool(*flag),
        serde_json::Value::Number(number) => number.to_string().parse().map_or(Value::Null, Value::Number),
        serde_json::Value::String(text) => Value::Text(text.clone()),
        serde_json::Value::Array(items) => Value::List(items.iter().map(value).collect()),
        serde_json::Value::Object(members) => {
            Value::object(members.iter().map(|(name, member)| (name.as_str(), value(member))))
        }
    }
}

/// The rules of all parts, and those that every variant has.
fn rules_of(view: &View, read: fn(&Part) -> Vec<Rule>) -> Vec<Rule> {
    let own = |view: &View| view.parts.iter().flat_map(read).collect::<Vec<_>>();
    let shared = view.variants().iter().map(own).reduce(|mut shared, rules| {
        shared.retain(|rule| rules.contains(rule));
        shared
    });
    [own(view), shared.unwrap_or_default()].concat()
}

fn rule(subject: Subject, limit: Limit, operand: impl ToString) -> Rule {
    Rule { subject, limit, operand: operand.to_string().into() }
}

fn count_rules(subject: Subject, least: Option<usize>, most: Option<usize>) -> Vec<Rule> {
    let least = least.filter(|least| *least > 0).map(|least| rule(subject, Limit::AtLeast, least));
    least.into_iter().chain(most.map(|most| rule(subject, Limit::AtMost, most))).collect()
}

fn size_rules(Part { rules, .. }: &Part) -> Vec<Rule> {
    let mut sizes = count_rules(
        Subject::Size,
        rules.min_items.or(rules.min_properties),
        rules.max_items.or(rules.max_properties),
    );
    sizes.extend((rules.unique_items == Some(true)).then(|| rule(Subject::Value, Limit::Unique, "")));
    sizes
}

fn text_rules(Part { rules, .. }: &Part) -> Vec<Rule> {
    let mut lengths = count_rules(Subject::Length, rules.min_length, rules.max_length);
    lengths.extend(
        rules.pattern.iter().map(|pattern| rule(Subject::Value, Limit::Matches, whole_string(pattern))),
    );
    lengths
}

fn number_rules(Part { rules, .. }: &Part) -> Vec<Rule> {
    let lower = if rules.exclusive_minimum == Some(true) { Limit::Above } else { Limit::AtLeast };
    let upper = if rules.exclusive_maximum == Some(true) { Limit::Below } else { Limit::AtMost };
    let bounds = [(lower, rules.minimum), (upper, rules.maximum)].into_iter();
    bounds.filter_map(|(limit, bound)| Some(rule(Subject::Value, limit, bound?))).collect()
}

/// A spec's pattern may match anywhere in the text, while a rule's must match all of it.
fn whole_string(pattern: &str) -> String {
    match pattern.strip_prefix('^').and_then(|rest| rest.strip_suffix('$')) {
        Some(inner) if is_one_sequence(inner) => inner.to_owned(),
        _ => format!("(?s:.*)(?:{pattern})(?s:.*)"),
    }
}

/// Whether anchors around it hold for all of it: not in `^a|b$`, nor in `^a\$`.
fn is_one_sequence(pattern: &str) -> bool {
    let (mut depth, mut in_class, mut escaped) = (0, false, false);
    for character in pattern.chars() {
        match character {
            _ if escaped => escaped = false,
            '\\' => escaped = true,
            ']' => in_class = false,
            _ if in_class => {}
            '[' => in_class = true,
            '(' => depth += 1,
            ')' => depth -= 1,
            '|' if depth == 0 => return false,
            _ => {}
        }
    }
    !escaped
}
