//! A real kube-apiserver with its etcd, on loopback. It has no controllers.

use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

use crate::{Ran, free_port, run};

const CRDS: &str = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";

pub struct Kubernetes {
    pub url: String,
    processes: Vec<Child>,
    files: TempDir,
}

fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let check = |_| {
        std::thread::sleep(Duration::from_millis(100));
        holds()
    };
    assert!((0..1200).any(check), "{what} did not come about");
}

impl Kubernetes {
    pub const TOKEN: &str = "token-test:only-for-this-test";

    pub fn start() -> Self {
        let files = tempfile::tempdir().expect("a temporary folder");
        run(Command::new("openssl").current_dir(&files).args(["genrsa", "-out", "sa.key", "2048"])).exits(0);
        fs::write(files.path().join("tokens.csv"), format!("{},admin,admin,system:masters\n", Self::TOKEN))
            .expect("writable");
        let [clients, peers] = [(); 2].map(|()| format!("http://127.0.0.1:{}", free_port()));
        let port = free_port();
        let url = format!("https://127.0.0.1:{port}");
        let mut server = Self { url: url.clone(), processes: Vec::new(), files };
        server.spawn(Command::new("etcd").args([
            format!("--listen-client-urls={clients}"),
            format!("--advertise-client-urls={clients}"),
            format!("--listen-peer-urls={peers}"),
            format!("--initial-advertise-peer-urls={peers}"),
            format!("--initial-cluster=default={peers}"),
        ]));
        let fixed = "--bind-address=127.0.0.1 --advertise-address=127.0.0.1 --cert-dir=. --token-auth-file=tokens.csv \
            --authorization-mode=RBAC --service-account-key-file=sa.key --service-account-signing-key-file=sa.key \
            --service-cluster-ip-range=10.0.0.0/24 --endpoint-reconciler-type=none";
        server.spawn(Command::new("kube-apiserver").args(fixed.split(' ')).args([
            format!("--etcd-servers={clients}"),
            format!("--secure-port={port}"),
            format!("--service-account-issuer={url}"),
        ]));
        eventually("the server's start", || {
            server.curl("GET", "/api/v1/namespaces/default", &[]).code == Some(0)
        });
        server
    }

    /// Starts a program in the server's folder, which ends with it.
    pub fn spawn(&mut self, command: &mut Command) {
        let quiet = command.current_dir(&self.files).stdout(Stdio::null()).stderr(Stdio::null());
        self.processes.push(quiet.spawn().expect("the program starts"));
    }

    /// Starts a stand-in for Rancher's proxy and controllers, and gives its address.
    pub fn behind_rancher(&mut self) -> String {
        let (port, url) = (free_port(), self.url.clone());
        let mut python = Command::new(crate::python());
        python.arg(crate::root().join("tests/e2e/python/rancher.py"));
        self.spawn(python.args([&port.to_string(), &url, Self::TOKEN]));
        eventually("the proxy's start", || std::net::TcpStream::connect(("127.0.0.1", port)).is_ok());
        format!("http://127.0.0.1:{port}")
    }

    /// In PEM.
    pub fn certificate(&self) -> String {
        fs::read_to_string(self.files.path().join("apiserver.crt")).expect("the server has written it")
    }

    /// Takes files of one CRD each.
    pub fn install(&self, files: impl IntoIterator<Item = impl AsRef<Path>>) {
        for file in files {
            let data = format!("@{}", file.as_ref().display());
            self.curl("POST", CRDS, &["--header", "content-type: application/yaml", "--data-binary", &data])
                .exits(0);
        }
        let is_established = |crd: &Value| {
            let mut conditions = crd["status"]["conditions"].as_array().into_iter().flatten();
            conditions.any(|condition| condition["type"] == "Established" && condition["status"] == "True")
        };
        eventually("the CRDs' setup", || self.list(CRDS).iter().all(is_established));
    }

    pub fn list(&self, path: &str) -> Vec<Value> {
        self.curl("GET", path, &[]).exits(0).json()["items"].as_array().expect("a list").clone()
    }

    /// A POST, or a PATCH that merges, past the provider.
    pub fn write(&self, verb: &str, path: &str, body: &Value) {
        let media_type = if verb == "PATCH" { "application/merge-patch+json" } else { "application/json" };
        let header = format!("content-type: {media_type}");
        self.curl(verb, path, &["--header", &header, "--data-binary", &body.to_string()]).exits(0);
    }

    fn curl(&self, verb: &str, path: &str, options: &[&str]) -> Ran {
        let mut curl = Command::new("curl");
        curl.current_dir(&self.files).args([
            "--silent",
            "--fail-with-body",
            "--noproxy",
            "*",
            "--request",
            verb,
        ]);
        curl.args(["--cacert", "apiserver.crt", "--oauth2-bearer", Self::TOKEN]);
        run(curl.args(options).arg(format!("{}{path}", self.url)))
    }
}

impl Drop for Kubernetes {
    fn drop(&mut self) {
        for process in self.processes.iter_mut().rev() {
            process.kill().and_then(|()| process.wait()).expect("it ends");
        }
    }
}
