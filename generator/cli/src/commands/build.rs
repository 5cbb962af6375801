//! `gen generate` and `gen build`.

use std::env;
use std::path::Path;

use anyhow::Result;
use provgen_codegen::model::Provider;
use serde::Serialize;

use super::Run;
use crate::pipeline::{Resolved, print, status};
use crate::workspace::Workspace;

pub(super) struct Generated {
    pub workspace: Workspace,
    pub provider: Provider,
    summary: Summary,
}

#[derive(Serialize)]
struct Summary {
    cloud: String,
    resources: usize,
    data_sources: usize,
    changed_files: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    provider: Option<String>,
}

impl Run {
    /// Touches nothing until every file is ready in memory.
    pub(super) fn generate(&self, cloud: &str) -> Result<Generated> {
        self.write_generated(self.resolve(cloud)?)
    }

    pub(super) fn write_generated(&self, Resolved { provider, spec }: Resolved) -> Result<Generated> {
        let cloud = &provider.slug;
        let files = provgen_codegen::emit(&provider, spec)?;
        let workspace = Workspace::open(&self.project)?;
        let summary = Summary {
            cloud: cloud.to_owned(),
            resources: provider.resources.len(),
            data_sources: provider.data_source_count(),
            changed_files: workspace.write(&self.project, cloud, &files)?,
            provider: None,
        };
        Ok(Generated { workspace, provider, summary })
    }

    pub(super) fn generate_and_report(&self, cloud: &str) -> Result<()> {
        let generated = self.generate(cloud)?;
        generated.announce();
        if self.as_json { print(serde_json::to_string(&generated.summary)?) } else { Ok(()) }
    }

    pub(super) fn build(&self, cloud: &str) -> Result<()> {
        let generated = self.generate(cloud)?;
        generated.announce();
        generated.workspace.install(&generated.provider, false)?;
        let program = generated
            .workspace
            .bin(cloud)
            .join(format!("terraform-provider-{cloud}{}", env::consts::EXE_SUFFIX));
        if self.as_json {
            return print(serde_json::to_string(&Summary {
                provider: Some(program.display().to_string()),
                ..generated.summary
            })?);
        }
        status("Built", &shown(&program));
        print(self.how_to_use(cloud, &generated))
    }

    fn how_to_use(&self, cloud: &str, generated: &Generated) -> String {
        let examples =
            self.project.root.join("examples").join(cloud).read_dir().into_iter().flatten().flatten();
        let example = examples.map(|entry| entry.path()).filter(|path| path.is_dir()).min();
        let folder = example.map_or("<a folder of .tf files>".to_owned(), |path| quoted(&shown(&path)));
        let own_name = quoted(&shown(Path::new(&env::args_os().next().unwrap_or_default())));
        let is_in_project = env::current_dir().is_ok_and(|here| here.starts_with(&self.project.root));
        let project =
            if is_in_project { String::new() } else { format!(" -C {}", quoted(&shown(&self.project.root))) };
        let pulumi = match generated.provider.serves_pulumi() {
            true => "put that folder on PATH".to_owned(),
            false => format!("build {} instead", generated.provider.pulumi_slug),
        };
        format!(
            "\nTo use it on the real cloud, put this in ~/.terraformrc (OpenTofu reads it too):\n\n  \
             provider_installation {{\n    dev_overrides {{ \"{address}\" = {bin} }}\n    direct {{}}\n  }}\n\n\
             For Pulumi, {pulumi}.\n\n\
             Its docs are in {docs}.\n\n\
             To try it with no cloud account, on an emulator (`tofu` works too):\n\n  \
             {own_name}{project} sandbox --cloud {cloud} -- terraform -chdir={folder} apply",
            address = generated.provider.address,
            bin = serde_json::Value::from(generated.workspace.bin(cloud).display().to_string()),
            docs = shown(&generated.workspace.folder.join(cloud).join("docs")),
        )
    }
}

impl Generated {
    fn announce(&self) {
        let Summary { cloud, resources, data_sources, changed_files, .. } = &self.summary;
        status(
            "Generated",
            &format!(
                "{cloud}: {resources} resources, {data_sources} data sources, {changed_files} files changed"
            ),
        );
    }
}

/// From the current folder, if it lies within.
fn shown(path: &Path) -> String {
    path.strip_prefix(env::current_dir().unwrap_or_default()).unwrap_or(path).display().to_string()
}

fn quoted(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.to_owned(), Into::into)
}
