//! Finds the resources that a spec offers and no definition has yet, and drafts their definitions.

use std::collections::BTreeSet;
use std::sync::Arc;

use heck::ToSnakeCase;
use provgen_core::Value;
use provgen_model::{Api, Role, Service, short_name};
use serde::Serialize;

use crate::model::Resource;
use crate::problem::SourceFile;
use crate::project::Entry;
use crate::resolve::{resolve_alone, singular};
use crate::{Cloud, Problems, definition};

#[derive(Serialize)]
pub struct Discovery {
    pub found: Vec<Draft>,
    pub near_misses: Vec<NearMiss>,
}

#[derive(Clone, Serialize)]
pub struct Draft {
    pub resource: String,
    pub service: String,
    /// From the project's root.
    pub path: String,
    pub definition: String,
}

#[derive(Serialize)]
pub struct NearMiss {
    pub service: String,
    pub reason: String,
}

pub fn discover(cloud: &Cloud, api: &Api) -> Discovery {
    let is_defined = |name: &String| {
        cloud
            .entries
            .iter()
            .any(|entry| entry.definition.api.value == *name && entry.definition.query.is_none())
    };
    let has_role = |service: &Service, roles: &[Role]| {
        service.methods.iter().any(|method| method.role.is_some_and(|role| roles.contains(&role)))
    };
    let mut candidates: Vec<(&String, &Service)> = api
        .services
        .iter()
        .filter(|(name, service)| !is_defined(name) && has_role(service, &[Role::Create, Role::Delete]))
        .collect();
    // A shorter path gets the shorter name.
    candidates.sort_by_key(|(name, _)| words_of(name).len());
    let nouns: Vec<String> = candidates.iter().filter_map(|(name, _)| words_of(name).pop()).collect();

    let mut taken: BTreeSet<String> = cloud.entries.iter().map(Entry::resource_name).collect();
    let mut discovery = Discovery { found: Vec::new(), near_misses: Vec::new() };
    for (service, _) in candidates {
        let words = words_of(service);
        // Google's products share so many nouns that each keeps its own name.
        let is_shared = api.services[service].pattern.is_some()
            || words.last().is_some_and(|noun| nouns.iter().filter(|other| *other == noun).count() > 1);
        let suffixes = (1 + usize::from(is_shared)..words.len())
            .chain([words.len()])
            .map(|count| words[words.len() - count..].join("_"));
        let numbered = (2..).map(|number| format!("{}_{number}", words.join("_")));
        let product = words.first().map_or("", String::as_str);
        let free = suffixes
            .chain(numbered)
            .filter(|name| !taken.contains(name) && name.starts_with(char::is_alphabetic));
        let has = |name| api.services[service].method(name).is_some_and(|it| it.transcoding().is_some());
        let more =
            if has("GetIamPolicy") && has("SetIamPolicy") { "iam: [policy, binding, member]\n" } else { "" };
        let mut drafts = free
            .map(|name| draft(cloud, service, product, &name))
            .map(|it| Draft { definition: it.definition + more, ..it });
        // A definition with a `name` of its own may have the file.
        let is_unused = |draft: &Draft| {
            let paths = cloud
                .entries
                .iter()
                .map(|entry| &entry.file.path)
                .chain(discovery.found.iter().map(|found| &found.path));
            paths.into_iter().all(|path| *path != draft.path)
        };
        let Some(draft) = drafts.find(is_unused) else { continue };
        match try_out(cloud, api, &draft) {
            Err(reason) => discovery.near_misses.push(NearMiss { service: service.clone(), reason }),
            Ok(_) => {
                taken.insert(draft.resource[cloud.name.len() + 1..].to_owned());
                discovery.found.push(draft);
            }
        }
    }
    discovery.found.sort_by(|left, right| left.resource.cmp(&right.resource));
    discovery.near_misses.sort_by(|left, right| left.service.cmp(&right.service));
    discovery
}

/// The words that say what a service keeps, outermost first, without versions and parameters.
fn words_of(service: &str) -> Vec<String> {
    let is_version = |part: &str| {
        part.strip_prefix('v').is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_digit()))
    };
    let is_word = |part: &&str| !part.contains('{') && !is_version(part) && *part != "api";
    let words: Vec<String> = match service.strip_prefix('/') {
        Some(path) => path.split('/').filter(is_word).map(|part| singular(&part.to_snake_case())).collect(),
        None if let Some((group, kind)) = service.split_once('/') => {
            [group.split('.').next().unwrap_or(group), kind].map(ToSnakeCase::to_snake_case).into()
        }
        None => {
            let package = service.split('.').rev().skip(1).find(is_word);
            package
                .into_iter()
                .chain([short_name(service).trim_end_matches("Service")])
                .map(ToSnakeCase::to_snake_case)
                .collect()
        }
    };
    let mut words: Vec<String> =
        words.into_iter().filter(|word| word.is_ascii() && word.starts_with(char::is_alphabetic)).collect();
    words.extend(words.is_empty().then(|| "item".to_owned()));
    words
}

fn draft(cloud: &Cloud, service: &str, product: &str, name: &str) -> Draft {
    let (noun, naming) = match name.strip_prefix(&format!("{product}_")) {
        Some(noun) => (noun, String::new()),
        None => (name, format!("name: {name}\n")),
    };
    Draft {
        resource: format!("{}_{name}", cloud.name),
        service: service.to_owned(),
        path: format!("specs/{}/{product}/{noun}.yaml", cloud.name),
        definition: api_line(service) + &naming,
    }
}

pub(crate) fn api_line(service: &str) -> String {
    format!("api: {}\n", quoted(service))
}

/// Text from a spec, as a YAML scalar.
pub(crate) fn quoted(text: &str) -> String {
    let is_plain = text.starts_with(|first: char| first == '/' || first.is_ascii_alphabetic())
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || "/{}._-".contains(letter));
    if is_plain { text.to_owned() } else { Value::from(text).to_string() }
}

/// The resource that a draft gives, or its first error. A draft is offered only if it resolves as it stands.
pub(crate) fn try_out(cloud: &Cloud, api: &Api, draft: &Draft) -> Result<Resource, String> {
    let mut problems = Problems::default();
    let file = Arc::new(SourceFile { path: draft.path.clone(), text: draft.definition.clone() });
    let resource = definition::parse(&file, &mut problems).and_then(|definition| {
        let mut parts = draft.path.trim_end_matches(".yaml").rsplit('/').map(str::to_owned);
        let (noun, product) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
        resolve_alone(
            cloud,
            api,
            &Entry { product, noun, file, definition, hooks: None, notes: None },
            &mut problems,
        )
    });
    let error = problems.0.into_iter().find(|problem| problem.severity == crate::Severity::Error);
    resource
        .filter(|_| error.is_none())
        .ok_or_else(|| error.map(|problem| problem.message).unwrap_or_default())
}
