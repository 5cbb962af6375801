//! Finds what a source is pinned at after an update.

use anyhow::{Result, ensure};

use crate::npm::is_package_name;
use crate::source::{is_hexadecimal, is_plain_name};
use crate::{Cache, Source, download, sha256};

impl Source {
    /// Its version, commit or URL. A path has none.
    pub fn pin(&self) -> Option<&String> {
        self.version.as_ref().or(self.commit.as_ref()).or(self.url.as_ref())
    }

    /// The source at this version, revision or URL, or else at its newest. What it downloads stays in the cache.
    pub fn moved(&self, to: Option<&str>) -> Result<Self> {
        let mut moved = self.clone();
        let bytes = match self {
            Self { pypi: Some(package), version: Some(present), .. }
            | Self { npm: Some(package), version: Some(present), .. } => {
                let version = to.unwrap_or(present);
                ensure!(
                    is_package_name(package) && is_plain_name(version),
                    "`{package} {version}` is not a package and a version"
                );
                let (version, bytes) = match (&self.npm, to) {
                    (None, Some(_)) => download::wheel(&format!("{package}=={version}"))?,
                    (None, None) => download::wheel(&format!("{package}>={version}"))?,
                    (Some(_), Some(_)) => download::npm_package(&format!("{package}@{version}"))?,
                    (Some(_), None) => download::npm_package(&format!("{package}@>={version}"))?,
                };
                // The checksum of a version that is pinned already is there to be held to.
                if version == *present {
                    return Ok(moved);
                }
                moved.version = Some(version);
                bytes
            }
            Self { git: Some(repository), path: Some(path), commit: Some(present), .. } => {
                let commit = match to {
                    Some(commit) if is_hexadecimal(commit, 40) => commit.to_owned(),
                    name => download::commit_of(repository, name.unwrap_or("HEAD"))?,
                };
                if commit == *present {
                    return Ok(moved);
                }
                let bytes = download::committed_file(repository, &commit, path)?;
                // A commit that leaves the file alone is no reason to move.
                if to.is_none()
                    && self.sha256.as_ref().is_some_and(|sum| sum.eq_ignore_ascii_case(&sha256(&bytes)))
                {
                    return Ok(moved);
                }
                moved.commit = Some(commit);
                bytes
            }
            Self { url: Some(present), .. } => {
                download::web_file(moved.url.insert(to.unwrap_or(present).to_owned()))?
            }
            _ => return Ok(moved),
        };
        let sum = sha256(&bytes);
        Cache::open("sources")?.write(&sum, &bytes)?;
        moved
            .sha256
            .iter_mut()
            .filter(|pinned| !pinned.eq_ignore_ascii_case(&sum))
            .for_each(|pinned| pinned.clone_from(&sum));
        Ok(moved)
    }
}
