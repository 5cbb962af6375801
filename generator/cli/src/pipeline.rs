//! Takes a cloud from its files to its resource model, and reports what is wrong on the way.

use std::io::{IsTerminal, Write};

use anyhow::{Result, bail};
use provgen_api::protobuf::Spec;
use provgen_codegen::model::Provider;
use provgen_codegen::{Cloud, Problems, Project, Released};

use crate::locks;

pub struct Resolved {
    pub provider: Provider,
    pub spec: Spec,
}

pub fn fetch(
    project: &Project,
    name: &str,
    problems: &mut Problems,
) -> Result<Option<(Cloud, Vec<provgen_api::Fetched>)>> {
    let Some(cloud) = project.load(name, problems)? else { return Ok(None) };
    let sources = cloud.fetch(&|source| status("Fetching", source), problems);
    Ok(sources.map(|sources| (cloud, sources)))
}

pub fn read(project: &Project, name: &str, problems: &mut Problems) -> Result<Option<(Cloud, Spec)>> {
    let Some((cloud, sources)) = fetch(project, name, problems)? else { return Ok(None) };
    Ok(cloud.read(&sources, problems).map(|spec| (cloud, spec)))
}

/// Gives nothing if there are errors among the problems. Starting `afresh` ignores the lock.
pub fn resolve(
    project: &Project,
    name: &str,
    afresh: bool,
    problems: &mut Problems,
) -> Result<Option<Resolved>> {
    let Some((cloud, spec)) = read(project, name, problems)? else { return Ok(None) };
    let lock = if afresh { None } else { locks::in_checkout(project, name, problems)? };
    let provider = provgen_codegen::resolve(
        &cloud,
        &spec.api,
        Released { lock: lock.as_ref(), accepts_arrivals: false },
        problems,
    );
    if cloud.channel.is_some() && !problems.has_errors() {
        // The cloud's own run reports its problems.
        let own = resolve(project, &cloud.name, afresh, &mut Problems::default())?;
        own.iter().for_each(|own| cloud.check_superset(&own.provider, &provider, problems));
    }
    problems.take_hints();
    Ok((!problems.has_errors()).then_some(Resolved { provider, spec }))
}

/// Runs a stage, shows its problems, and stops at any error.
pub fn reporting<T>(
    name: &str,
    as_json: bool,
    stage: impl FnOnce(&mut Problems) -> Result<Option<T>>,
) -> Result<T> {
    let mut problems = Problems::default();
    let result = stage(&mut problems)?.filter(|_| !problems.has_errors());
    problems.take_hints();
    // On success, standard output is for the command's own report.
    show(problems, as_json && result.is_none())?;
    match result {
        Some(result) => Ok(result),
        None => bail!("{name} has errors; nothing was written"),
    }
}

pub fn show(problems: Problems, as_json: bool) -> Result<()> {
    let problems = problems.sorted();
    if as_json {
        return print(serde_json::json!({ "problems": problems }));
    }

    problems.0.iter().for_each(|problem| eprintln!("{}", problem.render(wants_colour())));
    Ok(())
}

pub fn wants_colour() -> bool {
    std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// A line of progress, set like Cargo's, among whose lines it appears.
pub fn status(verb: &str, subject: &str) {
    eprintln!("{verb:>12} {subject}");
}

pub fn print(report: impl std::fmt::Display) -> Result<()> {
    Ok(writeln!(std::io::stdout(), "{report}")?)
}
