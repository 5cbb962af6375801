//! `gen diff`, and what `gen check` makes of the lock.

use provgen_e2e::run;

use super::{SPEC, first_release};

const DIFF: &str = "diff --cloud depot";
const LOCK: &str = "generated/depot/schema.lock";

#[test]
fn a_diff_is_against_head_a_revision_or_a_file_and_fails_on_a_breaking_change() {
    let project = first_release();
    project.run(DIFF).exits(1).says("there is nothing to compare with");
    project.run("generate --cloud depot").exits(0);
    project.run(DIFF).exits(0).says("The schema is unchanged.");
    project.commit();
    project.git("tag v1.0.0");
    project.write("first.lock", project.read(LOCK));

    project.edit(SPEC, "        port: { type: integer }\n", "        port: { type: integer, maximum: 9 }\n");
    project.run("generate --cloud depot").exits(0);
    project
        .run(DIFF)
        .exits(1)
        .says("depot_store_crate.port: now the value must be at most 9")
        .says("To soften it:")
        .says("2.0.0 after 1.0.0");
    project.commit();
    project.run(DIFF).exits(0);
    let report = project.run(&format!("{DIFF} --against v1.0.0 --json")).exits(1).json();
    assert_eq!(
        (&report["bump"], &report["next_version"], &report["findings"][0]["rule"]),
        (&"major".into(), &"2.0.0".into(), &"maximum-lowered".into())
    );
    let against_file = |format| {
        run(project
            .command(&format!("{DIFF} --format {format} --against"))
            .arg(project.path().join("first.lock")))
        .exits(1)
    };
    against_file("markdown").says("### Breaking changes - `depot_store_crate.port`");
    against_file("guide").says("# Upgrading to 2.0.0").says("Lower any value");
    project
        .run(&format!("{DIFF} --against nowhere"))
        .exits(1)
        .says("`nowhere` is neither a file nor a git revision");
}

#[test]
fn a_shape_change_fails_the_check_even_after_regenerating_until_it_has_an_upgrade() {
    let (project, definition) = (first_release(), "specs/depot/store/crate.yaml");
    project.run("generate --cloud depot").exits(0);
    let line = project.edit(definition, "MiB", "GiB");
    project.run("generate --cloud depot").exits(0);
    project
        .run("check")
        .exits(1)
        .says(&format!("{definition}:{line}: existing states have `size: number in MiB`"));
    project.edit(definition, "extra:", "upgrades: [{ rescaled: { size: { from: MiB, to: GiB } } }]\nextra:");
    project.run("generate --cloud depot").exits(0);
    project.run("check").exits(0);
}

#[test]
fn a_corrupt_or_newer_lock_stops_every_command_and_is_not_overwritten() {
    let project = first_release();
    project.run("generate --cloud depot").exits(0);
    let whole = project.read(LOCK);
    for (text, message) in [
        (whole.replace("format 1", "format 7"), "schema.lock:2: a newer `gen` wrote this lock"),
        (whole[..whole.len() / 2].to_owned(), "the lock is corrupt"),
        (String::new(), "the lock is corrupt"),
    ] {
        project.write(LOCK, &text);
        for command in ["generate", "check", "diff", "update"] {
            project.run(&format!("{command} --cloud depot")).exits(1).says(message);
        }
        assert_eq!(project.read(LOCK), text);
    }
    project.run("generate --cloud depot --afresh").exits(0);
    assert_eq!(project.read(LOCK), whole);
}
