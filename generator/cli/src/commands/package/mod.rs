//! `gen package`.

mod archives;
mod platform;
mod pulumi;
mod releases;
mod repository;

use anyhow::{Context, Result, ensure};
use semver::Version;

use super::Run;
use crate::arguments::PackageOptions;
use crate::pipeline::{Resolved, print, status};

/// Tells the registries which plugin protocol the provider speaks.
const MANIFEST: &str = "{\n  \"version\": 1,\n  \"metadata\": { \"protocol_versions\": [\"6.0\"] }\n}\n";

impl Run {
    pub(super) fn package(&self, cloud: &str, options: &PackageOptions) -> Result<()> {
        let Resolved { mut provider, spec } = self.resolve(cloud)?;
        let version = options.version.as_deref().unwrap_or(&provider.version);
        let version =
            Version::parse(version.trim_start_matches('v')).ok().filter(|version| version.build.is_empty());
        let version = version.context("the version must be like 1.2.3, or 1.2.3-beta.1")?;
        let dist = options.out.clone().unwrap_or_else(|| self.project.root.join("dist"));
        ensure!(
            !provider.schema.has_unmigrated(),
            "states of {cloud} would be lost, as the warnings above say; nothing was written"
        );
        self.check_version(&provider, &version, &dist, options.repo.as_deref())?;

        let (folder, files) = match &options.repo {
            Some(folder) => {
                provider.version = version.to_string();
                (folder, repository::write(&self.project, &provider, spec, folder)?)
            }
            None => (&dist, self.write_archives(Resolved { provider, spec }, &version, options, &dist)?),
        };
        if self.as_json {
            return print(
                serde_json::json!({ "cloud": cloud, "version": version, "folder": folder, "files": files }),
            );
        }
        status("Packaged", &format!("{cloud} {version} in {}", folder.display()));
        files
            .iter()
            .filter(|_| options.repo.is_none())
            .try_for_each(|file| print(folder.join(file).display()))
    }
}
