//! A repository that builds, tests and releases one provider with no `gen`.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use provgen_api::protobuf::Spec;
use provgen_codegen::model::Provider;
use provgen_codegen::{Files, LOCK_FILE, Project};

use super::MANIFEST;
use crate::cargo::cargo_in;
use crate::guarded::Guarded;
use crate::pipeline::status;
use crate::{output, workspace};

const SUPPORT: &str = "support";

/// Files that only give a start. Once someone has written their own, it stays.
const STARTERS: [(&str, &str); 4] = [
    ("README.md", include_str!("../../templates/repository/README.md")),
    (".gitignore", "/target/\n"),
    (
        ".gitattributes",
        "# `gen package` knows its own files by their checksums, which other line ends would change.\n* -text\n",
    ),
    (".github/workflows/release.yml", include_str!("../../templates/repository/release.yml")),
];

/// As deep as `generated/<cloud>`, so that its paths to `overrides/` hold.
pub(super) fn crate_of(cloud: &str) -> String {
    format!("crates/{cloud}")
}

/// Gives the paths of its files.
pub(super) fn write(
    project: &Project,
    provider: &Provider,
    spec: &Spec,
    folder: &Path,
) -> Result<Vec<String>> {
    let (cloud, guarded) = (&provider.name, Guarded::open(folder)?);
    let mut files = workspace::support_files(SUPPORT, &[crate_of(cloud)])?;
    let pins = files.remove(&format!("{SUPPORT}/Cargo.lock"));
    files.extend(pins.map(|pins| ("Cargo.lock".to_owned(), pins)));
    files.extend(provgen_codegen::emit(provider, spec)?.into_iter().map(|(path, bytes)| {
        let is_at_top = path.starts_with("docs/") || path == LOCK_FILE;
        (if is_at_top { path } else { format!("{}/{path}", crate_of(cloud)) }, bytes)
    }));
    files.extend(project.hook_files(cloud)?);
    files.insert("terraform-registry-manifest.json".to_owned(), MANIFEST.into());
    files.insert("Cargo.lock".to_owned(), own_lockfile(&files)?);
    for (path, template) in STARTERS {
        if guarded.is_foreign(path) {
            status("Keeping", &format!("your own {path}"));
        } else {
            let text = template.replace("CLOUD_NAME", cloud).replace("PROVIDER_ADDRESS", &provider.address);
            files.insert(path.to_owned(), text.into_bytes());
        }
    }
    guarded.write(&files, |path| STARTERS.iter().all(|(starter, _)| *starter != path))?;
    Ok(files.into_keys().collect())
}

/// The lockfile as Cargo cuts it down for this workspace, so that a first build changes nothing.
fn own_lockfile(files: &Files) -> Result<Vec<u8>> {
    let copy = tempfile::tempdir()?;
    output::write(copy.path(), files)?;
    ensure!(
        cargo_in(copy.path())?.args(["update", "--workspace", "--quiet"]).status()?.success(),
        "cargo could not write the lockfile"
    );
    Ok(fs::read(copy.path().join("Cargo.lock"))?)
}
