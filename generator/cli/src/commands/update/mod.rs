//! `gen update`. It works in memory, and writes to the checkout only once all is known to be well.

mod report;

use std::collections::HashSet;
use std::fs;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use provgen_api::protobuf::Spec;
use provgen_codegen::changes::field_changes;
use provgen_codegen::model::Provider;
use provgen_codegen::schema::Schema;
use provgen_codegen::{Cloud, Files, Problem, Problems, Released};

use self::report::{HeldField, Report};
use super::Run;
use super::diff::Release;
use crate::arguments::UpdateOptions;
use crate::pipeline::{reporting, status};
use crate::workspace::Workspace;
use crate::{locks, output, staging};

/// A cloud as one set of pins makes it.
struct Snapshot {
    spec: Spec,
    provider: Provider,
    hints: Vec<Problem>,
}

impl Snapshot {
    fn of(cloud: &Cloud, released: Released, problems: &mut Problems) -> Option<Self> {
        let spec = cloud.read(&cloud.fetch(&|source| status("Fetching", source), problems)?, problems)?;
        let provider = provgen_codegen::resolve(cloud, &spec.api, released, problems);
        Some(Self { spec, provider, hints: problems.take_hints() })
    }
}

impl Run {
    pub(super) fn update(&self, name: &str, options: &UpdateOptions) -> Result<ExitCode> {
        let (mut cloud, stored) = reporting(name, self.as_json, |problems| {
            let Some(cloud) = self.project.load(name, problems)? else { return Ok(None) };
            ensure!(
                cloud.channel.is_none(),
                "channels share their pins: update {}, then generate each channel",
                cloud.name
            );
            Ok(Some((cloud, locks::in_checkout(&self.project, name, problems)?)))
        })?;
        // The definitions may be ahead of the old spec, which may itself be gone. A path has no past.
        let mut old_problems = Problems::default();
        let before = Snapshot::of(
            &cloud,
            Released { lock: stored.as_ref(), accepts_arrivals: false },
            &mut old_problems,
        );
        let resolved_before =
            before.as_ref().filter(|_| !old_problems.has_errors()).map(|before| &before.provider.schema);
        let lock = stored.as_ref().or(resolved_before);
        let before = before.as_ref().filter(|_| cloud.is_wholly_pinned());
        let old_settings = cloud.settings_file().1.to_owned();

        let mut problems = Problems::default();
        let moves = cloud.move_pins(&options.to, &|source| status("Updating", source), &mut problems)?;
        let mut report = Report { cloud: name.to_owned(), moves, ..Report::default() };
        let released = Released { lock, accepts_arrivals: options.accept };
        let after = (!problems.has_errors()).then(|| Snapshot::of(&cloud, released, &mut problems)).flatten();
        if let Some(after) = after {
            report.survey(&cloud, before, &after);
            problems.0.extend(new_hints(before, &after));
            if !problems.has_errors() {
                let release = Release::new(
                    lock.unwrap_or(&Schema::default()),
                    &after.provider.schema,
                    after.provider.version.parse()?,
                );
                let mut files = provgen_codegen::emit(&after.provider, after.spec)?;
                if after.provider.has_hooks()
                    && (!report.moves.is_empty() || lock != Some(&after.provider.schema))
                {
                    staging::check_hooks(&self.project, name, &files, &mut problems)?;
                }
                report.applied =
                    !problems.has_errors() && (options.allow_breaking || !release.changes.is_breaking());
                if report.applied {
                    report.guide = self.write_update(&cloud, &old_settings, &release, &mut files)?;
                }
                report.release = Some(release);
            }
        }
        report.problems = problems.sorted().0;
        report.show(self.format(options.format))?;
        Ok(if report.applied { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    /// Gives the path of the guide, if the release needs one.
    fn write_update(
        &self,
        cloud: &Cloud,
        old_settings: &str,
        release: &Release,
        files: &mut Files,
    ) -> Result<Option<String>> {
        let (root, (path, settings)) = (&self.project.root, cloud.settings_file());
        let present = fs::read_to_string(root.join(path)).with_context(|| format!("cannot read {path}"))?;
        let mark =
            present.strip_suffix(old_settings).filter(|mark| mark.trim_start_matches('\u{feff}').is_empty());
        ensure!(mark.is_some(), "{path} was edited during the update; nothing was written");
        let mut edits = vec![(root.join(path), format!("{}{settings}", mark.unwrap_or_default()))];

        let guide = release.changes.is_breaking().then(|| {
            let (folder, text) =
                (format!("overrides/{}/guides", cloud.name), release.changes.guide(&release.version));
            let stem = format!("upgrading-to-{}", release.next_version).replace('.', "-");
            let mut names =
                [format!("{stem}.md")].into_iter().chain((2..).map(|part| format!("{stem}-part-{part}.md")));
            let name = names.find(|name| !root.join(&folder).join(name).exists()).unwrap_or_default();
            files.insert(format!("docs/guides/{name}"), text.clone().into_bytes());
            edits.push((root.join(&folder).join(&name), text));
            format!("{folder}/{name}")
        });
        let workspace = Workspace::open(&self.project)?;
        let staged = output::Staged::all(edits.iter().map(|(path, text)| (path.clone(), text.as_bytes())))?;
        workspace.write(&self.project, &cloud.name, files)?;
        staged.commit()?;
        Ok(guide)
    }
}

fn new_hints(before: Option<&Snapshot>, after: &Snapshot) -> Vec<Problem> {
    let known: HashSet<_> = before
        .iter()
        .flat_map(|before| &before.hints)
        .map(|hint| (&hint.file, hint.line, &hint.message))
        .collect();
    after
        .hints
        .iter()
        .filter(|hint| !known.contains(&(&hint.file, hint.line, &hint.message)))
        .cloned()
        .collect()
}

impl Report {
    /// What the new spec offers, holds back and has changed.
    fn survey(&mut self, cloud: &Cloud, before: Option<&Snapshot>, after: &Snapshot) {
        let (provider, api) = (&after.provider, &after.spec.api);
        let offered = |snapshot: &Snapshot| provgen_codegen::discover(cloud, &snapshot.spec.api).found;
        let known: HashSet<String> =
            before.into_iter().flat_map(offered).map(|draft| draft.service).collect();
        self.on_offer = offered(after).into_iter().filter(|draft| !known.contains(&draft.service)).collect();
        self.api_fields = before.map(|before| field_changes(provider, &before.spec.api, api));
        let held = provider
            .resources
            .iter()
            .map(|it| (&it.origin, &it.held))
            .chain(provider.queries.iter().map(|it| (&it.origin, &it.held)));
        let fields = held.flat_map(|(origin, held)| {
            held.iter().map(|it| HeldField {
                definition: origin.clone(),
                field: it.field.clone(),
                reason: it.reason,
            })
        });
        self.held = fields.collect();
    }
}
