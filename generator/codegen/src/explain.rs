//! What was inferred of a resource, and why.

use std::fmt;

use anyhow::Result;
use serde::Serialize;

use crate::model::{Attribute, Provider, Source, walk};
use crate::problem::no_such;

#[derive(Serialize)]
pub struct Explanation {
    resource: String,
    definition: String,
    import_id: String,
    methods: Vec<(&'static str, String)>,
    hooks: Vec<&'static str>,
    attributes: Vec<Explained>,
}

#[derive(Serialize)]
struct Explained {
    path: String,
    #[serde(rename = "type")]
    type_name: String,
    /// The key that addresses it under `fields`.
    setting: String,
    create: Option<String>,
    update: Option<String>,
    read: Option<String>,
    reasons: Vec<String>,
    rules: Vec<String>,
}

/// The field may go by its attribute's name or by the API's.
pub fn explain(provider: &Provider, resource: &str, field: Option<&str>) -> Result<Explanation> {
    let found = provider.resource(resource)?;
    let all = walk(&found.attributes);
    let is_asked = |name: &str| {
        field.is_none_or(|field| {
            name.strip_prefix(field).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        })
    };
    let attributes: Vec<Explained> = all
        .iter()
        .filter(|(path, attribute)| is_asked(path) || is_asked(&attribute.setting))
        .map(explained)
        .collect();
    if let Some(field) = field.filter(|_| attributes.is_empty()) {
        return Err(no_such("field", field, all.iter().map(|(path, _)| path)));
    }
    let methods = [
        ("create", Some(&found.create)),
        ("read", Some(&found.get)),
        ("update", found.update.as_ref()),
        ("delete", found.delete.method()),
    ];
    Ok(Explanation {
        resource: found.name.clone(),
        definition: found.origin.clone(),
        import_id: found.import_format(),
        methods: methods.into_iter().filter_map(|(role, method)| Some((role, method?.clone()))).collect(),
        hooks: found.hooks.iter().flat_map(|hooks| &hooks.file.points).map(|point| point.name).collect(),
        attributes,
    })
}

fn explained((path, attribute): &(String, &Attribute)) -> Explained {
    let mut reasons = attribute.reasons.clone();
    reasons.extend(attribute.sensitive.then(|| "sensitive: by its name, or declared so".to_owned()));
    reasons.extend(attribute.default.as_ref().map(|default| format!("defaults to {default}")));
    reasons.extend(
        attribute.fallback.as_ref().map(|argument| format!("falls back to the provider's {argument}")),
    );
    Explained {
        path: path.clone(),
        type_name: attribute.type_name(),
        setting: attribute.setting.clone(),
        create: attribute.create.clone(),
        update: attribute.update.clone(),
        read: match &attribute.read {
            Source::Reply(path) => Some(path.clone()),
            Source::Code | Source::Nowhere => None,
        },
        reasons,
        rules: attribute.described_rules().collect(),
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}, from {}", self.resource, self.definition)?;
        self.methods.iter().try_for_each(|(role, method)| writeln!(f, "  {role:6} {method}"))?;
        writeln!(f, "  import {}", self.import_id)?;
        if !self.hooks.is_empty() {
            writeln!(f, "  hooks  {}", self.hooks.join(", "))?;
        }
        for attribute in &self.attributes {
            writeln!(f, "\n{}: {}", attribute.path, attribute.type_name)?;
            let places =
                [("create", &attribute.create), ("update", &attribute.update), ("read", &attribute.read)];
            let places: Vec<String> =
                places.iter().filter_map(|(role, path)| Some(format!("{role} {}", path.as_ref()?))).collect();
            if !places.is_empty() {
                writeln!(f, "  field {}: {}", attribute.setting, places.join(", "))?;
            }
            attribute.reasons.iter().chain(&attribute.rules).try_for_each(|line| writeln!(f, "  {line}"))?;
        }
        Ok(())
    }
}
