//! The guide to all that is deprecated or renamed, and a page for each former name.

use provgen_core::Value;

use super::Files;
use crate::model::{Attribute, History, Provider, walk};
use crate::prose::code;

pub fn pages(provider: &Provider) -> Files {
    let of_resources = provider.resources.iter().map(|it| {
        let is_ephemeral = it.data_source.as_ref().is_some_and(|source| source.is_ephemeral);
        (
            &it.name,
            &it.history,
            &it.attributes,
            [true, it.data_source.is_some(), is_ephemeral, it.listing.is_some()],
        )
    });
    let of_queries = provider.queries.iter().map(|it| {
        (&it.name, &it.history, &it.attributes, [false, it.is_data_source, it.is_ephemeral, false])
    });
    let (mut pages, mut sections) = (Files::new(), String::new());
    for (name, history, attributes, kinds @ [is_resource, ..]) in of_resources.chain(of_queries) {
        let folders = ["resources", "data-sources", "ephemeral-resources", "list-resources"]
            .into_iter()
            .zip(kinds)
            .filter(|(_, has)| *has);
        for ((folder, _), former) in
            folders.flat_map(|folder| history.former_names.iter().map(move |former| (folder, former)))
        {
            let [stem, new_stem] = [former, name].map(|name| &name[provider.name.len() + 1..]);
            let text = format!(
                "This name is deprecated. Use [`{name}`]({new_stem}.md), which takes the same arguments.\n"
            );
            pages.insert(format!("docs/{folder}/{stem}.md"), page(former, &text));
        }
        let text = section(name, history, attributes, is_resource);
        sections.extend((!text.is_empty()).then(|| format!("\n## `{name}`\n{text}")));
    }
    if !sections.is_empty() {
        let lead = "What is deprecated still works, with a warning, but a later major release may remove it. \
                    The provider upgrades stored state by itself, and an earlier release may not open it afterwards.\n";
        pages.insert("docs/guides/upgrading.md".to_owned(), page("Upgrading", &format!("{lead}{sections}")));
    }
    pages
}

fn page(title: &str, text: &str) -> Vec<u8> {
    format!("---\npage_title: {}\n---\n\n# {title}\n\n{text}", Value::from(title)).into_bytes()
}

fn section(name: &str, history: &History, attributes: &[Attribute], is_resource: bool) -> String {
    let mut text =
        String::from_iter(history.deprecated.iter().map(|advice| format!("\nIt is deprecated. {advice}\n")));
    text.extend(history.former_names.iter().map(|former| format!("\nIt was named `{former}`.\n")));
    for former in history.former_names.iter().chain(&history.moved_from).filter(|_| is_resource) {
        text += &format!(
            "\nTo bring a `{former}` over, with no change on the server, change its type and add:\n\n\
             ```terraform\nmoved {{\n  from = {former}.example\n  to   = {name}.example\n}}\n```\n"
        );
    }
    let mut notes = Vec::new();
    for (path, attribute) in walk(attributes) {
        notes.extend(attribute.former_names.iter().map(|former| format!("`{path}` was named `{former}`.")));
        notes.extend(attribute.deprecated.iter().map(|advice| format!("`{path}` is deprecated. {advice}")));
    }
    for step in &history.upgrades {
        let unit =
            |unit: Option<provgen_core::Unit>| unit.map_or("bytes".to_owned(), |unit| format!("{unit:?}"));
        notes.extend(step.renamed.iter().map(|(path, name)| format!("{} became `{name}`.", code(path))));
        notes.extend(step.retyped.iter().map(|(path, ty)| {
            format!("{} became a {} value.", code(path), format!("{ty:?}").to_lowercase())
        }));
        notes.extend(step.rescaled.iter().map(|(path, units)| {
            format!("{} went from {} to {}.", code(path), unit(units.from), unit(units.to))
        }));
        notes.extend(step.by_hook.iter().map(|path| format!("{} changed its form.", code(path))));
    }
    text.extend((!notes.is_empty()).then(|| format!("\n- {}\n", notes.join("\n- "))));
    text
}
