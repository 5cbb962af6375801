//! What `gen update` says.

use anyhow::Result;
use provgen_codegen::changes::{FieldChanges, Style};
use provgen_codegen::{Draft, Move, Problem, Problems, Severity};
use serde::Serialize;

use crate::arguments::Format;
use crate::commands::diff::Release;
use crate::pipeline::{print, show};

#[derive(Default, Serialize)]
pub(super) struct Report {
    pub cloud: String,
    /// Whether the checkout has the update.
    pub applied: bool,
    pub moves: Vec<Move>,
    /// Missing while errors keep the schema from being known.
    #[serde(flatten)]
    pub release: Option<Release>,
    pub held: Vec<HeldField>,
    pub on_offer: Vec<Draft>,
    /// Missing where the old spec is not to be had.
    pub api_fields: Option<Vec<FieldChanges>>,
    pub problems: Vec<Problem>,
    pub guide: Option<String>,
}

#[derive(Serialize)]
pub(super) struct HeldField {
    pub definition: String,
    pub field: String,
    pub reason: &'static str,
}

impl Report {
    pub fn show(&self, format: Format) -> Result<()> {
        match (format, &self.release) {
            (Format::Json, _) => print(serde_json::to_string(self)?),
            (Format::Markdown, _) => print(self.render(Style::Markdown)),
            (Format::Guide, Some(release)) => {
                show(Problems(self.problems.clone()), false)?;
                print(release.changes.guide(&release.version).trim_end())
            }
            (Format::Text | Format::Guide, _) => print(self.render(Style::Text)),
        }
    }

    fn render(&self, style: Style) -> String {
        let name = |name: &String| style.name(name);
        let moves = self
            .moves
            .iter()
            .map(|it| format!("{}: {} to {}", name(&it.source), name(&it.from), name(&it.to)));
        let problems = |severity| {
            self.problems.iter().filter(move |it| it.severity == severity).map(move |it| {
                let help = it.help.as_ref().map(|help| format!("\n{}", style.prose(help)));
                format!(
                    "{}: {}{}",
                    name(&format!("{}:{}", it.file, it.line)),
                    style.prose(&it.message),
                    help.unwrap_or_default()
                )
            })
        };
        let held = self
            .held
            .iter()
            .map(|it| format!("{} in {}: {}", name(&it.field), name(&it.definition), it.reason));
        let on_offer =
            self.on_offer.iter().map(|draft| format!("{} ({})", name(&draft.resource), name(&draft.service)));
        let fields = self.api_fields.iter().flatten().map(|it| {
            let signed = [("+", &it.added), ("-", &it.removed)]
                .into_iter()
                .flat_map(|(sign, names)| names.iter().map(move |field| name(&format!("{sign}{field}"))));
            format!("{}: {}", name(&it.message), signed.collect::<Vec<_>>().join(" "))
        });
        [
            style.list("Pins", moves),
            style.list("What no longer fits", problems(Severity::Error)),
            style.list("Warnings", problems(Severity::Warning)),
            style.list("What may no longer be needed", problems(Severity::Hint)),
            style.list("Held until a definition names them under `fields`", held),
            style.list("New resources on offer, which `gen discover --write` drafts", on_offer),
            style.list("Fields of the API's messages", fields),
            self.release
                .as_ref()
                .map(|release| release.changes.render(style, &release.version) + "\n")
                .unwrap_or_default(),
            self.verdict(),
        ]
        .concat()
    }

    fn verdict(&self) -> String {
        match &self.guide {
            Some(guide) => format!("Updated {}. {guide} tells its users what to change.", self.cloud),
            None if self.applied && self.moves.is_empty() => {
                format!("Regenerated {}. No pin moved.", self.cloud)
            }
            None if self.applied => format!("Updated {}.", self.cloud),
            None if self.problems.iter().any(|it| it.severity == Severity::Error) => {
                "Nothing was changed. Mend what does not fit, and update again.".to_owned()
            }
            None => "Nothing was changed. Soften what breaks, or update with --allow-breaking.".to_owned(),
        }
    }
}
