//! Infers the resource model from the API model and the definitions. It does no I/O.

mod attribute;
mod change;
mod codec;
mod context;
mod data_source;
mod extra;
mod grants;
mod identity;
mod lifecycle;
mod nodes;
mod provider;
mod query;
mod requests;
mod resource;
mod siblings;
mod timeouts;

use std::collections::BTreeMap;

pub(crate) use attribute::singular;
use provgen_model::{Api, Conventions, Method, Service};
use rayon::prelude::*;

use crate::definition::Name;
use crate::model::{Provider, Query, Resource};
use crate::problem::{Location, SourceFile};
use crate::project::Entry;
use crate::{Cloud, Problems};

/// What every resource of a cloud is resolved against.
#[derive(Clone, Copy)]
struct Ground<'a> {
    api: &'a Api,
    cloud: &'a Cloud,
    conventions: &'a Conventions,
}

/// Gives its best result even with errors among the problems, which then must not be emitted.
pub fn resolve(cloud: &Cloud, api: &Api, problems: &mut Problems) -> Provider {
    let conventions = conventions_of(cloud);
    let ground = Ground { api, cloud, conventions: &conventions };
    let resolved: Vec<Resolved> =
        cloud.entries.par_iter().map(|entry| resolve_entry(ground, entry)).collect();
    let (mut resources, mut queries) = (Vec::new(), Vec::new());
    let mut origins: BTreeMap<String, &str> = BTreeMap::new();
    for (of_entry, entry) in resolved.into_iter().zip(&cloud.entries) {
        problems.0.extend(of_entry.problems.0);
        for name in of_entry
            .resources
            .iter()
            .map(|resource| &resource.name)
            .chain(of_entry.query.iter().map(|query| &query.name))
        {
            if let Some(other) = origins.insert(name.clone(), &entry.file.path) {
                problems.error(&entry.file.at(1, 1), format!("{other} also defines {name}"));
            }
        }
        resources.extend(of_entry.resources);
        queries.extend(of_entry.query);
    }
    resources.sort_by(|left, right| left.name.cmp(&right.name));
    queries.sort_by(|left, right| left.name.cmp(&right.name));
    provider::resolve(ground, resources, queries, problems)
}

/// What would be wrong with one more definition.
pub(crate) fn faults_of(cloud: &Cloud, api: &Api, entry: &Entry) -> Problems {
    resolve_entry(Ground { api, cloud, conventions: &conventions_of(cloud) }, entry).problems
}

fn conventions_of(cloud: &Cloud) -> Conventions {
    cloud.settings.api.as_ref().map(|conventions| conventions.value.clone()).unwrap_or_default()
}

#[derive(Default)]
struct Resolved {
    resources: Vec<Resource>,
    query: Option<Query>,
    problems: Problems,
}

fn resolve_entry(ground: Ground, entry: &Entry) -> Resolved {
    let (definition, mut resolved) = (&entry.definition, Resolved::default());
    let problems = &mut resolved.problems;
    match (
        ground.service(&definition.api.value, &entry.file.of(&definition.api), problems),
        &definition.query,
    ) {
        (None, _) => {}
        (Some(service), Some(method)) => {
            resolved.query = query::resolve(ground, entry, service, method, problems)
        }
        (Some(service), None) => {
            resolved.resources = resource::resolve(ground, entry, service, problems).unwrap_or_default()
        }
    }
    resolved
}

impl<'a> Ground<'a> {
    fn service(&self, name: &str, at: &Location, problems: &mut Problems) -> Option<&'a Service> {
        let found = self.api.services.get(name);
        if found.is_none() {
            problems
                .error(at, format!("the API has no service `{name}`"))
                .suggest(name, self.api.services.keys());
        }
        found
    }

    /// `name` is a full name or, beside a `home` service, may leave out that service or its package.
    fn method(
        &self,
        name: &str,
        home: Option<&str>,
        at: &Location,
        problems: &mut Problems,
    ) -> Option<&'a Method> {
        let (service, method) = match (name.rsplit_once('.'), home) {
            (Some((service, method)), _) => (qualified(service, home), method),
            (None, home) => (home.unwrap_or_default().to_owned(), name),
        };
        let service_found = self.service(&service, at, problems)?;
        let found = service_found.method(method);
        if found.is_none() {
            let known = service_found.methods.iter().map(|method| &method.name);
            problems.error(at, format!("{service} has no method `{method}`")).suggest(method, known);
        }
        found
    }

    /// The full names of the services in a `uses` list.
    fn used_services(
        &self,
        uses: &[Name],
        home: Option<&str>,
        file: &std::sync::Arc<SourceFile>,
        problems: &mut Problems,
    ) -> Vec<String> {
        let existing = uses.iter().filter_map(|name| {
            let full_name = qualified(&name.value, home);
            self.service(&full_name, &file.of(name), problems).map(|_| full_name)
        });
        home.map(str::to_owned).into_iter().chain(existing).collect()
    }
}

fn qualified(service: &str, home: Option<&str>) -> String {
    match home.and_then(|home| home.rsplit_once('.')) {
        Some((package, _)) if !service.contains(['.', '/']) => format!("{package}.{service}"),
        _ => service.to_owned(),
    }
}

/// Whether Terraform, Rust and file systems all take the name as it is.
fn is_identifier(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.chars().all(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '_')
}

const IDENTIFIER_RULE: &str = "must be lower-case letters, digits and underscores, beginning with a letter";
