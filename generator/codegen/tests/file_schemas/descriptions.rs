//! What the schemas and the reference tell their readers.

use std::fs;

use provgen_codegen::file_schemas::{FileKind, reference};
use serde_json::Value;

use crate::{repository, schema_of};

/// Each key and enum value within a schema, with its description.
fn named_in(schema: &Value) -> Vec<(&str, Option<&str>)> {
    let inner: Vec<&Value> = match schema {
        Value::Object(members) => members.values().collect(),
        Value::Array(items) => items.iter().collect(),
        _ => return Vec::new(),
    };
    let own = schema["description"].as_str();
    // The key of a variant, such as `bearer`, has its description on the object around it.
    let of_variant = own.filter(|_| schema["title"].is_null());
    let keys = schema["properties"].as_object().into_iter().flatten();
    let keys = keys.map(|(key, it)| (key.as_str(), it["description"].as_str().or(of_variant)));
    // Values with no doc comment are gathered under `enum`.
    let bare = schema["enum"].as_array().into_iter().flatten().map(|value| (value.as_str().unwrap(), None));
    let value = schema["const"].as_str().map(|value| (value, own));
    keys.chain(bare).chain(value).chain(inner.into_iter().flat_map(named_in)).collect()
}

#[test]
fn every_key_and_value_has_a_description_and_a_row_in_the_reference() {
    let page = reference();
    for kind in FileKind::ALL {
        let schema = schema_of(kind);
        let named = named_in(&schema);
        assert!(!named.is_empty());
        for (name, description) in named {
            let description = description.unwrap_or_else(|| panic!("{kind:?}: `{name}` needs a doc comment"));
            assert!(!description.contains("]("), "{kind:?}: `{name}` has a link that no editor can follow");
            assert!(["| `", "."].iter().any(|lead| page.contains(&format!("{lead}{name}` |"))), "`{name}`");
        }
    }
}

#[test]
fn the_reference_page_is_current() {
    let committed = fs::read_to_string(repository().join("docs/reference.md")).unwrap();
    assert!(committed == reference(), "run `cargo run -- schema --reference > docs/reference.md`");
}
