//! Range strings: `a-b`, `<=n`, `<n`, `>=n`, `>n`, `n` and `a,b,c`.

use provgen_core::{Limit, Rule, Subject, time};

/// Gives nothing for text that is no range. Bounds may be numbers, durations or instants.
pub(super) fn rules(subject: Subject, range: &str) -> Option<Vec<Rule>> {
    let range = range.trim();
    let rule = |limit, bounds: &str| {
        let bounds: Vec<String> = bounds.split(',').map(bound).collect::<Option<_>>()?;
        Some(Rule { subject, limit, operand: bounds.join(",").into() })
    };
    let signs = [("<=", Limit::AtMost), ("<", Limit::Below), (">=", Limit::AtLeast), (">", Limit::Above)];
    if let Some((bound, limit)) =
        signs.iter().find_map(|(sign, limit)| Some((range.strip_prefix(sign)?, *limit)))
    {
        return Some(vec![rule(limit, bound)?]);
    }
    // A dash may also be a minus sign, so each is tried as the divider.
    let between = range.match_indices('-').find_map(|(dash, _)| {
        Some(vec![rule(Limit::AtLeast, &range[..dash])?, rule(Limit::AtMost, &range[dash + 1..])?])
    });
    between.or_else(|| Some(vec![rule(Limit::OneOf, range)?]))
}

fn bound(text: &str) -> Option<String> {
    let text = text.trim();
    match time::magnitude(text) {
        Some(_) => Some(text.to_owned()),
        None => time::parse_instant(&format!("{text}Z")).ok().map(|instant| instant.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_form_gives_its_bounds() {
        for (range, expected) in [
            ("1-63", "AtLeast 1; AtMost 63"),
            ("-5--1", "AtLeast -5; AtMost -1"),
            ("0.25-1e4", "AtLeast 0.25; AtMost 1e4"),
            ("1m-24h", "AtLeast 1m; AtMost 24h"),
            (">=-1", "AtLeast -1"),
            ("<128", "Below 128"),
            ("-1", "OneOf -1"),
            ("0, 5,20", "OneOf 0,5,20"),
            (
                "19700101T000000.000000000-21051231T235959.5",
                "AtLeast 1970-01-01T00:00:00Z; AtMost 2105-12-31T23:59:59.5Z",
            ),
        ] {
            let found = rules(Subject::Value, range).unwrap();
            let found: Vec<String> =
                found.iter().map(|rule| format!("{:?} {}", rule.limit, rule.operand)).collect();
            assert_eq!(found.join("; "), expected);
        }
        for malformed in ["", "-", "1-", "<=", "few", "1,,2"] {
            assert_eq!(rules(Subject::Value, malformed), None, "{malformed}");
        }
    }
}
