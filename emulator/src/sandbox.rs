//! The environment in which Terraform, OpenTofu and Pulumi use a local provider, against an emulator only.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use tempfile::TempDir;

use crate::Emulator;

const REGISTRIES: [&str; 2] = ["registry.terraform.io", "registry.opentofu.org"];

pub struct Sandbox {
    pub set: BTreeMap<String, String>,
    /// The provider's other variables, which may hold real credentials or addresses.
    pub cleared: Vec<String>,
    /// The block that takes a channel's provider for its resources. Other providers need none.
    pub requirement: String,
    _files: TempDir,
}

impl Sandbox {
    /// `plugins` is the folder that has the provider's program.
    pub fn new(emulator: &Emulator, plugins: &Path) -> Result<Self> {
        let emulation = emulator.shared.blueprint.emulation();
        let files = tempfile::Builder::new().prefix("sandbox").tempdir()?;
        let write = |name: &str, text: &str| {
            let path = files.path().join(name);
            fs::write(&path, text).map(|()| path.display().to_string())
        };
        let mut set = emulator.shared.blueprint.environment(&emulator.address());
        set.insert(
            "TF_CLI_CONFIG_FILE".into(),
            write("cli.tfrc", &cli_config(&emulation.addresses, plugins))?,
        );
        set.insert("PROVGEN_EMULATOR_CERTIFICATE".into(), write("emulator.pem", &emulator.certificate)?);
        set.insert(provgen_runtime::client::SANDBOX_VARIABLE.into(), "1".into());
        set.insert("CHECKPOINT_DISABLE".into(), "1".into());
        set.extend(for_pulumi(plugins, files.path())?.map(|(name, value)| (name.to_owned(), value)));
        let cleared = emulation.variables.iter().filter(|name| !set.contains_key(*name)).cloned().collect();
        let (cloud, address) = (&emulation.cloud, &emulation.addresses[0]);
        let requirement = match address.ends_with(&format!("/{cloud}")) {
            true => String::new(),
            false => format!(
                "terraform {{\n  required_providers {{\n    {cloud} = {{ source = \"{address}\" }}\n  }}\n}}\n"
            ),
        };
        Ok(Self { set, cleared, requirement, _files: files })
    }

    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        self.cleared.iter().fold(&mut command, Command::env_remove).envs(&self.set);
        command
    }
}

/// Stacks last as long as the emulator's objects, and a real one is out of reach.
fn for_pulumi(plugins: &Path, files: &Path) -> Result<[(&'static str, String); 6]> {
    let inherited = std::env::var_os("PATH").unwrap_or_default();
    let path =
        std::env::join_paths([plugins.to_owned()].into_iter().chain(std::env::split_paths(&inherited)))?;
    Ok([
        ("PATH", path.to_string_lossy().into_owned()),
        ("PULUMI_BACKEND_URL", format!("file://{}", files.display())),
        ("PULUMI_CREDENTIALS_PATH", files.display().to_string()),
        ("PULUMI_CONFIG_PASSPHRASE", "sandbox".to_owned()),
        ("PULUMI_SKIP_UPDATE_CHECK", "true".to_owned()),
        ("PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION", "true".to_owned()),
    ])
}

fn cli_config(addresses: &[String], plugins: &Path) -> String {
    let folder = serde_json::Value::from(plugins.display().to_string());
    let addresses: BTreeSet<&String> = addresses.iter().collect();
    let sources = REGISTRIES
        .iter()
        .flat_map(|registry| addresses.iter().map(move |address| format!("{registry}/{address}")));
    let overrides: String = sources.map(|source| format!("    \"{source}\" = {folder}\n")).collect();
    format!("provider_installation {{\n  dev_overrides {{\n{overrides}  }}\n  direct {{}}\n}}\n")
}
