//! The second tier under Pulumi: every example in one YAML program.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use provgen_core::Value;
use provgen_emulator::Sandbox;
use provgen_runtime::pulumi::{self, PROGRAM_PREFIX, logical_name, property_name};
use provgen_runtime::tables::{Attribute, Deletion, Resource};

use super::conversion::check_secrets;
use crate::Suite;
use crate::case::{Case, Cases};

struct Stack<'a> {
    program: &'a Path,
    sandbox: &'a Sandbox,
    folder: PathBuf,
    name: &'static str,
}

pub(crate) fn run(suite: &'static Suite, selected: &[&str]) -> Result<()> {
    let program = which::which("pulumi").context("install Pulumi, and put it on PATH")?;
    let rounds = Cases::of_suite(suite)?.rounds(selected);
    rounds.into_iter().try_for_each(|cases| run_together(suite, &program, cases))
}

fn run_together(suite: &'static Suite, program: &Path, cases: Vec<Case>) -> Result<()> {
    let provider = suite.provider;
    let cases: Vec<(Case, &Resource, String)> = (cases.into_iter())
        .filter_map(|case| {
            Some((case, provider.resource(case.resource)?, logical_name(provider, case.resource)))
        })
        .collect();
    let resources = |config: &dyn Fn(Case) -> Value| {
        let declared = |(case, resource, _): &(Case, &Resource, String)| {
            pulumi::declaration(provider, resource, &config(*case))
        };
        Value::object(cases.iter().map(|entry| (entry.2.as_str(), declared(entry))))
    };

    let (emulator, files) = (suite.start_emulator()?, tempfile::tempdir()?);
    let plugin = format!("{PROGRAM_PREFIX}{}{}", provider.name, std::env::consts::EXE_SUFFIX);
    fs::copy(suite.program, files.path().join(plugin))?;
    let (sandbox, at_start) = (Sandbox::new(&emulator, files.path())?, emulator.objects());
    let stack = |name| {
        let stack = Stack { program, sandbox: &sandbox, folder: files.path().join(name), name };
        fs::create_dir(&stack.folder)?;
        stack.write(&Value::empty_object())?;
        stack.run(&["stack", "init"]).map(|_| stack)
    };

    let original = stack("original")?;
    let made = original.converge(&resources(&|case| case.example().clone())).context("on creation")?;
    let mut changed = resources(&|case| case.updated());
    let updated = original.converge(&changed).context("on update")?;
    for (case, resource, name) in &cases {
        let [before, after] = [&made, &updated].map(|state| &state[name]);
        ensure!(before.get("id") == after.get("id"), "Replaces last: {name} was replaced");
        for part in ["inputs", "outputs"] {
            check_secrets(resource.attributes, &pulumi::in_clear(after.get(part)))?;
        }
        let outputs = |it: &Attribute| after.get("outputs").get(&property_name(it.name));
        let state = Value::object(resource.attributes.iter().map(|it| (it.name, outputs(it).clone())));
        changed.slot(name).slot("options").set("import", case.import_id(&state));
    }

    emulator.take_calls();
    stack("adopting")?.converge(&changed).context("on import")?;
    let mutating: Vec<String> =
        emulator.take_calls().into_iter().filter(|call| call.mutating).map(|call| call.method).collect();
    ensure!(mutating.is_empty(), "Adopts: the import called {}", mutating.join(", "));

    original.run(&["destroy", "--yes", "--skip-preview"])?;
    let lasting =
        provider.resources.iter().filter(|resource| matches!(resource.delete, Deletion::Impossible));
    lasting.for_each(|resource| emulator.forget_all(resource.create.service.name, resource.create.name));
    ensure!(emulator.objects() == at_start, "Destroys: the server still has {:?}", emulator.objects());
    Ok(())
}

impl Stack<'_> {
    fn write(&self, resources: &Value) -> Result<()> {
        let project =
            [("name", "examples".into()), ("runtime", "yaml".into()), ("resources", resources.clone())];
        Ok(fs::write(self.folder.join("Pulumi.yaml"), Value::object(project).to_string())?)
    }

    /// Deploys the resources, checks that nothing is left to do, and gives the state by logical name.
    fn converge(&self, resources: &Value) -> Result<BTreeMap<String, Value>> {
        self.write(resources)?;
        self.run(&["up", "--yes"])?;
        self.run(&["preview", "--refresh", "--expect-no-changes", "--diff"]).context("Converges")?;
        let state = Value::from_json(&self.run(&["stack", "export"])?).map_err(|cause| anyhow!(cause))?;
        let named = |it: &Value| Some((it.get("urn").text().rsplit("::").next()?.to_owned(), it.clone()));
        Ok(state.at("deployment.resources").items().iter().filter_map(named).collect())
    }

    fn run(&self, arguments: &[&str]) -> Result<String> {
        let mut command = self.sandbox.command(self.program);
        command.current_dir(&self.folder).args(arguments).args(["--stack", self.name]);
        // Writing the whole state after each step would take most of the time.
        command.env("PULUMI_HOME", self.folder.join("home")).env("PULUMI_SKIP_CHECKPOINTS", "true");
        let output = command.args(["--non-interactive", "--color=never"]).output()?;
        let [printed, complaints] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        let shown = printed.rsplit("Diagnostics:").next().unwrap_or_default();
        ensure!(
            output.status.success(),
            "`{}` gave {}\n{shown}{complaints}",
            arguments.join(" "),
            output.status
        );
        Ok(printed)
    }
}
