//! A real Gitea server on loopback, with one administrator.

use std::fs;

use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use crate::{Ran, run};

pub struct Gitea {
    process: Child,
    pub endpoint: String,
    _files: TempDir,
}

impl Gitea {
    pub const USERNAME: &str = "tester";
    pub const PASSWORD: &str = "only-for-this-test";

    pub fn start() -> Self {
        let files = tempfile::tempdir().expect("a temporary folder");
        let port = crate::free_port();
        let settings = format!(
            "I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true\n[server]\nHTTP_ADDR = 127.0.0.1\nHTTP_PORT = {port}\nOFFLINE_MODE = true\n\
             DISABLE_SSH = true\n[database]\nDB_TYPE = sqlite3\n[security]\nINSTALL_LOCK = true\nPASSWORD_HASH_ALGO = pbkdf2_v1\n\
             [cron.update_checker]\nENABLED = false\n[api]\nMAX_RESPONSE_ITEMS = 2\n"
        );
        fs::write(files.path().join("app.ini"), settings).expect("writable");
        let gitea = |arguments: &str| {
            let mut command = Command::new("gitea");
            command
                .env("HOME", files.path())
                .env("GITEA_I_AM_BEING_UNSAFE_RUNNING_AS_ROOT", "true")
                .args(arguments.split(' '));
            command.arg("--work-path").arg(files.path()).arg("--config").arg(files.path().join("app.ini"));
            command
        };
        run(&mut gitea("migrate")).exits(0);
        let (username, password) = (Self::USERNAME, Self::PASSWORD);
        run(&mut gitea(&format!("admin user create --admin --username {username} --password {password} --email {username}@example.com"))).exits(0);
        let process = gitea("web").stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("gitea starts");
        let server = Self { process, endpoint: format!("http://127.0.0.1:{port}"), _files: files };
        let is_up = |_| {
            std::thread::sleep(Duration::from_millis(200));
            server.call("GET", "version", "").code == Some(0)
        };
        assert!((0..300).any(is_up), "gitea did not start");
        server
    }

    /// Calls Gitea's own API, past the provider.
    pub fn call(&self, verb: &str, path: &str, body: &str) -> Ran {
        let mut curl = Command::new("curl");
        curl.args([
            "--silent",
            "--show-error",
            "--fail",
            "--noproxy",
            "*",
            "--request",
            verb,
            "--json",
            body,
        ]);
        run(curl
            .arg("--user")
            .arg(format!("{}:{}", Self::USERNAME, Self::PASSWORD))
            .arg(format!("{}/api/v1/{path}", self.endpoint)))
    }
}

impl Drop for Gitea {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).expect("gitea ends");
    }
}
