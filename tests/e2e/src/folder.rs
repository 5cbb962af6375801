//! A folder of Terraform configuration, with its state.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

use crate::{Cloud, Ran, run};

/// Terraform 1.15 can deadlock if Ctrl-C comes just as it closes its providers, and then needs another.
const SECOND_CTRL_C: Duration = Duration::from_secs(20);

pub struct Folder<'a> {
    cloud: &'a Cloud,
    program: OsString,
    files: TempDir,
    variables: Vec<(String, String)>,
}

impl<'a> Folder<'a> {
    pub fn new(cloud: &'a Cloud, program: impl AsRef<OsStr>) -> Self {
        Self {
            cloud,
            program: program.as_ref().to_owned(),
            files: tempfile::tempdir().expect("a temporary folder"),
            variables: Vec::new(),
        }
    }

    /// With an environment variable over the emulator's own.
    pub fn with(mut self, variable: &str, value: &str) -> Self {
        self.variables.push((variable.to_owned(), value.to_owned()));
        self
    }

    pub fn path(&self) -> &Path {
        self.files.path()
    }

    pub fn write(&self, config: &str) -> &Self {
        fs::write(self.path().join("main.tf"), config).expect("the folder is writable");
        self
    }

    pub fn command(&self, subcommand: &str) -> Command {
        let mut command = self.cloud.command(&self.program);
        command
            .current_dir(self.path())
            .envs(self.variables.clone())
            .env("TF_INPUT", "0")
            .env("TF_CLI_ARGS", "-no-color");
        command.args(subcommand.split(' '));
        command
    }

    /// Like [`Folder::command`], with the cloud's provider from another folder.
    pub fn command_with(&self, cloud: &str, bin: &Path, subcommand: &str) -> Command {
        let own = fs::read_to_string(self.cloud.setting("TF_CLI_CONFIG_FILE")).expect("the sandbox has one");
        let redirected = own.lines().map(|line| match line.split_once(&format!("/{cloud}\" = ")) {
            Some((source, _)) => format!("{source}/{cloud}\" = {bin:?}\n"),
            None => format!("{line}\n"),
        });
        let path = self.path().join("other.tfrc");
        fs::write(&path, redirected.collect::<String>()).expect("writable");
        let mut command = self.command(subcommand);
        command.env("TF_CLI_CONFIG_FILE", path);
        command
    }

    pub fn run(&self, subcommand: &str) -> Ran {
        run(&mut self.command(subcommand))
    }

    /// Presses Ctrl-C once `is_time` says so, unless the command has ended by then.
    pub fn interrupt(&self, subcommand: &str, mut is_time: impl FnMut() -> bool) -> Ran {
        // A pipe that no one reads would stop the command before its time.
        let paths = ["stdout", "stderr"].map(|name| self.path().join(name));
        let [stdout, stderr] = paths.each_ref().map(|path| fs::File::create(path).expect("writable"));
        let mut command = self.command(subcommand);
        command.process_group(0).stdin(Stdio::null()).stdout(stdout).stderr(stderr);
        let mut child = command.spawn().expect("the CLI starts");
        let mut pressed: Option<Instant> = None;
        while child.try_wait().expect("a child").is_none() {
            if pressed.map_or_else(&mut is_time, |pressed| pressed.elapsed() > SECOND_CTRL_C) {
                // A terminal sends it to the whole group, the provider included.
                run(Command::new("sh").args(["-c", &format!("kill -INT -{}", child.id())]));
                pressed = Some(Instant::now());
            }
            std::thread::sleep(Duration::from_millis(3));
        }
        let code = child.wait().expect("a child").code();
        let [stdout, stderr] = paths.map(|path| fs::read_to_string(path).expect("text"));
        Ran { code, stdout, stderr }
    }

    pub fn apply(&self, config: &str) -> Ran {
        self.write(config).run("apply -auto-approve")
    }

    pub fn plan(&self, config: &str) -> Ran {
        self.write(config).run("plan -detailed-exitcode")
    }

    /// Applies the configuration, and checks that the next plan is empty.
    #[track_caller]
    pub fn converge(&self, config: &str) -> Ran {
        let applied = self.apply(config).exits(0);
        self.plan(config).exits(0);
        applied
    }

    /// Rewrites a resource's state as another provider would have left it.
    pub fn disown(&self, address: &str, edit: impl Fn(&mut Value)) {
        let path = self.path().join("terraform.tfstate");
        let mut state: Value = serde_json::from_slice(&fs::read(&path).expect("a state")).expect("JSON");
        let is_it = |resource: &&mut Value| {
            address.split('.').eq(["type", "name"].map(|key| resource[key].as_str().expect("text")))
        };
        let instance = &mut state["resources"]
            .as_array_mut()
            .expect("a list")
            .iter_mut()
            .find(is_it)
            .expect("in the state")["instances"][0];
        (instance["schema_version"], instance["private"]) = (0.into(), Value::Null);
        edit(&mut instance["attributes"]);
        fs::write(path, state.to_string()).expect("writable");
    }

    /// Every resource instance in the state file, by its address.
    pub fn instances(&self) -> Vec<(String, Value)> {
        let state = fs::read_to_string(self.path().join("terraform.tfstate")).unwrap_or_default();
        let state: Value = serde_json::from_str(&state).unwrap_or_default();
        let of_resource = |resource: &Value| {
            let [kind, name] = ["type", "name"].map(|key| resource[key].as_str().expect("text"));
            let address = format!("{}{kind}.{name}", if resource["mode"] == "data" { "data." } else { "" });
            let instances = resource["instances"].as_array().cloned().unwrap_or_default();
            instances.into_iter().map(move |instance| (address.clone(), instance))
        };
        state["resources"].as_array().into_iter().flatten().flat_map(of_resource).collect()
    }

    #[track_caller]
    pub fn state(&self, address: &str) -> Value {
        let found = self.instances().into_iter().find(|(known, _)| known == address);
        found.unwrap_or_else(|| panic!("{address} is not in the state")).1["attributes"].take()
    }

    #[track_caller]
    pub fn id(&self, address: &str) -> String {
        self.state(address)["id"].as_str().expect("an id").to_owned()
    }
}
