//! Gets a pinned file with the user's own pip, git or curl, so that their mirror and proxy settings hold.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};

/// A wheel runs no code when fetched.
pub(crate) fn wheel(package: &str, version: &str) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    let mut pip = Command::new(program(&["pip", "pip3"], "Python 3 with pip")?);
    pip.args(["download", "--no-deps", "--only-binary=:all:", "--ignore-requires-python", "--no-input"])
        .args(["--disable-pip-version-check", "--quiet", "--dest"])
        .arg(folder.path())
        .arg(format!("{package}=={version}"));
    output_of(&mut pip, "pip", &format!("{package} {version}"))?;
    let wheel = fs::read_dir(folder.path())?.next().context("pip downloaded nothing")??;
    Ok(fs::read(wheel.path())?)
}

/// Fetches one commit without its files, and then the one file. Nothing is checked out.
pub(crate) fn committed_file(repository: &str, commit: &str, path: &str) -> Result<Vec<u8>> {
    let (folder, git) = (tempfile::tempdir()?, program(&["git"], "git")?);
    let run = |arguments: &[&str]| {
        let mut command = Command::new(&git);
        // A caller such as a git hook may have pointed GIT_DIR at a repository of the user's.
        command.env("GIT_DIR", folder.path()).env_remove("GIT_WORK_TREE").env("GIT_TERMINAL_PROMPT", "0");
        output_of(command.args(arguments), "git", &format!("{path} of {repository}"))
    };
    run(&["init", "--quiet", "--bare"])?;
    run(&["remote", "add", "--", "origin", repository])?;
    run(&["fetch", "--quiet", "--depth=1", "--filter=blob:none", "origin", commit])?;
    run(&["cat-file", "blob", &format!("{commit}:{path}")])
}

pub(crate) fn web_file(url: &str) -> Result<Vec<u8>> {
    let mut curl = Command::new(program(&["curl"], "curl")?);
    curl.args(["--fail", "--silent", "--show-error", "--location", "--globoff", "--proto", "=http,https"])
        .args(["--max-filesize", "256M", "--url", url]);
    output_of(&mut curl, "curl", url)
}

fn program(names: &[&str], package: &str) -> Result<PathBuf> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    found.with_context(|| format!("{} is needed to fetch this source: install {package}", names[0]))
}

fn output_of(command: &mut Command, name: &str, wanted: &str) -> Result<Vec<u8>> {
    let output = command.stdin(Stdio::null()).output().with_context(|| format!("cannot run {name}"))?;
    if !output.status.success() {
        let complaints = String::from_utf8_lossy(&output.stderr);
        let lines: Vec<&str> = complaints.lines().collect();
        bail!(
            "{wanted} is not in the cache, and {name} could not download it. Check the network and the pin, \
             or set PROVGEN_MIRROR. {name} said:\n{}",
            lines[lines.len().saturating_sub(3)..].join("\n")
        );
    }
    Ok(output.stdout)
}
