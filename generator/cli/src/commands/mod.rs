//! What each command does.

mod build;
mod check;
mod diff;
mod discover;
mod emulator;
mod live;
mod package;
pub mod schema;
mod test;
mod update;
mod workflow;

use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::CommandFactory;
use provgen_codegen::Project;

use crate::arguments::{Arguments, Command};
use crate::pipeline::{self, Resolved, print, reporting, status};

/// One run of `gen`.
struct Run {
    project: Project,
    as_json: bool,
    /// Whether to ignore the lock.
    afresh: bool,
}

pub fn run(Arguments { folder, json, command }: Arguments) -> Result<ExitCode> {
    let run = || Project::find(&folder).map(|project| Run { project, as_json: json, afresh: false });
    match command {
        Command::Init { name, start } => discover::init(&folder, &name, &start, json)?,
        Command::Diff { cloud, against, format } => {
            return run()?.diff(&cloud.name(), against.as_deref(), format);
        }
        Command::Update { cloud, options } => return run()?.update(&cloud.name(), &options),
        Command::Discover { cloud, write, like } => run()?.discover(&cloud.name(), write, like.as_deref())?,
        Command::Build(clouds) => run()?.for_each(clouds.name(), Run::build)?,
        Command::Generate { clouds, afresh } => {
            Run { afresh, ..run()? }.for_each(clouds.name(), Run::generate_and_report)?
        }
        Command::Package { cloud, options } => run()?.package(&cloud.name(), &options)?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "gen", &mut script);
            print(String::from_utf8(script)?.trim_end())?
        }
        Command::Fetch(clouds) => run()?.for_each(clouds.name(), Run::fetch)?,
        Command::Explain { cloud, resource, field } => {
            run()?.explain(&cloud.name(), &resource, field.as_deref())?
        }
        Command::Schema(wanted) => wanted.print()?,
        Command::Check { cloud } => return run()?.check(cloud),
        Command::Test { cloud, resources, live: true, yes, .. } => {
            return run()?.live(&cloud.name(), &resources, yes);
        }
        Command::Test { cloud, resources, recordings, in_process, junit, .. } => {
            return run()?.test(
                &cloud.name(),
                &resources,
                recordings.as_deref(),
                in_process,
                junit.as_deref(),
            );
        }
        Command::Sandbox { cloud, emulator, command } => {
            return run()?.emulator(&cloud.name(), emulator, command);
        }
        Command::Emulate { cloud, emulator } => return run()?.emulator(&cloud.name(), emulator, Vec::new()),
    }
    Ok(ExitCode::SUCCESS)
}

impl Run {
    /// The named cloud, or else all.
    fn clouds(&self, named: Option<String>) -> Result<Vec<String>> {
        let clouds = named.map_or_else(|| self.project.providers(), |name| Ok(vec![name]))?;
        ensure!(!clouds.is_empty(), "no folder in specs/ has a cloud.yaml");
        Ok(clouds)
    }

    fn for_each(&self, named: Option<String>, action: fn(&Self, &str) -> Result<()>) -> Result<()> {
        self.clouds(named)?.iter().try_for_each(|cloud| action(self, cloud))
    }

    fn resolve(&self, cloud: &str) -> Result<Resolved> {
        reporting(cloud, self.as_json, |problems| {
            pipeline::resolve(&self.project, cloud, self.afresh, problems)
        })
    }

    fn fetch(&self, cloud: &str) -> Result<()> {
        let (_, sources) =
            reporting(cloud, self.as_json, |problems| pipeline::fetch(&self.project, cloud, problems))?;
        if self.as_json {
            return print(serde_json::json!({ "cloud": cloud, "sources": sources.len() }));
        }
        status("Fetched", &format!("every source of {cloud}"));
        Ok(())
    }

    fn explain(&self, cloud: &str, resource: &str, field: Option<&str>) -> Result<()> {
        // Warnings about other resources would bury the answer.
        let resolved = reporting(cloud, self.as_json, |problems| {
            Ok(pipeline::resolve(&self.project, cloud, self.afresh, problems)?
                .inspect(|_| problems.0.clear()))
        })?;
        let explanation = provgen_codegen::explain(&resolved.provider, resource, field)?;
        if self.as_json {
            print(serde_json::to_string(&explanation)?)
        } else {
            print(explanation.to_string().trim_end())
        }
    }
}
