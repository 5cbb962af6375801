//! `gen diff`.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use provgen_codegen::changes::{Changes, Style, compare};
use provgen_codegen::schema::Schema;
use semver::Version;
use serde::Serialize;

use super::Run;
use crate::arguments::Format;
use crate::locks;
use crate::pipeline::{print, reporting, status};

/// The changes, with the versions before and after them.
#[derive(Serialize)]
pub(super) struct Release {
    pub version: Version,
    pub next_version: Version,
    #[serde(flatten)]
    pub changes: Changes,
}

impl Release {
    pub fn new(old: &Schema, new: &Schema, version: Version) -> Self {
        let changes = compare(old, new);
        Self { next_version: changes.bump.after(&version), version, changes }
    }
}

impl Run {
    pub(super) fn diff(&self, cloud: &str, against: Option<&str>, format: Format) -> Result<ExitCode> {
        let provider = self.resolve(cloud)?.provider;
        let (name, bytes) = self.earlier_lock(cloud, against)?;
        if String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim_start().starts_with('{') {
            return self.measure(&provider.schema, &locks::foreign(&name, &bytes, cloud)?, format);
        }
        let old = reporting(cloud, self.as_json, |problems| Ok(locks::parse(&name, &bytes, problems)))?;
        let release = Release::new(&old, &provider.schema, provider.version.parse()?);
        let Release { changes, version, .. } = &release;
        let report = match self.format(format) {
            Format::Json => serde_json::to_string(&release)?,
            Format::Text => changes.render(Style::Text, version),
            Format::Markdown => changes.render(Style::Markdown, version),
            Format::Guide => changes.guide(version),
        };
        print(report.trim_end())?;
        Ok(if changes.is_breaking() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }

    fn measure(&self, ours: &Schema, theirs: &Schema, format: Format) -> Result<ExitCode> {
        let parity = provgen_codegen::parity::measure(theirs, ours);
        let report = match self.format(format) {
            Format::Json => serde_json::to_string(&parity)?,
            Format::Text => parity.render(Style::Text),
            Format::Markdown => parity.render(Style::Markdown),
            Format::Guide => format!(
                "---\npage_title: \"Differences in the schema\"\n---\n\n# Differences in the schema\n\n`gen diff --format guide` wrote this page, against the schema of the provider that this one stands in for.\n\n{}",
                parity.render(Style::Markdown)
            ),
        };
        print(report.trim_end())?;
        Ok(if parity.is_whole() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    pub(super) fn format(&self, asked: Format) -> Format {
        if self.as_json { Format::Json } else { asked }
    }

    /// Its name, for errors, and its content.
    fn earlier_lock(&self, cloud: &str, against: Option<&str>) -> Result<(String, Vec<u8>)> {
        let (root, path) = (&self.project.root, locks::path_of(cloud));
        let committed =
            |revision| Ok((format!("{revision}:{path}"), locks::at_revision(root, revision, &path)?));
        match against {
            Some(file) if Path::new(file).is_file() => {
                Ok((file.to_owned(), fs::read(file).with_context(|| format!("cannot read {file}"))?))
            }
            Some(revision) => committed(revision).map_err(|error: anyhow::Error| {
                error.context(format!("`{revision}` is neither a file nor a git revision that has {path}"))
            }),
            None => committed("HEAD").or_else(|_| {
                let bytes = fs::read(root.join(&path)).with_context(|| {
                    format!(
                        "there is nothing to compare with, as {path} is neither committed nor in the checkout"
                    )
                })?;
                status("Comparing", &format!("with {path} in the checkout, as HEAD has none"));
                Ok((path.clone(), bytes))
            }),
        }
    }
}
