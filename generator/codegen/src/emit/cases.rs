//! `tests/cases.json`: the configurations that the generated tests apply.

use std::collections::BTreeMap;

use anyhow::Result;
use provgen_core::Value;
use rayon::prelude::*;
use serde_json::value::RawValue;

use super::hcl;
use crate::model::{Kind, OnChange, Provider, Resource, walk};
use crate::sample::{Field, Samples};

pub fn emit(provider: &Provider) -> Result<String> {
    let own = provider.resources.par_iter().map(|it| Ok((it.name.clone(), laid_out(&case(provider, it))?)));
    let mut cases: BTreeMap<String, Box<RawValue>> = own.collect::<Result<_>>()?;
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
        let ephemeral = (query.is_ephemeral && !lookup.is_empty()).then(|| hcl::as_ephemeral(&lookup));
        let lookup = if query.is_data_source { lookup } else { String::new() };
        let members = [
            ("needs", needs),
            ("hcl_lookup", lookup.into()),
            ("hcl_ephemeral", ephemeral.unwrap_or_default().into()),
        ];
        (format!("data.{}", query.name), Value::object(members))
    });
    for (name, case) in queries {
        cases.insert(name, laid_out(&case)?);
    }
    Ok(serde_json::to_string_pretty(&cases)? + "\n")
}

/// Indented as a member of the file's object. As text, a case takes a fraction of the memory.
fn laid_out(case: &Value) -> Result<Box<RawValue>> {
    let json: serde_json::Value = serde_json::from_str(&case.to_string())?;
    Ok(RawValue::from_string(serde_json::to_string_pretty(&json)?.replace('\n', "\n  "))?)
}

fn case(provider: &Provider, resource: &Resource) -> Value {
    let samples = Samples::of(provider, resource);
    let (example, fields) = (samples.example(), samples.fields());
    let updated = fields.iter().find_map(|Field { path, attribute, values, .. }| {
        let other = values.iter().find(|value| *value != example.get(path))?;
        let is_plain_update = !path.contains('.')
            && walk(std::slice::from_ref(attribute)).iter().all(|(_, it)| it.on_change.is_in_place())
            && attribute.excludes.iter().all(|rival| example.get(rival).is_null())
            && resource.id.iter().all(|part| part.argument.as_ref() != Some(path))
            && attribute.fallback.is_none()
            && attribute.on_change != OnChange::Record
            && attribute.sampled_with.is_empty()
            && samples.prerequisites(other).is_empty();
        is_plain_update.then(|| example.clone().with(path, other))
    });
    let updated = updated.unwrap_or_else(|| example.clone());
    let change = updated.entries().filter(|(name, value)| example.get(name) != *value);
    let sampled = fields.iter().map(|Field { path, attribute, values, apart }| {
        let members = [
            ("values", values.iter().collect()),
            ("declared", attribute.samples.is_some().into()),
            ("with", attribute.sampled_with.iter().map(String::as_str).collect()),
            ("apart", apart.iter().copied().collect::<Value>()),
        ];
        (path.as_str(), Value::object(members.into_iter().filter(|(_, member)| !member.is_empty())))
    });
    // A whole policy would undo the other examples' grants.
    let is_exclusive = resource.kind == Kind::Grants && resource.manners.is_setting;
    let ephemeral = resource.data_source.as_ref().filter(|source| source.is_ephemeral);
    let ephemeral = ephemeral.map(|source| hcl::as_ephemeral(&hcl::data_source(resource, source)));
    let (import_attributes, import_separator) = resource.import_id();
    Value::object(
        [
            ("needs", samples.prerequisites(&example).iter().map(|needed| needed.name.as_str()).collect()),
            ("fields", Value::object(sampled)),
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
            ("hcl_ephemeral", ephemeral.unwrap_or_default().into()),
            ("change", Value::object(change.map(|(name, value)| (name.as_str(), value.clone())))),
            ("example", example.clone()),
        ]
        .into_iter()
        .chain(is_exclusive.then(|| ("is_exclusive", true.into()))),
    )
}
