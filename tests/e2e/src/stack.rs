//! A Pulumi project with one stack, whose provider talks to an emulator.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::{Cloud, Ran, run};

pub struct Stack<'a> {
    cloud: &'a Cloud,
    files: TempDir,
}

impl<'a> Stack<'a> {
    pub fn new(cloud: &'a Cloud) -> Self {
        let stack = Self { cloud, files: tempfile::tempdir().expect("a temporary folder") };
        stack.write("").run("stack init test").exits(0);
        stack
    }

    pub fn path(&self) -> &Path {
        self.files.path()
    }

    /// Takes a YAML program, with or without its name and runtime.
    pub fn write(&self, program: &str) -> &Self {
        let body = program.lines().filter(|line| !line.starts_with("name:") && !line.starts_with("runtime:"));
        let text = ["name: test", "runtime: yaml"].into_iter().chain(body).collect::<Vec<_>>().join("\n");
        fs::write(self.path().join("Pulumi.yaml"), text).expect("writable");
        self
    }

    /// Any program, in the project's folder and with its settings.
    pub fn program(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = self.cloud.command(program);
        command.current_dir(self.path()).env("PULUMI_HOME", self.path().join("home"));
        command.env("PULUMI_BACKEND_URL", format!("file://{}", self.path().display()));
        command
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program("pulumi");
        command.args(["--non-interactive", "--color=never"]).args(arguments.split(' '));
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        run(&mut self.command(arguments))
    }

    pub fn up(&self, program: &str) -> Ran {
        self.write(program).run("up --yes --skip-preview --diff")
    }

    /// Deploys the program, and checks that the next preview is empty.
    #[track_caller]
    pub fn converge(&self, program: &str) -> Ran {
        let deployed = self.up(program).exits(0);
        self.run("preview --expect-no-changes --diff").exits(0);
        deployed
    }

    /// Changes the objects behind this stack's back.
    pub fn drift_to(&self, program: &str) {
        let declared = fs::read_to_string(self.path().join("Pulumi.yaml")).expect("a program");
        self.run("stack export --file before.json").exits(0);
        self.up(program).exits(0);
        self.write(&declared).run("stack import --file before.json").exits(0);
    }

    /// The state as it is stored, with its secrets encrypted.
    pub fn stored(&self) -> String {
        fs::read_to_string(self.path().join(".pulumi/stacks/test/test.json")).expect("a state")
    }

    /// A resource's entry in the state, or null.
    pub fn resource(&self, name: &str) -> Value {
        let state: Value = serde_json::from_str(&self.stored()).expect("JSON");
        let is_it = |it: &&Value| it["urn"].as_str().is_some_and(|urn| urn.ends_with(&format!("::{name}")));
        let resources = state["checkpoint"]["latest"]["resources"].as_array();
        resources.into_iter().flatten().find(is_it).cloned().unwrap_or_default()
    }

    #[track_caller]
    pub fn id(&self, name: &str) -> String {
        self.resource(name)["id"].as_str().unwrap_or_else(|| panic!("{name} is not in the state")).to_owned()
    }
}
