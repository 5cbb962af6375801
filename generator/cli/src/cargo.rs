//! Compiles a cloud's crate, and puts its programs in its `bin` folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use provgen_codegen::model::Provider;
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

    /// A command of Cargo's on one cloud's crate. Cargo shows the progress.
    pub fn cargo(&self, subcommand: &str, cloud: &str) -> Result<Command> {
        let mut command = cargo_in(&self.folder)?;
        command.args([subcommand, "--release", "--package", &format!("provider-{cloud}")]);
        Ok(command)
    }

    /// Gives the path of each program that the targets make.
    pub fn compile(&self, cloud: &str, targets: &[&str], quietly: bool) -> Result<Vec<PathBuf>> {
        programs_of(self.cargo("build", cloud)?.args(targets).args(quietly.then_some("--quiet")), cloud)
    }

    /// Builds the provider and its emulator.
    pub fn install(&self, provider: &Provider, quietly: bool) -> Result<()> {
        let cloud = &provider.slug;
        for program in self.compile(cloud, &["--bins"], quietly)? {
            let name = program.file_name().context("cargo named no program")?;
            let content = fs::read(&program)?;
            output::replace(&self.bin(cloud).join(name), &content, true)?;
            // One program serves both tools, and tells by its own name which.
            if provider.serves_pulumi() && name.to_string_lossy().starts_with("terraform-provider-") {
                let plugin = format!("pulumi-resource-{}{}", provider.name, std::env::consts::EXE_SUFFIX);
                output::replace(&self.bin(cloud).join(plugin), &content, true)?;
            }
        }
        Ok(())
    }
}

pub fn cargo_in(folder: &Path) -> Result<Command> {
    let cargo = which::which("cargo").context(
        "cargo is needed to compile a provider: install Rust 1.95 or later, for example with rustup",
    )?;
    let has_c_compiler = cfg!(windows) || std::env::var_os("CC").is_some() || which::which("cc").is_ok();
    ensure!(has_c_compiler, "a C compiler is needed to compile a provider: install gcc or clang");
    let mut command = Command::new(cargo);
    command.current_dir(folder).stdin(Stdio::null()).stderr(Stdio::inherit());
    Ok(command)
}

pub fn programs_of(build: &mut Command, cloud: &str) -> Result<Vec<PathBuf>> {
    let compiled = build.arg("--message-format=json-render-diagnostics").output()?;
    ensure!(compiled.status.success(), "the {cloud} provider did not compile");
    let messages = compiled.stdout.split(|byte| *byte == b'\n');
    Ok(messages
        .filter_map(|line| serde_json::from_slice::<Artifact>(line).ok())
        .map(|artifact| artifact.executable)
        .collect())
}
