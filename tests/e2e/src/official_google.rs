//! The official Google provider, pointed at our emulator and kept off the network.

use std::fs;
use std::path::PathBuf;

use crate::{Cloud, Folder, prepared};

/// Each product's variable, and its host and path at the emulator.
const ENDPOINTS: [(&str, &str); 7] = [
    ("ARTIFACT_REGISTRY", "artifactregistry.googleapis.com/v1"),
    ("CLOUD_RUN_V2", "run.googleapis.com/v2"),
    ("CLOUD_SCHEDULER", "cloudscheduler.googleapis.com/v1"),
    ("COMPUTE", "compute.googleapis.com/compute/v1"),
    ("PUBSUB", "pubsub.googleapis.com/v1"),
    ("RESOURCE_MANAGER", "cloudresourcemanager.googleapis.com/v1"),
    ("SECRET_MANAGER", "secretmanager.googleapis.com/v1"),
];

/// The folder of its program.
pub fn official_google() -> PathBuf {
    let versions = prepared(
        "target/tools/terraform-provider-google/plugins/registry.terraform.io/hashicorp/google/7.33.0",
    );
    versions.read_dir().expect("a folder").flatten().next().expect("one platform").path()
}

impl Cloud {
    /// A folder in which `hashicorp/google` is the official provider, and `provgen/google` is still ours.
    pub fn beside_official_google(&self) -> Folder<'_> {
        let (folder, address) = (self.terraform(), self.address());
        let write = |name: &str, text: String| {
            fs::write(folder.path().join(name), text).expect("writable");
            folder.path().join(name).display().to_string()
        };
        let ours = fs::read_to_string(self.setting("TF_CLI_CONFIG_FILE")).expect("the sandbox has one");
        let redirected = ours.lines().map(|line| match line.split_once("/hashicorp/google\" = ") {
            Some((registry, _)) => format!("{registry}/hashicorp/google\" = {:?}\n", official_google()),
            None => format!("{line}\n"),
        });
        let config = write("official.tfrc", redirected.collect());
        // It looks for default credentials even when it has a token, and asks a fixed address who the user is.
        let user = r#"{"type": "authorized_user", "client_id": "none", "client_secret": "none", "refresh_token": "none"}"#;
        let credentials = write("credentials.json", user.to_owned());
        let proxy = format!("http://{address}");
        let folder = [
            ("TF_CLI_CONFIG_FILE", &config),
            ("GOOGLE_APPLICATION_CREDENTIALS", &credentials),
            ("HTTPS_PROXY", &proxy),
            ("HTTP_PROXY", &proxy),
            ("NO_PROXY", &"127.0.0.1".to_owned()),
        ]
        .into_iter()
        .fold(folder, |folder, (variable, value)| folder.with(variable, value));
        ENDPOINTS.iter().fold(folder, |folder, (product, path)| {
            folder.with(&format!("GOOGLE_{product}_CUSTOM_ENDPOINT"), &format!("http://{address}/{path}/"))
        })
    }
}
