//! Law 8: a configuration that breaks a constraint is refused before any call, by the attribute's name.

use provgen_core::{Collection, Limit, Mode, Rule, Subject as Measure, Value};
use provgen_runtime::Severity;
use provgen_runtime::engine::{self, canonical};
use provgen_runtime::tables::Attribute;

use super::field::{Choices, Field};
use super::secrets;
use super::subject::Subject;
use crate::law::{Held, Law, hold};
use crate::workspace::messages_in;

/// A rule that only a longer text or list could break is left untried.
const LONGEST: usize = 1 << 16;

pub(super) fn check(subject: &Subject, field: &Field) -> Held {
    let attribute = field.attribute();
    // Otherwise any error might be about something else.
    if subject.objection(&Choices::from([(field.path, field.values[0].clone())])).is_some() {
        return Ok(());
    }
    let valid = subject.workspace.substituted(&field.values[0]);
    let broken = attribute.rules.iter().filter_map(|rule| {
        // An empty collection is as good as none.
        let is_said = |value: &Value| attribute.collection == Collection::One || !value.is_empty();
        let breaks = |value: &Value| {
            is_said(value) && canonical(attribute, value).is_ok_and(|sent| !rule.allows(&sent))
        };
        let described = rule.describe(attribute.codec(), attribute.collection != Collection::One);
        Some((candidates(attribute, rule, &valid).into_iter().find(breaks)?, described))
    });
    // Terraform itself refuses a configuration that leaves out a required attribute, but not an empty one.
    let can_be_empty =
        attribute.collection != Collection::One && attribute.mode == Mode::Required && attribute.needed;
    let empty =
        if attribute.collection == Collection::Map { Value::empty_object() } else { Value::List(Vec::new()) };
    for (value, rule) in broken.chain(can_be_empty.then(|| (empty, "it must not be empty".to_owned()))) {
        subject.history.take();
        let config = subject.attempt(&Choices::from([(field.path, value)]));
        let diagnostics = engine::validate(subject.resource, &config);
        let is_named =
            diagnostics.0.iter().any(|it| it.severity == Severity::Error && field.is_along(&it.path));
        hold!(is_named, Law::FailsEarly, field.path, "no error names it, though {rule}");
        secrets::check_messages(subject.resource, &config, &messages_in(&diagnostics))?;
    }
    Ok(())
}

/// Values near a valid one, some of which may break the rule.
fn candidates(attribute: &Attribute, rule: &Rule, valid: &Value) -> Vec<Value> {
    let Some(element) = attribute.collection.each(valid).first().copied() else { return Vec::new() };
    let bounds = rule.operand.split(',').filter_map(|bound| bound.parse::<i64>().ok());
    let near: Vec<i64> =
        bounds.flat_map(|bound| [bound.saturating_add(1), bound.saturating_sub(1), bound]).collect();
    let counts =
        || near.iter().filter_map(|count| usize::try_from(*count).ok()).filter(|count| *count <= LONGEST);
    let texts = || counts().map(|length| "z".repeat(length)).chain([format!("{} ?\n", element.text())]);
    let collected = |count: usize, element: &Value| match attribute.collection {
        Collection::One => element.clone(),
        Collection::List | Collection::Set => Value::List(vec![element.clone(); count]),
        Collection::Map => {
            Value::Map((0..count).map(|index| (format!("key{index}"), element.clone())).collect())
        }
    };
    match (rule.subject, attribute.codec()) {
        _ if rule.limit == Limit::Unique => vec![collected(2, element)],
        (Measure::Size, _) => counts().map(|count| collected(count, element)).collect(),
        (Measure::Key | Measure::KeyLength, _) => {
            texts().map(|key| Value::object([(&*key, element.clone())])).collect()
        }
        (_, Some(codec)) => {
            let numbers = near.iter().map(|number| codec.decode(&(*number).into()));
            let others = texts().chain(["1ns", "999999h"].map(String::from)).map(Value::from);
            numbers.chain(others).map(|element| collected(1, &element)).collect()
        }
        (_, None) => Vec::new(),
    }
}
