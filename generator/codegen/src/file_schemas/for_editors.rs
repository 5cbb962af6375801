//! Fits a derived schema to what the YAML parser takes, and to what an editor can show.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use schemars::Schema;
use schemars::transform::transform_subschemas;

use super::{description_of, types_of};

pub(super) fn adapt(root: &mut Schema) {
    // The parser reads an empty file as an empty list or mapping.
    if root.get("required").is_none() {
        also_allow(root, &["null"]);
    }
    adapt_within(root);
}

fn adapt_within(schema: &mut Schema) {
    // The parser reads any scalar as text.
    if types_of(schema.as_value()).contains(&"string") && schema.get("const").is_none() {
        also_allow(schema, &["number", "boolean"]);
    }
    if let Some(description) = description_of(schema.as_value()) {
        let description = without_links(&description);
        schema.insert("markdownDescription".to_owned(), description.as_str().into());
        schema.insert("description".to_owned(), description.into());
    }
    // An editor would fill it in, though a key is written to get something else.
    schema.remove("default");
    transform_subschemas(&mut adapt_within, schema);
}

fn also_allow(schema: &mut Schema, more: &[&str]) {
    let types = [&types_of(schema.as_value()), more].concat().into();
    schema.insert("type".to_owned(), types);
}

/// Links lead from the reference page, so in an editor they only name their page.
fn without_links(markdown: &str) -> String {
    static LINK: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\[([^\[\]]+)\]\(([^)]+)\)").expect("a valid pattern"));
    let as_text = |link: &Captures| match (&link[1], &link[2]) {
        (text, section) if section.starts_with('#') => text.to_owned(),
        (text, page) => format!("{text} (docs/{page})"),
    };
    LINK.replace_all(markdown, as_text).into_owned()
}
