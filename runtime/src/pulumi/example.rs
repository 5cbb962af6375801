//! A resource's example, as a Pulumi YAML program has it.

use provgen_core::{Collection, Value};

use super::names::{property_name, resource_token};
use super::values::to_pulumi;
use crate::engine::ID;
use crate::tables::{Attribute, Provider, Resource, find};

/// What programs call the example of the resource with this name.
pub fn logical_name(provider: &Provider, resource: &str) -> String {
    property_name(resource.strip_prefix(provider.name).unwrap_or(resource))
}

/// An entry under `resources`.
pub fn declaration(provider: &Provider, resource: &Resource, config: &Value) -> Value {
    Value::object([
        ("type", resource_token(provider, resource).to_string().into()),
        ("properties", to_pulumi(resource.attributes, &with_expressions(provider, config))),
    ])
}

fn with_expressions(provider: &Provider, value: &Value) -> Value {
    let Value::Text(text) = value else { return value.map_elements(|it| with_expressions(provider, it)) };
    expression(provider, text).unwrap_or_else(|| text.replace('$', "$$").into())
}

/// For a text such as `${type.disks.0.id}`. A path through a list with no index gives a list.
fn expression(provider: &Provider, text: &str) -> Option<Value> {
    let reference = text.strip_prefix("${")?.strip_suffix('}')?;
    let (name, path) = reference.split_once('.').unwrap_or((reference, ID));
    let (mut attributes, mut written) = (provider.resource(name)?.attributes, logical_name(provider, name));
    let (mut steps, mut is_gathered) = (path.split('.').peekable(), false);
    while let Some(step) = steps.next() {
        let attribute = find(attributes, step);
        written += &format!(".{}", property_name(step));
        let has_index = steps.next_if_eq(&"0").is_some();
        let is_list = attribute.is_some_and(|it| matches!(it.collection, Collection::List | Collection::Set));
        if is_list && (has_index || steps.peek().is_some()) {
            written += "[0]";
            is_gathered |= !has_index;
        }
        attributes = attribute.map_or(&[], Attribute::members);
    }
    let expression = Value::from(format!("${{{written}}}"));
    Some(if is_gathered { Value::List(vec![expression]) } else { expression })
}

/// For the resource's description, in the markup that Pulumi's docs take.
pub(super) fn section(provider: &Provider, resource: &Resource) -> String {
    let config = Value::from_json(resource.example).unwrap_or_default();
    let name = logical_name(provider, resource.name);
    let program = yaml(&Value::object([(name.as_str(), declaration(provider, resource, &config))]), "  ");
    let example = format!("{{{{% example %}}}}\n\n```yaml\nresources:{program}\n```\n{{{{% /example %}}}}");
    format!("{{{{% examples %}}}}\n## Example Usage\n{example}\n{{{{% /examples %}}}}")
}

/// What follows a key's colon or an item's dash.
fn yaml(value: &Value, indent: &str) -> String {
    let deeper = format!("{indent}  ");
    let key = |name: &str| match name.chars().all(|letter| letter.is_ascii_alphanumeric()) {
        true => name.to_owned(),
        false => Value::from(name).to_string(),
    };
    match value {
        Value::Map(members) if !members.is_empty() => members
            .iter()
            .map(|(name, it)| format!("\n{indent}{}:{}", key(name), yaml(it, &deeper)))
            .collect(),
        Value::List(items) if !items.is_empty() => {
            items.iter().map(|item| format!("\n{indent}- {}", yaml(item, &deeper).trim_start())).collect()
        }
        scalar => format!(" {scalar}"),
    }
}
