//! Writes a set of files so that a failure leaves the earlier ones whole.

use std::fs;
use std::io::Write;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};
use provgen_codegen::Files;
use tempfile::TempPath;

/// Lists what was written, so that only such files are ever deleted.
const LISTING: &str = ".generated";

/// Gives the paths that changed. The others are left alone, which spares their compilation.
pub fn write(folder: &Path, files: &Files) -> Result<Vec<PathBuf>> {
    let listed_before = fs::read_to_string(folder.join(LISTING)).unwrap_or_default();
    let listing: String = files.keys().map(|path| format!("{path}\n")).collect();
    let all = files
        .iter()
        .map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
        .chain([(LISTING, listing.as_bytes())]);

    let staged = Staged::all(all.map(|(path, bytes)| (folder.join(path), bytes)))?;
    let changed = staged.0.iter().map(|(path, _)| path.clone()).collect();
    staged.commit()?;

    for stale in listed_before
        .lines()
        .filter(|path| is_inside(path))
        .filter(|path| !files.contains_key(*path))
        .map(|path| folder.join(path))
    {
        if stale.is_file() {
            fs::remove_file(&stale).with_context(|| format!("cannot delete {}", stale.display()))?;
        }
    }
    Ok(changed)
}

/// Whether a listed path stays within its folder.
pub fn is_inside(path: &str) -> bool {
    Path::new(path).components().all(|part| matches!(part, Component::Normal(_)))
}

/// Files that are written beside their places, and vanish unless committed.
pub struct Staged(Vec<(PathBuf, TempPath)>);

impl Staged {
    pub fn all<'a>(files: impl IntoIterator<Item = (PathBuf, &'a [u8])>) -> Result<Self> {
        let mut staged = Vec::new();
        for (path, bytes) in files {
            staged.extend(stage(&path, bytes, false)?.map(|temporary| (path, temporary)));
        }
        Ok(Self(staged))
    }

    pub fn commit(self) -> Result<()> {
        self.0.into_iter().try_for_each(|(path, temporary)| {
            temporary.persist(&path).with_context(|| format!("cannot write {}", path.display()))
        })
    }
}

/// Replaces one file at a stroke, even a program that is running.
pub fn replace(path: &Path, bytes: &[u8], is_program: bool) -> Result<()> {
    let staged = stage(path, bytes, is_program)?;
    staged
        .map_or(Ok(()), |temporary| temporary.persist(path))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Writes the bytes beside their place, unless they are there already.
fn stage(path: &Path, bytes: &[u8], is_program: bool) -> Result<Option<TempPath>> {
    if fs::read(path).is_ok_and(|present| present == bytes) {
        return Ok(None);
    }
    let write = || -> std::io::Result<TempPath> {
        if path.is_dir() {
            return Err(std::io::ErrorKind::IsADirectory.into());
        }
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder)?;
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(if is_program {
            0o777
        } else {
            0o666
        }));
        let mut file = builder.tempfile_in(folder)?;
        if let Some(present) = path.metadata().ok().filter(|_| !is_program) {
            file.as_file().set_permissions(present.permissions())?;
        }
        file.write_all(bytes)?;
        Ok(file.into_temp_path())
    };
    write().map(Some).with_context(|| format!("cannot write {}", path.display()))
}
