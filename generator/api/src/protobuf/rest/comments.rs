//! What older packages say of a field only in its comment.

use std::sync::LazyLock;

use provgen_model::Field;
use regex::Regex;

pub(super) fn read_behaviour(field: &mut Field) {
    let text = field.description.to_lowercase();
    let begins = |words: &str| text.strip_prefix(words).is_some_and(|rest| rest.starts_with(['.', ':', ';']));
    field.output_only |= begins("output only") || text.starts_with("[output only]");
    field.input_only |= begins("input only") || text.starts_with("[input only]");
    field.immutable |= begins("immutable");
}

/// The enum, beside a text field, that lists its values.
pub(super) fn listing_of(field: &Field) -> Option<&str> {
    static MENTION: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"Check the (\w+) enum for the list").expect("a valid pattern"));
    Some(MENTION.captures(&field.description)?.get(1)?.as_str())
}

/// Without the words that only repeat what the schema says.
pub(super) fn tidy(field: &mut Field) {
    static MARKS: LazyLock<Regex> = LazyLock::new(|| {
        let marks = r"(?i)^(((optional|required|output only|input only|immutable|identifier)\.|\[(out|in)put only\])\s*)+";
        Regex::new(&format!(r"{marks}|\s*Check the \w+ enum for the list of possible values\."))
            .expect("a valid pattern")
    });
    field.description = MARKS.replace_all(&field.description, "").into_owned();
}
