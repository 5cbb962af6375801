//! Users may write one address where the APIs take, and answer, a range.

use provgen_runtime::hooks::*;

fn as_range(text: &str) -> String {
    match text {
        _ if text.is_empty() || text.contains('/') => text.to_owned(),
        _ if text.contains(':') => format!("{text}/128"),
        _ => format!("{text}/32"),
    }
}

pub fn same(left: &Value, right: &Value) -> bool {
    as_range(left.text()).eq_ignore_ascii_case(&as_range(right.text()))
}

/// Writes this member of each rule as a range.
pub fn widen(rules: &mut [Value], member: &Handle<String>) {
    for rule in rules.iter_mut().filter(|rule| !member.get(rule).is_empty()) {
        member.set(rule, as_range(member.get(rule)));
    }
}
