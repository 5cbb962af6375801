//! `tests/cases.json`: the configurations that the generated tests apply.

use anyhow::Result;
use provgen_core::Value;
use rayon::prelude::*;

use super::hcl;
use crate::model::{Provider, Resource};
use crate::sample::Samples;

pub fn emit(provider: &Provider) -> Result<String> {
    let cases: Vec<_> = provider
        .resources
        .par_iter()
        .map(|resource| (resource.name.clone(), case(provider, resource)))
        .collect();
    let queries = provider.queries.iter().map(|query| {
        let samples = Samples::of_query(provider, query);
        let needs =
            samples.prerequisites(&samples.example()).iter().map(|needed| needed.name.as_str()).collect();
        // What a query for one item needs, no sample can promise to exist.
        let lookup = if query.one_by.is_empty()
            || query
                .attributes
                .iter()
                .any(|it| it.samples.as_ref().is_some_and(|samples| !samples.is_empty()))
        {
            hcl::query(provider, query)
        } else {
            String::new()
        };
        (format!("data.{}", query.name), Value::object([("needs", needs), ("hcl_lookup", lookup.into())]))
    });
    let json: serde_json::Value =
        serde_json::from_str(&Value::Map(cases.into_iter().chain(queries).collect()).to_string())?;
    Ok(serde_json::to_string_pretty(&json)? + "\n")
}

fn case(provider: &Provider, resource: &Resource) -> Value {
    let samples = Samples::of(provider, resource);
    let (example, variations) = (samples.example(), samples.variations());
    let mut updates = variations.iter().filter(|(attribute, values)| {
        attribute.on_change.is_in_place()
            && resource.id.iter().all(|part| part.argument.as_ref() != Some(&attribute.name))
            && attribute.fallback.is_none()
            && samples.prerequisites(&values[0]).is_empty()
    });
    let updated = updates
        .next()
        .map_or(example.clone(), |(attribute, values)| example.clone().with(&attribute.name, &values[0]));
    let (import_attributes, import_separator) = resource.import_id();
    Value::object([
        ("needs", samples.prerequisites(&example).iter().map(|needed| needed.name.as_str()).collect()),
        (
            "variations",
            Value::object(
                variations
                    .iter()
                    .map(|(attribute, values)| (attribute.name.as_str(), values.iter().collect())),
            ),
        ),
        ("import_attributes", import_attributes.into_iter().collect()),
        ("import_separator", import_separator.into()),
        ("hcl", hcl::resource(provider, resource, &example).into()),
        ("hcl_updated", hcl::resource(provider, resource, &updated).into()),
        (
            "hcl_lookup",
            resource
                .data_source
                .as_ref()
                .map(|source| hcl::data_source(resource, source))
                .unwrap_or_default()
                .into(),
        ),
        ("example", example),
    ])
}
