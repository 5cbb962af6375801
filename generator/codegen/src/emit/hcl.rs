//! Writes configurations, laid out as `terraform fmt` would.

use provgen_core::{Mode, Syntax, Value};

use crate::model::{Attribute, DataSource, Listing, Provider, Query, Resource};
use crate::sample::{Samples, referenced};

pub fn resource(provider: &Provider, resource: &Resource, config: &Value) -> String {
    block(
        &format!("resource \"{}\" \"example\"", resource.name),
        &body(provider, &resource.attributes, config),
    )
}

pub fn query(provider: &Provider, query: &Query) -> String {
    let config = Samples::of_query(provider, query).example();
    block(&format!("data \"{}\" \"example\"", query.name), &body(provider, &query.attributes, &config))
}

/// The resource's example, after those of all that it needs.
pub fn whole_example(provider: &Provider, own: &Resource) -> String {
    whole_configuration(provider, own, &Samples::of(provider, own).example())
}

/// One configuration of the resource, after the examples of all that it needs.
pub fn whole_configuration(provider: &Provider, own: &Resource, config: &Value) -> String {
    prerequisites(&Samples::of(provider, own), config) + &resource(provider, own, config)
}

/// The examples of all that a query's example needs.
pub fn before_query(provider: &Provider, own: &Query) -> String {
    let samples = Samples::of_query(provider, own);
    prerequisites(&samples, &samples.example())
}

fn prerequisites(samples: &Samples, config: &Value) -> String {
    let needed = samples
        .prerequisites(config)
        .into_iter()
        .filter(|needed| samples.is_query || needed.name != samples.name);
    needed
        .map(|it| resource(samples.provider, it, &Samples::of(samples.provider, it).example()) + "\n")
        .collect()
}

/// Looks up the resource's example by its id.
pub fn data_source(resource: &Resource, source: &DataSource) -> String {
    let (example, is_composite) = (format!("{}.example", resource.name), resource.id.len() > 1);
    // An argument for a part takes its locality too.
    let takes_whole_id = resource.short_id || resource.id_without_locality().len() < resource.id.len();
    let assignments =
        source.id_arguments.iter().zip(&resource.id).enumerate().map(|(position, (argument, part))| {
            let expression = match resource.holder_of(part) {
                Some(holder) if is_composite || (resource.short_id && part.argument.is_some()) => {
                    format!("{example}.{holder}")
                }
                None if is_composite && !takes_whole_id => {
                    format!("split(\"{}\", {example}.id)[{position}]", resource.id_separator)
                }
                _ => format!("{example}.id"),
            };
            (argument.as_str(), expression)
        });
    block(&format!("data \"{}\" \"example\"", resource.name), &aligned(assignments.collect()))
}

/// The example of a data source, as an ephemeral resource.
pub fn as_ephemeral(data_source: &str) -> String {
    format!("ephemeral{}", data_source.trim_start_matches("data"))
}

/// A query for the objects in one place, with a placeholder for what it requires.
pub fn listing(provider: &Provider, resource: &Resource, listing: &Listing) -> String {
    let required = listing.arguments.iter().filter(|argument| argument.mode == Mode::Required);
    let arguments = aligned(required.map(|it| (it.name.as_str(), format!("\"<{}>\"", it.name))).collect());
    let config = if arguments.is_empty() { arguments } else { format!("\n{}", block("config", &arguments)) };
    block(&format!("list \"{}\" \"all\"", resource.name), &format!("provider = {}\n{config}", provider.name))
}

pub fn import_by_identity(resource: &Resource) -> String {
    let names = resource.identity();
    let parts = aligned(names.iter().map(|name| (name.as_str(), format!("\"<{name}>\""))).collect());
    block("import", &format!("to = {}.example\n{}", resource.name, block("identity =", &parts)))
}

fn block(header: &str, body: &str) -> String {
    let indented: String = body
        .lines()
        .map(|line| if line.is_empty() { "\n".to_owned() } else { format!("  {line}\n") })
        .collect();
    if body.is_empty() { format!("{header} {{}}\n") } else { format!("{header} {{\n{indented}}}\n") }
}

fn aligned(assignments: Vec<(&str, String)>) -> String {
    let width = assignments.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    assignments.iter().map(|(name, expression)| format!("{name:width$} = {expression}\n")).collect()
}

fn body(provider: &Provider, attributes: &[Attribute], object: &Value) -> String {
    let given = attributes
        .iter()
        .map(|attribute| (attribute, object.get(&attribute.name)))
        .filter(|(_, value)| !value.is_null());
    let (blocks, plain): (Vec<_>, Vec<_>) =
        given.partition(|(attribute, _)| attribute.syntax().is_some_and(Syntax::is_block));
    let mut parts = vec![aligned(
        plain
            .into_iter()
            .map(|(attribute, value)| (attribute.name.as_str(), expression(provider, value)))
            .collect(),
    )];
    for (attribute, value) in blocks {
        let objects =
            if let Value::List(items) = value { items.as_slice() } else { std::slice::from_ref(value) };
        parts.extend(
            objects.iter().map(|object| block(&attribute.name, &body(provider, attribute.members(), object))),
        );
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

fn expression(provider: &Provider, value: &Value) -> String {
    match value {
        Value::Text(text) => referenced(provider, value).map_or_else(
            || quoted(text),
            |(target, attribute)| format!("{}.example.{attribute}", target.name),
        ),
        Value::List(items) => format!(
            "[{}]",
            items.iter().map(|item| expression(provider, item)).collect::<Vec<_>>().join(", ")
        ),
        Value::Map(members) if !members.is_empty() => {
            let is_bare = |key: &str| {
                key != "for"
                    && key.starts_with(char::is_alphabetic)
                    && key.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
            };
            let pair = |(key, member): (&String, &Value)| {
                format!(
                    "{} = {}",
                    if is_bare(key) { key.clone() } else { quoted(key) },
                    expression(provider, member)
                )
            };
            format!("{{ {} }}", members.iter().map(pair).collect::<Vec<_>>().join(", "))
        }
        other => other.to_string(),
    }
}

fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|letter| match letter {
        '"' | '\\' => format!("\\{letter}"),
        '\n' => "\\n".to_owned(),
        _ if letter.is_control() => format!("\\u{:04x}", u32::from(letter)),
        _ => letter.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>().replace("${", "$${").replace("%{", "%%{"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn text_cannot_become_a_template_or_end_its_string() {
        assert_eq!(super::quoted("${file(\"x\")} %{if}\\\n\t"), r#""$${file(\"x\")} %%{if}\\\n\u0009""#);
    }
}
