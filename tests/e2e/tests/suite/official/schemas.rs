//! Our schema against the official provider's, as the CLI shows both.

use std::collections::BTreeMap;
use std::fs;

use provgen_e2e::{Cloud, Scratch, generator, official_schema, root, run, shared};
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
    let official = official_schema(cloud);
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

/// The paths that the official block hides and ours shows.
fn exposed(theirs: &Value, ours: &Value, prefix: &str) -> Vec<String> {
    let mut found = Vec::new();
    for (kind, inner) in [("attributes", "nested_type"), ("block_types", "block")] {
        for (name, member) in theirs[kind].as_object().into_iter().flatten() {
            let (own, path) = (&ours[kind][name], format!("{prefix}.{name}"));
            if !own.is_null() && own["sensitive"] != true {
                found.extend(exposed(&member[inner], &own[inner], &path));
                found.extend((member["sensitive"] == true).then_some(path));
            }
        }
    }
    found
}

/// Checks the count of resources, the share of their paths, their secrets, and that the coverage page lists all the rest.
/// Gives the resources that are not official.
fn check_coverage(cloud: &str, least_resources: usize) -> Vec<String> {
    let (official, ours) = schemas(cloud);
    let (mut all, mut missing, mut unofficial) = (0, Vec::new(), Vec::new());
    let resources = ours["resource_schemas"].as_object().unwrap();
    for (name, schema) in resources {
        let (our_paths, their_paths) = (paths_of(schema), paths_of(&official["resource_schemas"][name]));
        if their_paths.is_empty() {
            unofficial.push(name.clone());
            continue;
        }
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
    assert!(resources.len() - unofficial.len() >= least_resources && missing.len() * 10 <= all);

    let page = fs::read_to_string(root().join(format!("generated/{cloud}/docs/guides/coverage.md"))).unwrap();
    for (kind, column) in [("resource_schemas", 2), ("data_source_schemas", 3)] {
        for (name, schema) in official[kind].as_object().unwrap() {
            assert_eq!(exposed(&schema["block"], &ours[kind][name]["block"], name), [""; 0]);
        }
        let cells = page.lines().filter_map(|row| row.split('|').nth(column));
        let mut listed: Vec<&str> = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
        listed.sort_unstable();
        let lacking: Vec<&String> =
            official[kind].as_object().unwrap().keys().filter(|name| ours[kind][name].is_null()).collect();
        assert_eq!(listed, lacking);
    }
    unofficial
}

#[test]
fn scaleway_has_nine_tenths_of_the_paths_and_a_reason_for_all_that_it_lacks() {
    assert_eq!(check_coverage("scaleway", 66), [""; 0]);
}

#[test]
fn ionos_has_nine_tenths_of_the_paths_and_a_reason_for_all_that_it_lacks() {
    assert_eq!(check_coverage("ionoscloud", 38), [""; 0]);
}

#[test]
fn yandex_has_a_reason_for_all_that_it_lacks_and_its_own_resources_say_so() {
    let unofficial = check_coverage("yandex", 230);
    assert!(unofficial.len() >= 25);
    for name in unofficial {
        let page = root().join(format!("generated/yandex/docs/resources/{}.md", &name["yandex_".len()..]));
        assert!(fs::read_to_string(page).unwrap().contains("no official counterpart"), "{name}");
    }
}

#[test]
fn yandex_matches_in_nearly_every_path_and_its_guide_lists_the_rest() {
    let diff = |format: &str| {
        let arguments = ["diff", "--cloud", "yandex", "--format", format, "--against"];
        run(generator(root()).args(arguments).arg(shared("incumbents/yandex.json")))
    };
    let measured = diff("json").json();
    let [resources, data_sources] =
        ["resources", "data_sources"].map(|kind| measured[kind]["shared"].as_array().unwrap().len());
    let whole = measured["resources"]["whole_matches"].as_u64().unwrap() as usize;
    assert!(
        resources >= 230 && data_sources >= 135 && whole * 10 >= resources * 9,
        "{resources} {data_sources} {whole}"
    );
    assert!(measured["resources"]["mean_share"].as_f64().unwrap() >= 0.95);
    let guide = fs::read_to_string(root().join("overrides/yandex/guides/schema-differences.md")).unwrap();
    assert!(guide == diff("guide").stdout, "the guide is stale; docs/yandex.md says how to renew it");
}

#[test]
fn drafts_that_are_like_the_official_schema_come_nearer_to_it_than_plain_ones() {
    let measured = |like: &[&str]| {
        let (project, official) = (Scratch::of_products("yandex", &[]), shared("incumbents/yandex.json"));
        fs::remove_file(project.path().join("specs/yandex/coverage.yaml")).unwrap();
        let mut discover = project.command("discover --cloud yandex --write");
        run(discover.args(like).args(like.iter().map(|_| &official))).exits(0);
        let report =
            run(project.command("diff --cloud yandex --format json --against").arg(&official)).json();
        let resources = &report["resources"];
        (resources["shared"].as_array().unwrap().len(), resources["mean_share"].as_f64().unwrap())
    };
    let (plain, alike) = (measured(&[]), measured(&["--like"]));
    assert!(
        alike.0 >= 150 && alike.0 > plain.0 && alike.1 >= 0.85 && alike.1 > plain.1,
        "{plain:?} {alike:?}"
    );
}
