//! `gen test`.

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, Result};
use provgen_codegen::model::Provider;

use super::Run;
use crate::pipeline::{print, status, wants_colour};
use crate::results::Results;

pub(super) const CLIS: [(&str, &str); 3] =
    [("terraform", "Terraform"), ("tofu", "OpenTofu"), ("pulumi", "Pulumi")];

impl Run {
    /// The compiled tests, the full names of the resources that they are limited to, and their provider.
    pub(super) fn test_program(
        &self,
        cloud: &str,
        resources: &[String],
    ) -> Result<(Command, Vec<String>, Provider)> {
        let generated = self.generate(cloud)?;
        let provider = &generated.provider;
        let query = |name: &str| {
            provider
                .queries
                .iter()
                .find(|query| query.name == name || query.name == format!("{}_{name}", provider.name))
        };
        let selected = resources.iter().map(|name| {
            query(name)
                .map_or_else(|| Ok(provider.resource(name)?.name.clone()), |query| Ok(query.name.clone()))
        });
        let selected: Vec<String> = selected.collect::<Result<_>>()?;
        let programs = generated.workspace.compile(cloud, &["--test", "resources"], false)?;
        let is_tests = |path: &&std::path::PathBuf| {
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("resources"))
        };
        let mut tests = Command::new(programs.iter().find(is_tests).context("cargo built no tests")?);
        // Another `gen` may use the workspace while the tests run.
        drop(generated.workspace);

        tests.env("PROVGEN_TEST_RESOURCES", selected.join(",")).env("RUST_BACKTRACE", "0").arg("--exact");
        tests.args((!wants_colour()).then_some("--color=never"));
        Ok((tests, selected, generated.provider))
    }

    pub(super) fn test(
        &self,
        cloud: &str,
        resources: &[String],
        recordings: Option<&Path>,
        only_in_process: bool,
        junit: Option<&Path>,
    ) -> Result<ExitCode> {
        let (mut tests, selected, provider) = self.test_program(cloud, resources)?;
        let reports = tempfile::tempdir()?;
        tests.env("PROVGEN_TEST_REPORTS", reports.path());
        match recordings {
            Some(folder) => {
                tests.env("PROVGEN_TEST_RECORDINGS", folder).args(["recordings", "--ignored", "--nocapture"])
            }
            None => tests.args(["--skip", "recordings", "--skip", "live"]).args(&selected),
        };
        for (cli, product) in CLIS.iter().filter(|_| recordings.is_none()) {
            let test = format!("under_{cli}");
            if only_in_process || (*cli == "pulumi" && !provider.serves_pulumi()) {
                tests.args(["--skip", &test]);
            } else if which::which(cli).is_err() {
                status("Skipping", &format!("{test}: {cli} is not on PATH; install {product} to run it"));
                tests.args(["--skip", &test]);
            } else if !selected.is_empty() {
                tests.arg(test);
            }
        }
        if self.as_json {
            tests.stdout(Stdio::from(std::io::stderr()));
        }
        let passed = tests.status()?.success();
        let results = Results::read(&provider, passed, reports.path())?;
        if self.as_json {
            print(serde_json::to_string(&results)?)?;
        } else {
            print(&results)?;
        }
        if let Some(path) = junit {
            std::fs::write(path, crate::junit::document(&results))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}
