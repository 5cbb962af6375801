//! Fields that are new to a resource, and shapes that its states no longer have.

use super::{evolve, resolve_after};

fn line_of(states: &[&str], path: &str) -> Option<String> {
    let lock = evolve(states).0.to_string();
    let resource = lock.split("\nresource ").nth(1).unwrap().split("\n\n").next().unwrap();
    resource.lines().find_map(|line| line.strip_prefix(&format!("  {path}: "))).map(str::to_owned)
}

#[test]
fn a_new_field_is_kept_for_good_where_an_original_one_is_owned() {
    let with = "description: {type: string}";
    assert_eq!(line_of(&[with, with], "description").unwrap(), "string owned");
    assert_eq!(line_of(&["", with, with], "description").unwrap(), "string kept arrived");
    assert_eq!(
        line_of(&["description: {type: string, readOnly: true}", with], "description").unwrap(),
        "string kept arrived"
    );
    let renamed =
        "description: {type: string} | fields: {description: {name: note, renamed_from: description}}";
    assert!(line_of(&[with, renamed], "note").unwrap().starts_with("string owned"));
}

#[test]
fn unreleased_fields_and_held_arrivals_stay_out_until_named() {
    for mark in ["x-internal", "x-prerelease"] {
        let marked = format!("a: {{type: string, {mark}: true}}");
        assert_eq!(line_of(&[&marked], "a"), None);
        assert!(line_of(&[&format!("{marked} | fields: {{a: {{}}}}")], "a").is_some());
        assert!(line_of(&["a: {type: string}", &marked], "a").is_some(), "what users have must stay");
    }
    let holding = |state: &str| format!("{state} | | habits: => arrivals: hold\nhabits:");
    let (old, new) = (holding("a: {type: string} |"), holding("a: {type: string}, b: {type: string} |"));
    assert!(line_of(&[&old, &new, &new], "a").is_some());
    assert_eq!(line_of(&[&old, &new, &new], "b"), None);
    assert_eq!(resolve_after(Some(&evolve(&[&old]).0), &new).0.resources[0].held[0].field, "b");
    let accepted = holding("a: {type: string}, b: {type: string} | fields: {b: {}}");
    assert!(line_of(&[&old, &accepted, &new], "b").is_some());
}

#[test]
fn a_member_that_every_configuration_would_have_to_write_is_held() {
    let plain = |members| {
        format!(
            "a: {{type: array, items: {{type: object, properties: {{{members}}}}}}} | blocks: true, fields: {{a: {{syntax: plain}}}}"
        )
    };
    assert_eq!(
        line_of(&[&plain("b: {type: string}"), &plain("b: {type: string}, c: {type: string}")], "a.c"),
        None
    );
}

#[test]
fn a_shape_change_is_reported_until_an_upgrade_names_it_or_it_is_undone() {
    let sized = |unit| format!("a: {{type: integer}} | fields: {{a: {{unit: {unit}}}}}");
    let (old, new) = (sized("MiB"), sized("GiB"));
    let upgraded = format!("{new}, upgrades: [{{rescaled: {{a: {{from: MiB, to: GiB}}}}}}]");
    let complaint = "existing states have `a: number in MiB` where the schema has `a: number in GiB`, and no upgrade converts it";
    assert_eq!(evolve(&[&old, &new, &new]).1, [complaint]);
    assert_eq!(evolve(&[&old, &format!("{new}, upgrades: [{{retyped: {{name: string}}}}]")]).1, [complaint]);
    assert!(evolve(&[&old, &new, &old]).1.is_empty());
    assert!(evolve(&[&old, &new, &upgraded, &upgraded]).1.is_empty());
    assert!(evolve(&[&old, &upgraded, &new]).1[0].contains("none may be taken away"));
    assert_eq!(
        evolve(&[&old, &upgraded, &upgraded.replace("unit: GiB", "unit: KiB")]).1.len(),
        1,
        "an old step covers no new change"
    );
}

#[test]
fn a_rename_or_a_new_id_needs_an_upgrade_unless_an_alias_stays() {
    let named = |settings: &str| format!("a: {{type: string}} | fields: {{a: {{name: b, {settings}}}}}");
    let (old, renamed, aliased) = ("a: {type: string}", named(""), named("renamed_from: a"));
    assert_eq!(evolve(&[old, &renamed]).1.len(), 1);
    assert!(evolve(&[old, &aliased, &aliased]).1.is_empty());
    assert_eq!(evolve(&[old, &aliased, &renamed]).1.len(), 1);
    assert!(evolve(&[old, &aliased, &format!("{renamed}, upgrades: [{{renamed: {{a: b}}}}]")]).1.is_empty());
    assert!(evolve(&[old, "a: {type: string} | id_separator: ':'"]).1[0].contains("`id: <part>/<part>`"));
}
