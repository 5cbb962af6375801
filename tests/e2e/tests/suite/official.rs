//! Our schema against the official provider's, which is not part of this repository.

use std::collections::BTreeMap;
use std::fs;

use provgen_e2e::{Cloud, root};
use serde_json::Value;

/// For each path: its type and syntax, and whether it can be set, or must be.
type Paths = BTreeMap<String, (String, bool, bool)>;

fn collect(block: &Value, prefix: &str, paths: &mut Paths) {
    let members = |key: &str| block[key].as_object().into_iter().flatten();
    for (name, attribute) in members("attributes") {
        let (path, required) = (format!("{prefix}{name}"), attribute["required"] == true);
        let nested = &attribute["nested_type"];
        let kind = if nested.is_null() {
            plain(&attribute["type"], &path, paths)
        } else {
            format!("nested {}", nested["nesting_mode"])
        };
        collect(nested, &format!("{path}."), paths);
        paths.insert(path, (kind, required || attribute["optional"] == true, required));
    }
    for (name, nested) in members("block_types") {
        let kind = format!("block {} {}", nested["nesting_mode"], nested["max_items"].as_i64().unwrap_or(0));
        paths.insert(format!("{prefix}{name}"), (kind, true, nested["min_items"] == 1));
        collect(&nested["block"], &format!("{prefix}{name}."), paths);
    }
}

fn plain(kind: &Value, path: &str, paths: &mut Paths) -> String {
    let Some(members) = kind[1][1].as_object() else { return kind.to_string() };
    for (name, member) in members {
        let inner = plain(member, &format!("{path}.{name}"), paths);
        paths.insert(format!("{path}.{name}"), (inner, false, false));
    }
    format!("{} of objects", kind[0])
}

fn paths_of(schema: &Value) -> Paths {
    let mut paths = Paths::new();
    collect(&schema["block"], "", &mut paths);
    paths
}

#[test]
fn every_official_path_exists_with_its_type_and_syntax() {
    let official: Value =
        serde_json::from_slice(&fs::read(root().join("../shared/incumbents/yandex.json")).unwrap()).unwrap();
    let ours =
        Cloud::start(&[]).terraform().write(crate::NETWORK).run("providers schema -json").exits(0).json();
    let ours = ours["provider_schemas"].as_object().unwrap().values().next().unwrap();
    let mut differences = Vec::new();
    for (name, schema) in ours["resource_schemas"].as_object().unwrap() {
        let (our_paths, their_paths) = (paths_of(schema), paths_of(&official["resource_schemas"][name]));
        assert!(!their_paths.is_empty(), "{name} is not official");
        for (path, (kind, settable, required)) in &their_paths {
            // The official provider lets `id` and its alias be set, to no effect.
            let is_id = path == "id" || name.ends_with(path.trim_end_matches("_id"));
            let fits = |(our_kind, can_set, must_set): &(String, bool, bool)| {
                our_kind == kind && (*can_set || !settable || is_id) && (*required || !must_set)
            };
            if !our_paths.get(path).is_some_and(fits) {
                differences.push(format!("{name}.{path}: {kind}, but ours is {:?}", our_paths.get(path)));
            }
        }
        let (our_lookup, their_lookup) =
            (paths_of(&ours["data_source_schemas"][name]), paths_of(&official["data_source_schemas"][name]));
        assert_eq!(our_lookup.is_empty(), their_lookup.is_empty(), "{name}");
        // One official data source has timeouts to create, update and delete, which it never does.
        for (path, (kind, ..)) in their_lookup.iter().filter(|(path, _)| !path.starts_with("timeouts.")) {
            // What is read from a block is read alike from a list of objects.
            let as_value = kind
                .strip_prefix("block ")
                .map(|rest| format!("{} of objects", rest.split(' ').next().unwrap()));
            if our_lookup
                .get(path)
                .is_none_or(|(our_kind, ..)| our_kind != kind && Some(our_kind) != as_value.as_ref())
            {
                differences
                    .push(format!("data.{name}.{path}: {kind}, but ours is {:?}", our_lookup.get(path)));
            }
        }
    }
    assert_eq!(differences, [""; 0]);
}
