//! Turns a spec's comments into Markdown that can only be text.

use std::sync::LazyLock;

use regex::{Captures, Regex};

/// A code span, a link, or a reference to something in the spec.
static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?<code>``[^`]+``|`[^`]+`)|!?\[(?<label>[^\[\]]+)\](?:\((?<url>[^()\s]*)\))?";
    Regex::new(pattern).expect("a valid pattern")
});

/// One line. Code spans and web links survive; all other markup is escaped.
pub fn markdown(comment: &str, docs_site: Option<&str>) -> String {
    let line = comment.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let line = line.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let mut text = String::new();
    let mut done = 0;
    for markup in MARKUP.captures_iter(&line) {
        let whole = markup.get_match();
        text += &escape(&line[done..whole.start()]);
        text += &kept_markup(&markup, docs_site);
        done = whole.end();
    }
    text += &escape(&line[done..]);
    if text.starts_with(['#', '-', '+', '~', '=']) {
        text.insert(0, '\\');
    }
    text
}

fn kept_markup(markup: &Captures, docs_site: Option<&str>) -> String {
    let Some(label) = markup.name("label").map(|label| label.as_str()) else {
        return code(markup["code"].trim_matches('`').trim());
    };
    let is_name = label.chars().all(|letter| letter.is_ascii_alphanumeric() || "._".contains(letter));
    let url =
        markup.name("url").map(|url| url.as_str()).filter(|url| !url.contains(['<', '>', '"', '\\', '`']));
    match (url, docs_site) {
        (Some(url), _) if url.starts_with("https://") || url.starts_with("http://") => {
            format!("[{}]({url})", escape(label))
        }
        (Some(url), Some(site)) if url.starts_with('/') => format!("[{}]({site}{url})", escape(label)),
        (Some(_), _) => escape(label),
        // Packages are in lower case, and say nothing to a provider's user.
        (None, _) if is_name => {
            let parts: Vec<&str> = label.split('.').collect();
            let first = parts.iter().position(|part| part.starts_with(char::is_uppercase)).unwrap_or(0);
            code(&parts[first..].join("."))
        }
        (None, _) => escape(&markup[0]),
    }
}

/// A code span that nothing inside can end.
pub fn code(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    match text.split(|letter| letter != '`').map(str::len).max() {
        None | Some(0) => format!("`{text}`"),
        Some(longest_run) => format!("{0} {text} {0}", "`".repeat(longest_run + 1)),
    }
}

pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        if "\\`*[]<>|&".contains(letter) {
            escaped.push('\\');
        }
        escaped.push(if letter.is_control() { ' ' } else { letter });
    }
    escaped
}

/// With a capital and a full stop.
pub fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    let capitalised: String =
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    if capitalised.ends_with(['.', '!', '?']) || capitalised.is_empty() {
        capitalised
    } else {
        capitalised + "."
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_is_kept_only_where_it_is_harmless() {
        for (comment, expected) in [
            ("Two\nlines with `a<b>`.", "Two lines with `a<b>`."),
            ("See [Disks](/docs/disk).", "See [Disks](https://docs.example/docs/disk)."),
            ("Use [acme.shop.v1.OrderService.List].", "Use `OrderService.List`."),
            ("<script>x</script>", r"\<script\>x\</script\>"),
            ("[click](javascript:x) ![i](https://t.example/p)", "click [i](https://t.example/p)"),
            ("# Heading\n```\nfence", r"\# Heading \`\`\` fence"),
        ] {
            assert_eq!(markdown(comment, Some("https://docs.example")), expected);
        }
    }

    #[test]
    fn a_code_span_outlasts_its_backticks() {
        assert_eq!(code("a``b"), "``` a``b ```");
    }
}
