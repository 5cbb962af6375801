//! Gets a pinned file with the user's own pip, git or curl, so that their mirror and proxy settings hold.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};

/// The newest that meets a requirement such as `name>=1.2`, with its version. It runs no code when fetched.
pub(crate) fn wheel(requirement: &str) -> Result<(String, Vec<u8>)> {
    let folder = tempfile::tempdir()?;
    let mut pip = Command::new(program(&["pip", "pip3"], "Python 3 with pip")?);
    pip.args(["download", "--no-deps", "--only-binary=:all:", "--ignore-requires-python", "--no-input"])
        .args(["--disable-pip-version-check", "--quiet", "--dest"])
        .arg(folder.path())
        .arg(requirement);
    output_of(&mut pip, "pip", &requirement.replace("==", " "))?;
    let wheel = fs::read_dir(folder.path())?.next().context("pip downloaded nothing")??;
    let version = wheel.file_name().to_string_lossy().split('-').nth(1).unwrap_or_default().to_owned();
    Ok((version, fs::read(wheel.path())?))
}

/// The tarball that meets a requirement such as `name@>=1.2.0`, with its version.
pub(crate) fn npm_package(requirement: &str) -> Result<(String, Vec<u8>)> {
    let folder = tempfile::tempdir()?;
    let mut npm = Command::new(program(&["npm"], "Node.js with npm")?);
    npm.args(["pack", "--json", "--ignore-scripts", "--pack-destination"])
        .arg(folder.path())
        .arg(requirement);
    let packed: serde_json::Value = serde_json::from_slice(&output_of(&mut npm, "npm", requirement)?)?;
    let tarball = fs::read_dir(folder.path())?.next().context("npm downloaded nothing")??;
    // The report is a list, or in some versions of npm a map by name.
    let report = packed.get(0).or_else(|| packed.as_object()?.values().next());
    let version = report.and_then(|report| report["version"].as_str()).context("npm named no version")?;
    Ok((version.to_owned(), fs::read(tarball.path())?))
}

/// Fetches one commit without its files, and then the one file. Nothing is checked out.
pub(crate) fn committed_file(repository: &str, commit: &str, path: &str) -> Result<Vec<u8>> {
    let run = remote(repository, format!("{path} of {repository}"))?;
    run(&["fetch", "--quiet", "--depth=1", "--filter=blob:none", "origin", commit])?;
    run(&["cat-file", "blob", &format!("{commit}:{path}")])
}

/// The commit that a branch, a tag or `HEAD` names.
pub(crate) fn commit_of(repository: &str, name: &str) -> Result<String> {
    let run = remote(repository, format!("{name} of {repository}"))?;
    run(&["fetch", "--quiet", "--depth=1", "--filter=blob:none", "--", "origin", name])?;
    Ok(String::from_utf8(run(&["rev-parse", "FETCH_HEAD^{commit}"])?)?.trim().to_owned())
}

/// Runs git in an empty repository whose `origin` is this one.
fn remote(repository: &str, wanted: String) -> Result<impl Fn(&[&str]) -> Result<Vec<u8>>> {
    let (folder, git) = (tempfile::tempdir()?, program(&["git"], "git")?);
    let run = move |arguments: &[&str]| {
        let mut command = Command::new(&git);
        // A caller such as a git hook may have pointed GIT_DIR at a repository of the user's.
        command.env("GIT_DIR", folder.path()).env_remove("GIT_WORK_TREE").env("GIT_TERMINAL_PROMPT", "0");
        output_of(command.args(arguments), "git", &wanted)
    };
    run(&["init", "--quiet", "--bare"])?;
    run(&["remote", "add", "--", "origin", repository])?;
    Ok(run)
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
