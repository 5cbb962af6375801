//! The second tier: the docs' examples under a real CLI, many resources to a run.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use provgen_core::Value;
use provgen_emulator::Sandbox;
use provgen_runtime::tables::Deletion;
use tempfile::TempDir;

use crate::Suite;
use crate::case::{Case, Cases};

/// The first release of both CLIs that has ephemeral resources.
const FIRST_WITH_EPHEMERALS: &[u32] = &[1, 11];

pub(crate) struct Folder<'a> {
    pub program: &'a Path,
    pub sandbox: &'a Sandbox,
    pub files: TempDir,
}

pub(crate) fn run(suite: &'static Suite, program: &str, selected: &[&str]) -> Result<()> {
    let program: PathBuf =
        which::which(program).with_context(|| format!("install {program}, and put it on PATH"))?;
    let all = Cases::parse(suite.cases)?;
    all.rounds(selected).iter().try_for_each(|cases| run_together(suite, &program, &all, cases))
}

fn run_together(suite: &'static Suite, program: &Path, all: &Cases, cases: &[Case]) -> Result<()> {
    let hcl = |which: &str| cases.iter().map(|case| case.hcl(which)).collect::<String>();

    let emulator = suite.start_emulator()?;
    let sandbox =
        Sandbox::new(&emulator, Path::new(suite.program).parent().context("the provider has no folder")?)?;
    let folder =
        || Ok::<_, anyhow::Error>(Folder { program, sandbox: &sandbox, files: tempfile::tempdir()? });
    let at_start = emulator.objects();

    let original = folder()?;
    let made = original.converge(&(hcl("hcl") + &hcl("hcl_lookup"))).context("on creation")?;
    for (resource, found) in
        made.iter().filter_map(|(address, state)| Some((address.strip_prefix("data.")?, state)))
    {
        ensure!(
            all.of(&format!("data.{}", resource.trim_end_matches(".example"))).is_ok()
                || made.get(resource).is_none_or(|own| own.get("id") == found.get("id")),
            "Looks up exactly: data.{resource} found another object"
        );
    }
    let version = Value::from_json(&original.run(&["version", "-json"])?).map_err(|cause| anyhow!(cause))?;
    let release: Vec<u32> =
        version.get("terraform_version").text().split('.').map_while(|it| it.parse().ok()).collect();
    let ephemerals = if release.as_slice() >= FIRST_WITH_EPHEMERALS {
        hcl("hcl_ephemeral")
    } else {
        println!("{} is older than 1.11, so no ephemeral resource is opened", program.display());
        String::new()
    };
    let updated = original.converge(&(hcl("hcl_updated") + &ephemerals)).context("on update")?;
    for (address, state) in &updated {
        ensure!(state.get("id") == made[address].get("id"), "Replaces last: {address} was replaced");
    }

    emulator.take_calls();
    let imports = cases.iter().filter(|case| !case.hcl("hcl").is_empty()).map(|case| {
        let address = format!("{}.example", case.resource);
        format!(
            "import {{\n  to = {address}\n  id = {}\n}}\n",
            Value::from(case.import_id(&updated[&address]))
        )
    });
    folder()?.converge(&(hcl("hcl_updated") + &imports.collect::<String>())).context("on import")?;
    let mutating: Vec<String> =
        emulator.take_calls().into_iter().filter(|call| call.mutating).map(|call| call.method).collect();
    ensure!(mutating.is_empty(), "Adopts: the import called {}", mutating.join(", "));

    original.run(&["destroy", "-auto-approve"])?;
    let lasting =
        suite.provider.resources.iter().filter(|resource| matches!(resource.delete, Deletion::Impossible));
    lasting.for_each(|resource| emulator.forget_all(resource.create.service.name, resource.create.name));
    ensure!(emulator.objects() == at_start, "Destroys: the server still has {:?}", emulator.objects());
    Ok(())
}

impl Folder<'_> {
    /// Applies the configuration, checks that the next plan is empty, and gives the state by address.
    pub fn converge(&self, config: &str) -> Result<BTreeMap<String, Value>> {
        fs::write(self.files.path().join("main.tf"), format!("{config}{}", self.sandbox.requirement))?;
        self.run(&["apply", "-auto-approve"])?;
        self.run(&["plan", "-detailed-exitcode"]).context("Converges")?;
        let shown = Value::from_json(&self.run(&["show", "-json"])?).map_err(|cause| anyhow!(cause))?;
        let resources = shown.at("values.root_module.resources").items().iter();
        Ok(resources
            .map(|resource| (resource.get("address").text().to_owned(), resource.get("values").clone()))
            .collect())
    }

    pub fn run(&self, arguments: &[&str]) -> Result<String> {
        let output = self
            .sandbox
            .command(self.program)
            .current_dir(&self.files)
            .args(arguments)
            .arg("-no-color")
            .env("TF_INPUT", "0")
            .output()?;
        let [printed, complaints] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        let is_progress = |line: &&str| {
            [": Refreshing state...", ": Read", ": Preparing import"].iter().any(|it| line.contains(it))
        };
        let shown = if complaints.is_empty() { &printed } else { &complaints };
        let shown = shown.lines().filter(|line| !is_progress(line)).collect::<Vec<_>>().join("\n");
        ensure!(output.status.success(), "`{}` gave {}\n{shown}", arguments.join(" "), output.status);
        Ok(printed)
    }
}
