//! The official provider's examples for Yandex Cloud, under Terraform.

use std::collections::BTreeSet;
use std::fs;

use provgen_e2e::{Cloud, Folder, cases, files_in, fixture, shared};
use regex::{Captures, NoExpand, Regex};
use serde_json::{Map, Value};

/// By the start of a file's path: those that break the official schema itself.
const UNFIT: [&str; 6] = [
    "yandex_mdb_opensearch_cluster/r_mdb_opensearch_cluster_2",
    "yandex_alb_backend_group/",
    "yandex_compute_image/",
    "yandex_gitlab_instance/",
    "yandex_resourcemanager_cloud/",
    "yandex_resourcemanager_folder/",
];
/// A ZIP file with nothing in it.
const EMPTY_ZIP: &[u8] = b"PK\x05\x06\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";

fn pattern(text: &str) -> Regex {
    Regex::new(text).unwrap()
}

/// Points each reference to what the example does not declare at our own example of that type.
fn with_references(example: &str, cases: &Map<String, Value>) -> String {
    let mut needed = BTreeSet::new();
    let reference = pattern(r"(data\.)?\b(yandex_\w+)\.([\w-]+)\.");
    let filled = reference.replace_all(example, |found: &Captures| {
        let (mode, kind) = (if found.get(1).is_some() { "data" } else { "resource" }, &found[2]);
        if pattern(&format!(r#"{mode} "{kind}" "?{}"? "#, &found[3])).is_match(example)
            || !cases.contains_key(kind)
        {
            return found[0].to_owned();
        }
        needed.extend(
            cases[kind]["needs"].as_array().unwrap().iter().filter_map(Value::as_str).map(str::to_owned),
        );
        needed.insert(kind.to_owned());
        format!("{kind}.filled.")
    });
    let own: String = needed.iter().filter_map(|kind| cases[kind]["hcl"].as_str()).collect();
    let filled = pattern(r"\b(var|local)\.folder_id").replace_all(&filled, "\"emu0folder0000000000\"");
    let filled = pattern(r#"\bfile\("~[^"]*"\)"#).replace_all(&filled, "\"filled in\"");
    format!("{filled}\n{}", pattern(r#"(" "|\.)example(" \{|\.)"#).replace_all(&own, "${1}filled${2}"))
}

/// The provider's own settings come from the sandbox.
fn with_placeholders(example: &str, path: &str, table: &Value) -> String {
    replaced(
        &pattern(r#"(?s)provider "yandex" \{.*?\n\}"#).replace_all(example, ""),
        path,
        &table["placeholders"],
    )
}

/// The table has, by the start of a file's path, what takes the place of each pattern.
fn replaced(example: &str, path: &str, table: &Value) -> String {
    let applying = table.as_object().unwrap().iter().filter(|(start, _)| path.starts_with(*start));
    let pairs = applying.flat_map(|(_, pairs)| pairs.as_object().unwrap());
    pairs.fold(example.to_owned(), |text, (old, new)| {
        pattern(old).replace_all(&text, NoExpand(new.as_str().unwrap())).into_owned()
    })
}

fn failure(folder: &Folder, step: &str) -> Option<String> {
    let ran = folder.run(step);
    (ran.code != Some(0))
        .then(|| format!("{step}\n{}", if ran.stderr.is_empty() { ran.stdout } else { ran.stderr }))
}

/// Each of the tests takes every second example, so that two can run at once.
fn check(half: usize) {
    let (cases, mut failures, mut count) = (cases("yandex"), Vec::new(), 0);
    let table: Value = serde_json::from_slice(&fs::read(fixture("placeholders.json")).unwrap()).unwrap();

    for (path, bytes) in files_in(&shared("examples/yandex")).into_iter().skip(half).step_by(2) {
        let (path, example) = (path.display().to_string(), String::from_utf8(bytes).unwrap());
        let is_offered = pattern(r#"(?m)^resource "(\w+)""#)
            .captures_iter(&example)
            .all(|found| cases.contains_key(&found[1]));
        if !path.ends_with(".tf") || !is_offered || UNFIT.iter().any(|start| path.starts_with(start)) {
            continue;
        }
        let example = replaced(&example, &path, &table["references"]);
        let cloud = Cloud::start(&[]);
        let folder = cloud.terraform();
        fs::write(folder.path().join("function.zip"), EMPTY_ZIP).unwrap();
        let failed = failure(folder.write(&with_references(&example, &cases)), "validate").or_else(|| {
            folder.write(&with_references(&with_placeholders(&example, &path, &table), &cases));
            ["apply -auto-approve", "plan -detailed-exitcode"].iter().find_map(|step| failure(&folder, step))
        });
        failures.extend(failed.map(|failure| format!("## {path}: {failure}")));
        count += 1;
    }
    println!("{count} examples");
    assert!(
        failures.is_empty() && count >= 40,
        "{} of {count} fail\n{}",
        failures.len(),
        failures.join("\n")
    );
}

#[test]
fn the_even_examples_validate_apply_and_plan_empty() {
    check(0);
}

#[test]
fn the_odd_examples_validate_apply_and_plan_empty() {
    check(1);
}
