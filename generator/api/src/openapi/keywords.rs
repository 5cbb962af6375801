//! Rewrites the keywords that hold no other schema as OpenAPI 3.0 has them.

use anyhow::{Result, bail};
use serde_json::{Map, Value};

use super::files::Node;
use super::json::Json;

/// Stands for all the ways in which documents mark what is not for everyone yet.
pub(super) const UNRELEASED: &str = "x-internal";
const UNRELEASED_FLAGS: [&str; 6] =
    [UNRELEASED, "x-prerelease", "x-preview", "x-experimental", "x-alpha", "x-beta"];
const COUNTS: [&str; 6] =
    ["minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties"];

pub(super) fn kind(node: &Node, schema: &mut Map<String, Value>) {
    let stated = node.json.get("type");
    let mut types: Vec<&str> = stated.items().iter().chain([stated]).filter_map(Json::text).collect();
    // An unquoted `null` in a YAML list of types is no text.
    let has_null = types.contains(&"null") || stated.items().iter().any(Json::is_null);
    if has_null || node.json.get("x-nullable").is_true() {
        schema.insert("nullable".into(), true.into());
    }
    types.retain(|name| *name != "null");
    let name = match types[..] {
        [] if has_null => "null",
        [] => return,
        [name] => name,
        ["integer", "number"] | ["number", "integer"] => "number",
        _ => "mixed",
    };
    schema.insert("type".into(), name.into());
}

pub(super) fn annotations(source: &Json, schema: &mut Map<String, Value>) {
    for (key, value) in source.entries() {
        let value = match key {
            "description" | "format" | "pattern" | "x-one-of" => value.scalar_text().map(Value::from),
            "nullable" | "readOnly" | "writeOnly" | "deprecated" => Some(value.is_true().into()),
            "default" | "example" | "x-enum-descriptions" => Some(value.to_value()),
            _ => None,
        };
        schema.extend(value.map(|value| (key.to_owned(), value)));
    }
    if UNRELEASED_FLAGS.iter().any(|flag| source.get(flag).is_true()) {
        schema.insert(UNRELEASED.into(), true.into());
    }
    if let Some(example) = source.get("examples").items().first() {
        schema.entry("example").or_insert_with(|| example.to_value());
    }
    let constant = Some(source.get("const")).filter(|constant| !constant.is_null()).map(std::slice::from_ref);
    let lists =
        [constant.unwrap_or_default(), source.get("enum").items(), source.get("x-extensible-enum").items()];
    if let Some(values) = lists.into_iter().find(|values| !values.is_empty()) {
        schema.insert("enum".into(), values.iter().map(Json::to_value).collect());
    }
}

pub(super) fn limits(node: &Node, schema: &mut Map<String, Value>) -> Result<()> {
    let number = |key: &str| match node.json.get(key) {
        Json::Null => Ok(None),
        Json::Number(number) => Ok(number.as_f64()),
        other => match other.text().and_then(|text| text.parse().ok()) {
            None => bail!("{}: expected a number", node.get(key).place()),
            quoted => Ok(quoted),
        },
    };
    for key in COUNTS {
        schema.extend(number(key)?.map(|count| (key.to_owned(), (count as u64).into())));
    }
    for (key, exclusive_key, sign) in
        [("minimum", "exclusiveMinimum", 1.0), ("maximum", "exclusiveMaximum", -1.0)]
    {
        let inclusive = number(key)?;
        // 3.0 has a flag beside the bound, where 3.1 has a second bound. Of two, the tighter holds.
        let exclusive = match node.json.get(exclusive_key) {
            Json::Bool(flag) => inclusive.filter(|_| *flag),
            _ => number(exclusive_key)?
                .filter(|bound| inclusive.is_none_or(|other| bound * sign >= other * sign)),
        };
        if let Some(bound) = exclusive.or(inclusive) {
            schema.insert(key.into(), bound.into());
            schema.insert(exclusive_key.into(), exclusive.is_some().into());
        }
    }
    Ok(())
}
