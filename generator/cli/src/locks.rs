//! Finds a cloud's `schema.lock`: in the checkout, in a file, or at a git revision.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use provgen_codegen::schema::{self, Schema};
use provgen_codegen::{LOCK_FILE, Problems, Project};

/// From the project's root.
pub fn path_of(cloud: &str) -> String {
    format!("generated/{cloud}/{LOCK_FILE}")
}

/// Gives nothing if there is none, or if what is wrong with it is among the problems.
pub fn in_checkout(project: &Project, cloud: &str, problems: &mut Problems) -> Result<Option<Schema>> {
    let name = path_of(cloud);
    match fs::read(project.root.join(&name)) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        read => Ok(parse(&name, &read.with_context(|| format!("cannot read {name}"))?, problems)),
    }
}

/// Bytes that are no text show as a fault at their line.
pub fn parse(name: &str, bytes: &[u8], problems: &mut Problems) -> Option<Schema> {
    schema::parse(name, &String::from_utf8_lossy(bytes), problems)
}

/// Another provider's schema, in JSON.
pub fn foreign(name: &str, bytes: &[u8], cloud: &str) -> Result<Schema> {
    str::from_utf8(bytes)
        .map_err(Into::into)
        .and_then(|json| provgen_codegen::parity::read(json, cloud))
        .with_context(|| format!("cannot read {name}"))
}

/// `path` is from `folder`.
pub fn at_revision(folder: &Path, revision: &str, path: &str) -> Result<Vec<u8>> {
    git(folder, &["cat-file", "blob", "--end-of-options", &format!("{revision}:./{path}")])
}

pub fn git(folder: &Path, arguments: &[&str]) -> Result<Vec<u8>> {
    let git = which::which("git").context("git is needed to read a revision: install git")?;
    let output = Command::new(git).current_dir(folder).args(arguments).stdin(Stdio::null()).output()?;
    if !output.status.success() {
        bail!("git said: {}", String::from_utf8_lossy(&output.stderr).trim());
    }
    Ok(output.stdout)
}
