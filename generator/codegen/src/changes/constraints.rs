//! Compares what values an attribute takes. A change breaks if the old rules let through what the new refuse.

use provgen_core::time::magnitude;
use provgen_core::{Limit, Number, Rule as Constraint, Subject};

use super::attribute::listed;
use super::{Findings, Rule};
use crate::prose::{code, escape};
use crate::schema::{Entry, Key};

impl Findings<'_> {
    pub(super) fn constraints(&mut self, old: &Entry, new: &Entry, path: &str) {
        self.values(old, new, path);
        if !old.mode.is_settable() || !new.mode.is_settable() {
            return;
        }
        for (in_update, constraint) in unimplied(new, old) {
            let rule = match constraint.limit {
                Limit::AtLeast | Limit::Above => Rule::MinimumRaised,
                Limit::AtMost | Limit::Below => Rule::MaximumLowered,
                Limit::Matches => Rule::PatternChanged,
                Limit::OneOf => Rule::EnumValueRemoved,
                Limit::Unique => Rule::UniquenessAdded,
            };
            self.add(rule, path, format!("now {}", described(new, in_update, &constraint)));
        }
        let is_replaced = |gone: &Constraint| {
            gone.limit == Limit::Matches
                && new.facts.rules().any(|(_, it)| (it.subject, it.limit) == (gone.subject, gone.limit))
        };
        for (in_update, constraint) in unimplied(old, new).filter(|(_, gone)| !is_replaced(gone)) {
            self.add(
                Rule::Relaxed,
                path,
                format!("drops the rule that {}", described(old, in_update, &constraint)),
            );
        }
    }

    fn values(&mut self, old: &Entry, new: &Entry, path: &str) {
        let [old_values, values] = [old, new].map(|entry| entry.facts.list(Key::Values));
        let only_in = |these: &[String], those: &[String]| -> Vec<String> {
            these.iter().filter(|value| those.binary_search(value).is_err()).cloned().collect()
        };
        let (removed, added) = (only_in(&old_values, &values), only_in(&values, &old_values));
        if values.is_empty() || !old.mode.is_settable() {
            return;
        }
        if old_values.is_empty() && !new.facts.has(Key::Open) {
            self.add(Rule::EnumValueRemoved, path, format!("now takes only {}", listed(&values)));
        } else if !removed.is_empty() {
            self.add(Rule::EnumValueRemoved, path, format!("no longer takes {}", listed(&removed)));
        }
        if !added.is_empty() && !old_values.is_empty() {
            self.add(Rule::Relaxed, path, format!("now takes {} too", listed(&added)));
        }
    }
}

/// The constraints of `entry` that do not follow from those of `other`.
fn unimplied<'a>(entry: &'a Entry, other: &'a Entry) -> impl Iterator<Item = (bool, Constraint)> + 'a {
    let is_whole = other.facts.written(Key::Form) == Some("integer") || other.facts.has(Key::Unit);
    entry.facts.rules().filter(move |(in_update, constraint)| {
        let is_count = !matches!(constraint.subject, Subject::Value | Subject::Key);
        let of_any_count = is_count.then(|| Constraint::new(constraint.subject, Limit::AtLeast, "0"));
        let known = other
            .facts
            .rules()
            .filter(|(only_in_update, _)| *in_update || !only_in_update)
            .map(|(_, known)| known);
        let mut known = known.filter(|known| known.subject == constraint.subject).chain(of_any_count);
        !known.any(|known| implies(&known, constraint, is_whole || is_count))
    })
}

fn implies(known: &Constraint, other: &Constraint, is_whole: bool) -> bool {
    match (known.limit, bound(known, is_whole), bound(other, is_whole)) {
        _ if known == other => true,
        (Limit::OneOf, ..) if !matches!(other.limit, Limit::Matches | Limit::Unique) => known
            .operand
            .split(',')
            .all(|value| magnitude(value).is_some_and(|value| other.allows_magnitude(&value))),
        (_, Some(known), Some(other)) if known.is_lower == other.is_lower => {
            match known.value.cmp(&other.value) {
                std::cmp::Ordering::Equal => known.is_strict || !other.is_strict,
                order => order.is_gt() == known.is_lower,
            }
        }
        _ => false,
    }
}

struct Bound {
    is_lower: bool,
    is_strict: bool,
    value: Number,
}

/// Among whole numbers, "more than 0" is "at least 1".
fn bound(constraint: &Constraint, is_whole: bool) -> Option<Bound> {
    let (is_lower, is_strict) = match constraint.limit {
        Limit::AtLeast => (true, false),
        Limit::Above => (true, true),
        Limit::AtMost => (false, false),
        Limit::Below => (false, true),
        Limit::OneOf | Limit::Matches | Limit::Unique => return None,
    };
    let value = magnitude(&constraint.operand)?;
    Some(match value.to_integer::<i64>().filter(|_| is_whole && is_strict) {
        Some(whole) => Bound {
            is_lower,
            is_strict: false,
            value: (i128::from(whole) + if is_lower { 1 } else { -1 }).into(),
        },
        None => Bound { is_lower, is_strict, value },
    })
}

fn described(entry: &Entry, in_update: bool, constraint: &Constraint) -> String {
    let unit = entry.facts.text(Key::Unit).and_then(|unit| serde_json::from_value(unit.into()).ok());
    let clause = constraint
        .describe(unit.map(provgen_core::Codec::Size).as_ref(), !entry.collection_and_element().0.is_empty());
    let clause = match clause.split_once('`') {
        Some((lead, _)) => format!("{lead}{}", code(&constraint.operand)),
        None => escape(&clause),
    };
    if in_update { format!("{clause} in an update") } else { clause }
}
