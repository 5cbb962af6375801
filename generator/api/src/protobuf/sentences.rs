//! Constraints that a spec states only in its comments, one sentence to a line.

use provgen_core::{Limit, Rule, Subject};
use provgen_model::Field;

use super::options::pattern_rule;
use super::range;

const SUBJECTS: [(&str, Subject); 9] = [
    ("The length of each map key", Subject::KeyLength),
    ("The length of each map value", Subject::Length),
    ("The length of each element", Subject::Length),
    ("The length", Subject::Length),
    ("The number of elements", Subject::Size),
    ("The value", Subject::Value),
    ("Each map key", Subject::Key),
    ("Each map value", Subject::Value),
    ("Each element", Subject::Value),
];

const RELATIONS: [(&str, &str); 7] = [
    ("be less than or equal to ", "<="),
    ("be less than ", "<"),
    ("be greater than or equal to ", ">="),
    ("be greater than ", ">"),
    ("be between ", ""),
    ("be exactly ", ""),
    ("satisfy: ", ""),
];

/// Moves such sentences out of the description. Where an option covers the same ground, it wins.
pub(super) fn extract(field: &mut Field) {
    let ground =
        |rule: &Rule| (rule.subject, matches!(rule.limit, Limit::Matches), rule.limit == Limit::Unique);
    let covered: Vec<_> = field.rules.iter().map(ground).collect();
    let mut prose = Vec::new();
    for line in field.description.lines() {
        field.distinct |= line.contains("must be unique within");
        match rules_of(line) {
            Some(rules) => {
                field.rules.extend(rules.into_iter().filter(|rule| !covered.contains(&ground(rule))))
            }
            None if line == "This field is required." => field.required = true,
            None => prose.push(line),
        }
    }
    field.description = prose.join("\n").trim().to_owned();
}

fn rules_of(line: &str) -> Option<Vec<Rule>> {
    let (subject, predicate) = line.strip_suffix('.')?.split_once(" must ")?;
    if (subject, predicate) == ("The elements", "be unique") {
        return Some(vec![Rule::new(Subject::Size, Limit::Unique, "")]);
    }
    let (_, subject) = SUBJECTS.iter().find(|(words, _)| *words == subject)?;
    if let Some(quoted) = predicate.strip_prefix("match the regular expression: `") {
        return Some(vec![pattern_rule(*subject, quoted.strip_suffix('`')?)]);
    }
    let (bounds, sign) =
        RELATIONS.iter().find_map(|(words, sign)| Some((predicate.strip_prefix(words)?, sign)))?;
    range::rules(*subject, &format!("{sign}{}", bounds.replace(" and ", "-")))
}
