//! The provider's process, started as Terraform starts it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

pub struct Plugin {
    pub process: Child,
    /// The fields of its first line.
    pub handshake: Vec<String>,
    pub time_to_handshake: Duration,
    _files: TempDir,
}

impl Plugin {
    pub fn start(client_certificate: &str) -> Self {
        let files = tempfile::tempdir().expect("a temporary folder");
        let mut command = Command::new(crate::provider());
        command
            .env("TF_PLUGIN_MAGIC_COOKIE", "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2")
            .env("PLUGIN_PROTOCOL_VERSIONS", "5,6")
            .env("PLUGIN_CLIENT_CERT", client_certificate)
            .env("TMPDIR", files.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let began = Instant::now();
        let mut process = command.spawn().expect("the provider starts");
        let line = BufReader::new(process.stdout.take().expect("piped")).lines().next();
        let time_to_handshake = began.elapsed();
        let handshake = line.expect("a handshake").expect("text").split('|').map(str::to_owned).collect();
        Self { process, handshake, time_to_handshake, _files: files }
    }
}

impl Drop for Plugin {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).expect("the provider ends");
    }
}
