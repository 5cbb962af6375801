//! A real S3 server on loopback, which checks signatures, with one key.

use std::fs;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;

use crate::{Ran, free_port, run};

pub struct Seaweed {
    process: Child,
    pub endpoint: String,
    key: String,
    _files: TempDir,
}

impl Seaweed {
    pub fn start(access_key: &str, secret_key: &str) -> Self {
        let files = tempfile::tempdir().expect("a temporary folder");
        let credentials = json!([{ "accessKey": access_key, "secretKey": secret_key }]);
        let identities =
            json!({ "identities": [{ "name": "tester", "credentials": credentials, "actions": ["Admin"] }] });
        fs::write(files.path().join("s3.json"), identities.to_string()).expect("writable");
        let mut weed = Command::new("weed");
        weed.current_dir(&files).args([
            "server",
            "-dir=.",
            "-s3",
            "-s3.config=s3.json",
            "-s3.port.iceberg=0",
        ]);
        weed.args([
            "-ip=127.0.0.1",
            "-master.telemetry=false",
            "-master.volumeSizeLimitMB=16",
            "-volume.max=200",
        ]);
        for server in ["master", "volume", "filer"] {
            weed.args([
                format!("-{server}.port={}", free_port()),
                format!("-{server}.port.grpc={}", free_port()),
            ]);
        }
        let port = free_port();
        weed.args([format!("-s3.port={port}"), format!("-s3.port.grpc={}", free_port())]);
        weed.args(["s3", "filer"].map(|server| format!("-{server}.localSocket={server}.sock")));
        let process = weed.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("weed starts");
        let (endpoint, key) = (format!("http://127.0.0.1:{port}"), format!("{access_key}:{secret_key}"));
        let server = Self { process, endpoint, key, _files: files };
        let is_up = |_| {
            std::thread::sleep(Duration::from_millis(200));
            server.call("GET", "", &[]).code == Some(0)
        };
        assert!((0..600).any(is_up), "weed did not start");
        server
    }

    /// Calls it past the provider. `options` are curl's.
    pub fn call(&self, verb: &str, path: &str, options: &[&str]) -> Ran {
        let mut curl = Command::new("curl");
        curl.args(["--silent", "--show-error", "--fail-with-body", "--noproxy", "*", "--request", verb]);
        curl.args([
            "--aws-sigv4",
            "aws:amz:ru-central1:s3",
            "--header",
            "x-amz-content-sha256: UNSIGNED-PAYLOAD",
        ]);
        run(curl.args(["--user", &self.key]).args(options).arg(format!("{}/{path}", self.endpoint)))
    }
}

impl Drop for Seaweed {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).expect("weed ends");
    }
}
