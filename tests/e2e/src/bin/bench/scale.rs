//! One provider over every stable API in Google's protos, as `gen init` drafts it.

use std::fs;
use std::path::Path;
use std::process::Command;

use provgen_e2e::{Scratch, run};
use walkdir::WalkDir;

use crate::meter::{measure_quietly, report};

const PACKAGE: &str = "google-proto-files";
const VERSION: &str = "6.0.1";

pub fn all_of_google() {
    let project = Scratch::empty();
    unpack_stable_protos(project.path());
    let step = |case: &str, arguments| {
        report(case, 1, || measure_quietly(project.command(arguments).current_dir(project.path())))
    };
    step("`gen init`, all of Google's stable protos", "init all --proto package");
    step("`gen generate`, cold, all that it drafted", "generate --cloud all");
    step("`gen build`, that provider", "build --cloud all");

    let results = run(&mut project.command("--json test --in-process --cloud all")).json();
    let tests = results["tests"].as_array().expect("a list of tests");
    let passed = tests.iter().filter(|test| test["failures"].as_array().is_some_and(Vec::is_empty)).count();
    println!("\n{passed} of its {} resources pass the in-process laws.", tests.len());
}

fn unpack_stable_protos(folder: &Path) {
    let pack = ["pack", "--ignore-scripts", &format!("{PACKAGE}@{VERSION}")];
    run(Command::new("npm").args(pack).current_dir(folder)).exits(0);
    run(Command::new("tar").arg("-xzf").arg(format!("{PACKAGE}-{VERSION}.tgz")).current_dir(folder)).exits(0);
    let mut entries = WalkDir::new(folder.join("package")).into_iter();
    while let Some(entry) = entries.next() {
        let entry = entry.expect("readable");
        if entry.file_type().is_dir() && is_left_out(&entry.file_name().to_string_lossy()) {
            entries.skip_current_dir();
            fs::remove_dir_all(entry.path()).expect("removable");
        }
    }
}

/// Ads is no part of the cloud.
fn is_left_out(folder: &str) -> bool {
    let is_version = folder.strip_prefix('v').is_some_and(|rest| rest.starts_with(char::is_numeric));
    folder == "ads" || (is_version && folder[1..].parse::<u32>().is_err())
}
