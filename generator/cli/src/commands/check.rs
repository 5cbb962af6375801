//! `gen check`.

use std::fs;
use std::process::ExitCode;

use anyhow::Result;
use provgen_codegen::Problems;

use super::Run;
use crate::locks;
use crate::pipeline::{self, show, status};

impl Run {
    pub(super) fn check(&self, named: Option<String>) -> Result<ExitCode> {
        let channels = named.as_ref().map(|cloud| self.project.channels(cloud)).transpose()?;
        let clouds = &[self.clouds(named)?, channels.unwrap_or_default()].concat();
        let mut all = Problems::default();
        for cloud in clouds {
            let mut problems = Problems::default();

            if let Some(resolved) = pipeline::resolve(&self.project, cloud, false, &mut problems)? {
                self.check_lock(cloud, &resolved.provider.schema.to_string(), &mut problems);
            }
            all.0.extend(problems.0);
        }
        let count = all.clone().sorted().0.len();
        show(all, self.as_json)?;
        status(
            "Checked",
            &format!("{}: {count} {}", clouds.join(", "), if count == 1 { "problem" } else { "problems" }),
        );
        Ok(if count == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn check_lock(&self, cloud: &str, current: &str, problems: &mut Problems) {
        let path = locks::path_of(cloud);
        let stored = fs::read_to_string(self.project.root.join(&path)).unwrap_or_default();
        let lines = || stored.trim_start_matches('\u{feff}').lines().map(str::trim_end);
        if !lines().eq(current.lines()) {
            let agreeing =
                lines().zip(current.lines()).take_while(|(stored, current)| stored == current).count();
            let message =
                if stored.is_empty() { "the lock is missing" } else { "the lock is out of date from here" };
            let help = format!("run `gen generate --cloud {cloud}`, and commit the lock");
            problems.error_in_file(path, stored.clone(), agreeing + 1, message).help(help);
        }
    }
}
