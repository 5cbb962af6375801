//! What a maintainer writes by hand under `overrides/`: descriptions, notes, guides and scenarios.

use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexMap;
use serde::Deserialize;

use crate::Problems;
use crate::definition::{self, Name};
use crate::model::{Attribute, Item, walk};
use crate::problem::SourceFile;

pub(crate) const GUIDES: &str = "guides";
pub(crate) const SCENARIOS: &str = "scenarios";
const FENCE: &str = "---";

/// Each scenario's steps, by file name.
pub type Scenarios = BTreeMap<String, BTreeMap<String, String>>;

/// `<product>/<resource>.md`.
#[derive(Debug)]
pub(crate) struct Notes {
    file: Arc<SourceFile>,
    front: Front,
    pub text: String,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Front {
    description: Option<String>,
    /// By dotted path, in Terraform's names.
    attributes: IndexMap<Name, String>,
}

impl Notes {
    pub fn parse(file: Arc<SourceFile>, scenarios: &Scenarios, problems: &mut Problems) -> Self {
        let lines: Vec<&str> = file.text.lines().collect();
        let is_fence = |line: &&str| line.trim_end() == FENCE;
        let end =
            lines.first().filter(|first| is_fence(first)).and_then(|_| lines[1..].iter().position(is_fence));
        // The opening fence stays, so that an error's line is that of the file.
        let front = end.and_then(|end| {
            definition::parse(
                &Arc::new(SourceFile { path: file.path.clone(), text: lines[..=end].join("\n") }),
                problems,
            )
        });
        let text = with_steps(&file, end.map_or(0, |end| end + 2), scenarios, problems).trim().to_owned();
        Self { file, front: front.unwrap_or_default(), text }
    }

    /// Puts the maintainer's descriptions in place of the spec's.
    pub fn describe(&self, description: &mut String, attributes: &mut [Attribute], problems: &mut Problems) {
        self.front.description.iter().for_each(|text| *description = on_one_line(text));
        for (path, text) in &self.front.attributes {
            match attribute_at(attributes, &path.value) {
                Some(attribute) => attribute.description = on_one_line(text),
                None => {
                    let known = walk(attributes).into_iter().map(|(path, _)| path);
                    problems
                        .error(&self.file.of(path), format!("there is no attribute `{}`", path.value))
                        .suggest(&path.value, known);
                }
            }
        }
    }
}

/// The file from a line on, with each `{{ scenarios/<name>/<step>.tf }}` replaced by that step.
pub(crate) fn with_steps(
    file: &Arc<SourceFile>,
    skipped: usize,
    scenarios: &Scenarios,
    problems: &mut Problems,
) -> String {
    let shown = |(position, line): (usize, &str)| {
        let Some(named) = line.trim().strip_prefix("{{ scenarios/").and_then(|rest| rest.strip_suffix(" }}"))
        else {
            return format!("{}\n", line.trim_end());
        };
        let step = named.split_once('/').and_then(|(scenario, step)| scenarios.get(scenario)?.get(step));
        if step.is_none() {
            let known = scenarios
                .iter()
                .flat_map(|(name, steps)| steps.keys().map(move |step| format!("{name}/{step}")));
            problems
                .error(&file.at(position + 1, 1), format!("there is no step `{named}`"))
                .suggest(named, known);
        }
        format!("```terraform\n{}\n```\n", step.map_or("", |step| step.trim_end()))
    };
    file.text.lines().enumerate().skip(skipped).map(shown).collect()
}

fn attribute_at<'a>(attributes: &'a mut [Attribute], path: &str) -> Option<&'a mut Attribute> {
    let (name, rest) = path.split_once('.').map_or((path, None), |(name, rest)| (name, Some(rest)));
    let attribute = attributes.iter_mut().find(|attribute| attribute.name == name)?;
    let Some(rest) = rest else { return Some(attribute) };
    let Item::Object(_, members) = &mut attribute.item else { return None };
    attribute_at(members, rest)
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
