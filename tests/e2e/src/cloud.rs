//! A running `gen emulate`, and the server's side of a test.

use std::cell::Cell;
use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use crate::{Folder, prepared, python, root, run};

pub struct Cloud {
    process: Child,
    settings: Value,
    files: TempDir,
    calls_seen: Cell<usize>,
}

#[derive(Debug)]
pub struct Call {
    /// Without its package, such as `NetworkService.Get`. Over HTTP, its service's path comes first.
    pub method: String,
    /// Without its service, such as `CreateServer`.
    pub name: String,
    pub mutating: bool,
    pub request: Value,
    pub status: String,
    pub idempotency_key: Value,
    /// The kind of fault that struck it, or null.
    pub fault: Value,
}

impl Cloud {
    pub fn start(options: &[&str]) -> Self {
        Self::of("yandex", options)
    }

    /// Runs what `gen emulate` would, without its check that the build is up to date.
    pub fn of(cloud: &str, options: &[&str]) -> Self {
        Self::start_with(
            Command::new(prepared(&format!("generated/{cloud}/bin/emulator-{cloud}"))).args(options),
        )
    }

    pub fn start_with(emulate: &mut Command) -> Self {
        let files = tempfile::tempdir().expect("a temporary folder");
        let command =
            emulate.env("TMPDIR", files.path()).arg("--json").arg("--calls").arg(files.path().join("calls"));
        let mut process = command.stdout(Stdio::piped()).spawn().expect("gen starts");
        let line = BufReader::new(process.stdout.take().expect("piped")).lines().next();
        let settings =
            serde_json::from_str(&line.expect("the emulator starts").expect("text")).expect("JSON");
        Self { process, settings, files, calls_seen: Cell::new(0) }
    }

    /// Its host and port.
    pub fn address(&self) -> &str {
        self.settings["address"].as_str().expect("an address")
    }

    pub fn setting(&self, variable: &str) -> &str {
        self.settings["set"][variable].as_str().expect("the emulator sets it")
    }

    /// A command that can reach this emulator, and no real cloud.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        for name in self.settings["set"].as_object().expect("an object").keys() {
            command.env(name, self.setting(name));
        }
        for name in self.settings["unset"].as_array().expect("a list").iter().filter_map(Value::as_str) {
            command.env_remove(name);
        }
        command
    }

    pub fn terraform(&self) -> Folder<'_> {
        Folder::new(self, "terraform")
    }

    /// Under a release that `need_terraform` has installed.
    pub fn terraform_of(&self, version: &str) -> Folder<'_> {
        Folder::new(self, prepared(&format!("target/tools/terraform-{version}/bin/terraform")))
    }

    /// The calls since this was last asked.
    pub fn calls(&self) -> Vec<Call> {
        let log = fs::read_to_string(self.files.path().join("calls")).expect("the log of calls");
        let whole_lines = log.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        let parse = |line: &str| {
            let mut call: Value = serde_json::from_str(line).expect("a JSON line");
            let parts: Vec<&str> = call["method"].as_str().expect("a name").split('.').collect();
            Call {
                method: parts[parts.len() - 2..].join("."),
                name: parts[parts.len() - 1].to_owned(),
                mutating: call["mutating"] == true,
                status: call["status"].as_str().expect("a status").to_owned(),
                request: call["request"].take(),
                idempotency_key: call["idempotency_key"].take(),
                fault: call["fault"].take(),
            }
        };
        let calls: Vec<Call> = whole_lines.skip(self.calls_seen.get()).map(parse).collect();
        self.calls_seen.set(self.calls_seen.get() + calls.len());
        calls
    }

    /// Every object on the server, by its service and id, whatever faults the API has.
    pub fn objects(&self) -> Value {
        self.get("/emulator/objects")
    }

    /// The JSON that the emulator has at a path.
    pub fn get(&self, path: &str) -> Value {
        let mut stream = TcpStream::connect(self.address()).expect("the emulator listens");
        let token = self.settings["token"].as_str().unwrap_or_default();
        let request = format!("GET {path} HTTP/1.0\r\nauthorization: Bearer {token}\r\n\r\n");
        let mut reply = String::new();
        stream
            .write_all(request.as_bytes())
            .and_then(|()| stream.read_to_string(&mut reply))
            .expect("a reply");
        assert!(reply.starts_with("HTTP/1.0 200"), "{reply}");
        serde_json::from_str(reply.split_once("\r\n\r\n").expect("a body").1).expect("JSON")
    }

    /// Like [`Cloud::calls`], with only those that mutate.
    pub fn mutations(&self) -> Vec<Call> {
        self.calls().into_iter().filter(|call| call.mutating).collect()
    }

    pub fn mutating_methods(&self) -> Vec<String> {
        self.mutations().into_iter().map(|call| call.method).collect()
    }

    /// Calls a method through Yandex's own SDK, and gives the result in protobuf's JSON form.
    pub fn sdk(&self, method: &str, request: Value) -> Value {
        run(self.sdk_command(method, request).env("PYTHONDONTWRITEBYTECODE", "1")).exits(0).json()
    }

    pub fn sdk_command(&self, method: &str, request: Value) -> Command {
        let mut command = self.command(python());
        command
            .arg(root().join("tests/e2e/python/sdk_call.py"))
            .arg(format!("yandex.cloud.{method}"))
            .arg(request.to_string());
        command
    }
}

impl Drop for Cloud {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).expect("the emulator ends");
    }
}
