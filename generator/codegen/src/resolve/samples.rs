//! Checks that each sample's references lead to a resource.

use provgen_core::Value;

use crate::model::{Provider, walk};
use crate::sample::referenced;
use crate::{Cloud, Problems};

pub(super) fn check(cloud: &Cloud, provider: &Provider, problems: &mut Problems) {
    for resource in &provider.resources {
        let Some(entry) = cloud.entries.iter().find(|entry| entry.file.path == resource.origin) else {
            continue;
        };
        let samples = walk(&resource.attributes)
            .into_iter()
            .flat_map(|(_, attribute)| attribute.samples.iter().flatten());
        let mut pending: Vec<&Value> = samples.collect();
        while let Some(value) = pending.pop() {
            pending.extend(value.items().iter().chain(value.entries().map(|(_, member)| member)));
            let text = value.text();
            if text.starts_with(&format!("${{{}_", provider.name)) && referenced(provider, value).is_none() {
                problems
                    .warning(
                        &entry.file.at(1, 1).of_text(text),
                        format!("a sample refers to `{text}`, which is no resource"),
                    )
                    .suggest(text, provider.resources.iter().map(|known| format!("${{{}}}", known.name)));
            }
        }
    }
}
