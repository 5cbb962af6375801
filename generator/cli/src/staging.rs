//! Compiles hooks against code that is not in the checkout yet.

use std::env;
use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use provgen_codegen::{Files, Problems, Project};
use serde::Deserialize;

use crate::output;
use crate::pipeline::status;
use crate::workspace::Workspace;

#[derive(Deserialize)]
struct Report {
    message: Diagnostic,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    message: String,
    spans: Vec<Span>,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    line_start: usize,
    is_primary: bool,
}

/// Adds a problem for each place where a hook no longer fits. It writes only among Cargo's own output.
pub fn check_hooks(project: &Project, cloud: &str, files: &Files, problems: &mut Problems) -> Result<()> {
    let target =
        env::var_os("CARGO_TARGET_DIR").map_or_else(|| project.root.join("generated/target"), PathBuf::from);
    let (target, overrides) = (std::path::absolute(target)?, format!("overrides/{cloud}/"));
    let copy = Project { root: target.join("staging") };
    let workspace = Workspace::open(&copy)?;
    let mut inputs = project.hook_files(cloud)?;
    inputs.insert(format!("specs/{cloud}/cloud.yaml"), Vec::new());
    output::write(&copy.root, &inputs)?;
    workspace.write(&copy, cloud, files)?;

    status("Checking", &format!("the hooks of {cloud} against the new spec"));
    let checked = workspace
        .cargo("check", cloud)?
        .args(["--lib", "--message-format=json"])
        .env("CARGO_TARGET_DIR", target)
        .output()?;
    let reports = checked
        .stdout
        .split(|byte| *byte == b'\n')
        .filter_map(|line| serde_json::from_slice::<Report>(line).ok());
    let mut elsewhere = String::new();
    for Diagnostic { message, spans, .. } in
        reports.map(|report| report.message).filter(|it| it.level == "error")
    {
        let place = spans.iter().filter(|span| span.is_primary).find_map(|span| {
            let name = span.file_name.replace('\\', "/");
            Some((name[name.find(&overrides)?..].to_owned(), span.line_start))
        });
        match place {
            Some((path, line)) => {
                let text = fs::read_to_string(project.root.join(&path)).unwrap_or_default();
                problems.error_in_file(path, text, line, &format!("this hook no longer compiles: {message}"));
            }
            None => elsewhere += &format!("\n{message}"),
        }
    }
    ensure!(
        checked.status.success() || problems.has_errors(),
        "the {cloud} provider did not compile; nothing was written{elsewhere}"
    );
    Ok(())
}
