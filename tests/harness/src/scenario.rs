//! A maintainer's own scenarios: configurations that are applied one after another, and then destroyed.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use provgen_emulator::Sandbox;

use crate::Suite;
use crate::cli::Folder;

/// With a selection, only those that mention one of its resources.
pub(crate) fn run(suite: &'static Suite, program: &str, selected: &[&str]) -> Result<()> {
    let scenarios: BTreeMap<String, BTreeMap<String, String>> = serde_json::from_str(suite.scenarios)?;
    let program = which::which(program)?;
    for (name, steps) in scenarios {
        let is_mentioned =
            |resource: &&str| steps.values().any(|step| step.contains(&format!("\"{resource}\"")));
        if !selected.is_empty() && !selected.iter().any(is_mentioned) {
            continue;
        }
        let emulator = suite.start_emulator()?;
        let sandbox = Sandbox::new(
            &emulator,
            Path::new(suite.program).parent().context("the provider has no folder")?,
        )?;
        let folder = Folder { program: &program, sandbox: &sandbox, files: tempfile::tempdir()? };
        for (step, config) in steps {
            folder.converge(&config).with_context(|| format!("in the scenario {name}, at {step}"))?;
        }
        folder
            .run(&["destroy", "-auto-approve"])
            .with_context(|| format!("Destroys, after the scenario {name}"))?;
    }
    Ok(())
}
