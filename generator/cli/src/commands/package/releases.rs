//! Holds a new version to the changes since the releases before it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use provgen_codegen::LOCK_FILE;
use provgen_codegen::changes::{Bump, Changes, Style, compare};
use provgen_codegen::model::Provider;
use semver::Version;

use crate::commands::Run;
use crate::locks;
use crate::pipeline::reporting;

/// Each release's lock, with a name that says where it was found.
type Releases = BTreeMap<Version, (String, Vec<u8>)>;

impl Run {
    pub(super) fn check_version(
        &self,
        provider: &Provider,
        version: &Version,
        dist: &Path,
        repository: Option<&Path>,
    ) -> Result<()> {
        let cloud = &provider.slug;
        let mut releases = packaged(&dist.join(cloud));
        releases.extend(tagged(&self.project.root, &[&format!("{cloud}/v"), "v"], &locks::path_of(cloud)));
        if let Some(folder) = repository {
            releases.extend(exported(folder, cloud).filter(|(exported, _)| exported != version));
            releases.extend(tagged(folder, &["v"], LOCK_FILE));
        }
        let since = |(name, bytes): &(String, Vec<u8>)| -> Result<Changes> {
            let old = reporting(cloud, self.as_json, |problems| Ok(locks::parse(name, bytes, problems)))?;
            Ok(compare(&old, &provider.schema))
        };
        if let Some((last, (name, _))) = releases.last_key_value().filter(|(last, _)| *last > version) {
            bail!("{version} is lower than the last release, {last} ({name})");
        }
        if let Some(same) = releases.get(version) {
            let changes = since(same)?;
            ensure!(
                changes.bump == Bump::None,
                "{version} is released already ({}), with another schema\n\n{}",
                same.0,
                changes.render(Style::Text, version).trim_end()
            );
        }
        if let Some((last, lock)) = releases.range(..version).rfind(|(earlier, _)| earlier.pre.is_empty()) {
            let changes = since(lock)?;
            ensure!(
                Version::new(version.major, version.minor, version.patch) >= changes.bump.after(last),
                "{version} is too small for the changes since {last} ({})\n\n{}",
                lock.0,
                changes.render(Style::Text, last).trim_end()
            );
        }
        Ok(())
    }
}

/// In a folder for each version.
fn packaged(folder: &Path) -> Releases {
    let release = |entry: fs::DirEntry| {
        let path = entry.path().join(LOCK_FILE);
        Some((entry.file_name().to_str()?.parse().ok()?, (path.display().to_string(), fs::read(path).ok()?)))
    };
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(release).collect()
}

/// Only tags that lead to `HEAD` count, so a branch for an older version has its own releases.
fn tagged(folder: &Path, prefixes: &[&str], lock: &str) -> Releases {
    let tags = locks::git(folder, &["tag", "--merged", "HEAD"]).unwrap_or_default();
    let release = |tag: &str| {
        let version = prefixes.iter().find_map(|prefix| tag.strip_prefix(prefix)?.parse().ok())?;
        Some((version, (format!("{tag}:{lock}"), locks::at_revision(folder, tag, lock).ok()?)))
    };
    String::from_utf8_lossy(&tags).lines().filter_map(release).collect()
}

/// What `--repo` last wrote there.
fn exported(folder: &Path, cloud: &str) -> Option<(Version, (String, Vec<u8>))> {
    let manifest: toml::Table =
        fs::read_to_string(folder.join(super::repository::crate_of(cloud)).join("Cargo.toml"))
            .ok()?
            .parse()
            .ok()?;
    let (version, lock) =
        (manifest.get("package")?.get("version")?.as_str()?.parse().ok()?, folder.join(LOCK_FILE));
    Some((version, (lock.display().to_string(), fs::read(lock).ok()?)))
}
