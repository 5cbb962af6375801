//! The page that says what the official provider has and this one lacks.

use crate::model::{Kind, Provider, Resource};
use crate::prose::code;

pub const PATH: &str = "docs/guides/coverage.md";

pub fn page(provider: &Provider) -> Option<String> {
    let official = provider.official.as_ref().filter(|_| !provider.gaps.is_empty())?;
    let listed = |names: &[String]| names.iter().map(|name| code(name)).collect::<Vec<_>>().join(", ");
    let rows = provider.gaps.iter().map(|gap| {
        format!("| {} | {} | {} |\n", gap.reason, listed(&gap.resources), listed(&gap.data_sources))
    });
    Some(format!(
        "---\npage_title: \"Coverage\"\n---\n\n# Coverage\n\nThis unofficial provider has {} resources and {} data sources. \
   It lacks these {} resources and {} data sources of `{official}`.\n\n| Reason | Resources | Data sources |\n| --- | --- | --- |\n{}\n{}",
        provider.resources.len(),
        provider.data_source_count(),
        provider.gaps.iter().map(|gap| gap.resources.len()).sum::<usize>(),
        provider.gaps.iter().map(|gap| gap.data_sources.len()).sum::<usize>(),
        rows.collect::<String>(),
        effort(provider),
    ))
}

fn effort(provider: &Provider) -> String {
    let defined: Vec<&Resource> = provider.resources.iter().filter(|it| it.kind == Kind::Object).collect();
    let mut lengths: Vec<usize> = defined.iter().map(|resource| resource.lines).collect();
    lengths.sort_unstable();
    let (all, hooked) = (provider.resources.len(), defined.iter().filter(|it| it.hooks.is_some()).count());
    format!(
        "The median definition has {} lines, and {hooked} of the {all} resources ({:.0}%) have a hook. \
         No resource is exempt from any law.\n",
        lengths.get(lengths.len() / 2).unwrap_or(&0),
        hooked as f64 * 100.0 / all.max(1) as f64,
    )
}
