//! Changing an API or a definition without breaking users.

mod diffs;
mod history;
mod releases;
mod updates;

use provgen_e2e::{Scratch, fixture};

const SPEC: &str = "specs/depot/_spec/depot.yaml";

fn first_release() -> Scratch {
    let project = Scratch::empty();
    project.copy_in(&fixture("releases/first"), "");
    project
}

fn with_new_fields(spec: &str) -> String {
    spec.replace("# new: ", "")
}
