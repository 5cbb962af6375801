//! Texts made to fit a pattern and a least length.

use provgen_core::{Limit, Rule, Subject};
use regex_syntax::hir::{Class, Hir, HirKind};

const LEGIBLE: &str = "abcdefghijklmnopqrstuvwxyz123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ0-_./ ";
const LONGEST: usize = 4096;

/// Candidates only: each is made for one pattern, and may break another rule.
pub(super) fn texts_for(rules: &[Rule]) -> impl Iterator<Item = String> {
    let least_lengths =
        rules.iter().filter(|rule| rule.subject == Subject::Length && rule.limit != Limit::AtMost);
    let least = least_lengths.filter_map(|rule| rule.operand.parse().ok()).max().unwrap_or(1).min(LONGEST);
    let patterns = rules.iter().filter(|rule| rule.subject == Subject::Value && rule.limit == Limit::Matches);
    let parsed = patterns
        .map(|rule| rule.operand.as_ref())
        .chain([".*"])
        .filter_map(|it| regex_syntax::parse(it).ok());
    parsed
        .flat_map(move |pattern| {
            [(0, 0), (1, 0), (0, least), (1, least), (2, least)].map(|(variant, mut spare)| {
                let mut text = String::new();
                write(&pattern, variant, &mut spare, &mut text);
                text
            })
        })
        .filter(|text| !text.is_empty())
}

/// `variant` picks among letters and alternatives, and `spare` is how many optional repetitions to make.
fn write(pattern: &Hir, variant: usize, spare: &mut usize, text: &mut String) {
    match pattern.kind() {
        _ if text.len() > LONGEST => {}
        HirKind::Empty | HirKind::Look(_) => {}
        HirKind::Literal(literal) => text.push_str(&String::from_utf8_lossy(&literal.0)),
        HirKind::Class(class) => {
            let letters: Vec<char> = LEGIBLE.chars().filter(|letter| holds(class, *letter)).collect();
            text.extend(letters.get(variant).or(letters.first()));
        }
        HirKind::Repetition(repetition) => {
            let room = repetition.max.map_or(usize::MAX, |max| (max - repetition.min) as usize);
            let extra = room.min(*spare);
            *spare -= extra;
            for _ in 0..(repetition.min as usize + extra).min(LONGEST) {
                write(&repetition.sub, variant, spare, text);
            }
        }
        HirKind::Capture(group) => write(&group.sub, variant, spare, text),
        HirKind::Concat(parts) => parts.iter().for_each(|part| write(part, variant, spare, text)),
        HirKind::Alternation(choices) => {
            let said: Vec<&Hir> = choices.iter().filter(|it| *it.kind() != HirKind::Empty).collect();
            said.iter().cycle().nth(variant).into_iter().for_each(|it| write(it, variant, spare, text));
        }
    }
}

fn holds(class: &Class, letter: char) -> bool {
    match class {
        Class::Unicode(class) => class.iter().any(|range| (range.start()..=range.end()).contains(&letter)),
        Class::Bytes(class) => {
            class.iter().any(|range| (range.start()..=range.end()).contains(&(letter as u8)))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_different_texts_fit_each_pattern_and_length() {
        for (pattern, least) in [
            ("[0-9a-f]{8}-([0-9a-f]{4}-){3}[0-9a-f]{12}", "1"),
            ("|[A-Z][A-Z_]*", "30"),
            (r"(?s:.*)(?:^\d\d:\d\d:\d\dZ?$)(?s:.*)", "1"),
            ("tcp|udp", "1"),
        ] {
            let rules = [
                Rule::new(Subject::Value, Limit::Matches, pattern),
                Rule::new(Subject::Length, Limit::AtLeast, least),
            ];
            let fits = |text: &String| rules.iter().all(|rule| rule.allows(&text.as_str().into()));
            let texts: std::collections::BTreeSet<String> = texts_for(&rules).filter(fits).collect();
            assert!(texts.len() >= 2, "{pattern} gave {texts:?}");
        }
    }
}
