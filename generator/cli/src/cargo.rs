//! Compiles a cloud's crate, and puts its programs in its `bin` folder.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::output;
use crate::workspace::Workspace;

#[derive(Deserialize)]
struct Artifact {
    executable: PathBuf,
}

impl Workspace {
    pub fn bin(&self, cloud: &str) -> PathBuf {
        self.folder.join(cloud).join("bin")
    }

    /// Gives the path of each program that the targets make. Cargo shows the progress.
    pub fn compile(&self, cloud: &str, targets: &[&str], quietly: bool) -> Result<Vec<PathBuf>> {
        let cargo = which::which("cargo")
            .context("cargo is needed to compile a provider: install Rust, for example with rustup")?;
        let compiled = Command::new(cargo)
            .current_dir(&self.folder)
            .args([
                "build",
                "--release",
                "--message-format=json-render-diagnostics",
                "--package",
                &format!("provider-{cloud}"),
            ])
            .args(targets)
            .args(quietly.then_some("--quiet"))
            .stdin(Stdio::null())
            .stderr(Stdio::inherit())
            .output()?;
        ensure!(compiled.status.success(), "the {cloud} provider did not compile");
        let messages = compiled.stdout.split(|byte| *byte == b'\n');
        Ok(messages
            .filter_map(|line| serde_json::from_slice::<Artifact>(line).ok())
            .map(|artifact| artifact.executable)
            .collect())
    }

    /// Builds the provider and its emulator.
    pub fn install(&self, cloud: &str, quietly: bool) -> Result<()> {
        for program in self.compile(cloud, &["--bins"], quietly)? {
            let name = program.file_name().context("cargo named no program")?;
            output::replace(&self.bin(cloud).join(name), &fs::read(&program)?, true)?;
        }
        Ok(())
    }
}
