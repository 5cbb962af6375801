//! Our schema against the official provider's, which is not part of this repository.

use std::collections::BTreeMap;
use std::fs;

use provgen_e2e::{Cloud, root, shared};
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

/// The official schema of a cloud, and ours.
fn schemas(cloud: &str) -> (Value, Value) {
    let official =
        serde_json::from_slice(&fs::read(shared(&format!("incumbents/{cloud}.json"))).unwrap()).unwrap();
    let mut ours = Cloud::of(cloud, &[])
        .terraform()
        .write(&format!("provider \"{cloud}\" {{}}"))
        .run("providers schema -json")
        .exits(0)
        .json();
    (official, ours["provider_schemas"].as_object_mut().unwrap().values_mut().next().unwrap().take())
}

/// Whether ours can be set where the official one can, and left out where that can.
fn takes_the_same(
    (_, can_set, must_set): &(String, bool, bool),
    (_, settable, required): &(String, bool, bool),
    is_id: bool,
) -> bool {
    (*can_set || !settable || is_id) && (*required || !must_set)
}

/// Checks the count of resources, the share of their paths, and that the coverage page lists all the rest.
fn check_coverage(cloud: &str, least_resources: usize) {
    let (official, ours) = schemas(cloud);
    let (mut all, mut missing) = (0, Vec::new());
    let resources = ours["resource_schemas"].as_object().unwrap();
    for (name, schema) in resources {
        let (our_paths, their_paths) = (paths_of(schema), paths_of(&official["resource_schemas"][name]));
        assert!(!their_paths.is_empty(), "{name} is not official");
        // The most items that a block may have is neither its type nor its syntax.
        let kind = |path: &(String, bool, bool)| {
            path.0.trim_end_matches(|letter: char| letter.is_ascii_digit()).to_owned()
        };
        let fits = |path: &str, theirs| {
            our_paths
                .get(path)
                .is_some_and(|ours| kind(ours) == kind(theirs) && takes_the_same(ours, theirs, path == "id"))
        };
        missing.extend(
            their_paths
                .iter()
                .filter(|(path, theirs)| !fits(path, theirs))
                .map(|(path, _)| format!("{name}.{path}")),
        );
        all += their_paths.len();
    }
    println!(
        "{cloud}: {} resources, {} of {all} paths. Not matched: {missing:#?}",
        resources.len(),
        all - missing.len()
    );
    assert!(resources.len() >= least_resources && missing.len() * 10 <= all);

    let page = fs::read_to_string(root().join(format!("generated/{cloud}/docs/guides/coverage.md"))).unwrap();
    for (kind, column) in [("resource_schemas", 2), ("data_source_schemas", 3)] {
        let cells = page.lines().filter_map(|row| row.split('|').nth(column));
        let mut listed: Vec<&str> = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
        listed.sort_unstable();
        let lacking: Vec<&String> =
            official[kind].as_object().unwrap().keys().filter(|name| ours[kind][name].is_null()).collect();
        assert_eq!(listed, lacking);
    }
}

#[test]
fn scaleway_has_nine_tenths_of_the_paths_and_a_reason_for_all_that_it_lacks() {
    check_coverage("scaleway", 66);
}

#[test]
fn ionos_has_nine_tenths_of_the_paths_and_a_reason_for_all_that_it_lacks() {
    check_coverage("ionoscloud", 38);
}

/// Where `docs/yandex.md` says that we differ: the start of each path.
const YANDEX_DIFFERENCES: [&str; 17] = [
    "yandex_compute_instance_group.instance_template.network_settings:",
    "yandex_mdb_mongodb_cluster.cluster_config.mongocfg.set_parameter:",
    "yandex_mdb_mongodb_cluster.host.role:",
    "yandex_mdb_postgresql_user.password_wo:",
    "yandex_mdb_postgresql_user.password_wo_version:",
    "yandex_storage_bucket.access_key:",
    "yandex_storage_bucket.force_destroy:",
    "yandex_storage_bucket.logging",
    "yandex_storage_bucket.secret_key:",
    "yandex_storage_bucket.website_domain:",
    "yandex_storage_bucket.website_endpoint:",
    "data.yandex_function.storage_mounts",
    "data.yandex_mdb_mongodb_cluster.restore",
    "data.yandex_mdb_mongodb_cluster.user.password:",
    "data.yandex_mdb_postgresql_cluster.database:",
    "data.yandex_mdb_postgresql_user.password:",
    "yandex_vpc_route is not official",
];

#[test]
fn yandex_has_every_official_path_with_its_type_and_syntax_but_for_the_documented_ones() {
    let (official, ours) = schemas("yandex");
    let mut differences = Vec::new();
    for (name, schema) in ours["resource_schemas"].as_object().unwrap() {
        let (our_paths, their_paths) = (paths_of(schema), paths_of(&official["resource_schemas"][name]));
        if their_paths.is_empty() {
            differences.push(format!("{name} is not official"));
            continue;
        }
        for (path, theirs @ (kind, ..)) in &their_paths {
            // The official provider lets `id` and its alias be set, to no effect.
            let is_id = path == "id" || name.ends_with(path.trim_end_matches("_id"));
            if !our_paths.get(path).is_some_and(|ours| ours.0 == *kind && takes_the_same(ours, theirs, is_id))
            {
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
    for known in YANDEX_DIFFERENCES {
        assert!(
            differences.extract_if(.., |found| found.starts_with(known)).count() > 0,
            "{known} no longer differs"
        );
    }
    assert_eq!(differences, [""; 0]);
}
