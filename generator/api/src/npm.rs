//! A package from npm, unpacked in the cache. Nothing in it is run.

use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::{Cache, sha256};

const MAX_UNPACKED_BYTES: u64 = 1 << 30;

/// The file or folder at `path` in the package.
pub(crate) fn unpacked(tarball: &[u8], path: &str) -> Result<PathBuf> {
    ensure!(stays_inside(Path::new(path)), "`path` must lie within the package");
    let root = Cache::open("packages")?.folder_with(&sha256(tarball), |folder| unpack(tarball, folder))?;
    ensure!(root.join(path).exists(), "the package has no `{path}`");
    Ok(root.join(path))
}

/// Takes only plain files, without the folder that npm puts them all in.
fn unpack(tarball: &[u8], folder: &Path) -> Result<()> {
    let (mut archive, mut size) = (tar::Archive::new(flate2::read::GzDecoder::new(tarball)), 0_u64);
    for entry in archive.entries()? {
        let mut entry = entry.context("the package is no gzipped tar file")?;
        size = size.saturating_add(entry.size());
        ensure!(size <= MAX_UNPACKED_BYTES, "the package holds more than the limit of 1 GiB");
        let path: PathBuf = entry.path()?.components().skip(1).collect();
        if entry.header().entry_type().is_file() && stays_inside(&path) {
            let place = folder.join(path);
            fs::create_dir_all(place.parent().unwrap_or(folder))?;
            std::io::copy(&mut entry, &mut fs::File::create(place)?)?;
        }
    }
    Ok(())
}

fn stays_inside(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

pub(crate) fn is_package_name(name: &str) -> bool {
    let unscoped = name.strip_prefix('@').map_or(Some(("x", name)), |scoped| scoped.split_once('/'));
    unscoped.is_some_and(|(scope, own)| [scope, own].into_iter().all(crate::source::is_plain_name))
}
