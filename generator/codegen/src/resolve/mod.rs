//! Infers the resource model from the API model and the definitions. It does no I/O.

mod arrivals;
mod attribute;
mod change;
mod codec;
mod context;
mod data_source;
mod ephemeral;
mod extra;
mod gaps;
mod grants;
mod hints;
mod history;
mod identity;
mod joins;
mod labels;
mod lifecycle;
mod listing;
mod locality;
mod manners;
mod methods;
mod names;
mod nodes;
mod policies;
mod provider;
mod query;
mod requests;
mod resource;
mod samples;
mod siblings;
mod timeouts;
mod twins;
mod variants;

use std::collections::BTreeMap;

pub(crate) use provgen_model::singular;
use provgen_model::{Api, Conventions, Method, Service};
use rayon::prelude::*;

use self::locality::Home;
use crate::definition::Name;
use crate::model::MethodName;
use crate::model::{History, Provider, Query, Resource};
use crate::problem::{Location, SourceFile};
use crate::project::Entry;
use crate::schema::{Schema, mark_unmigrated};
use crate::{Cloud, Problems};

/// What users have had so far.
#[derive(Clone, Copy, Default)]
pub struct Released<'a> {
    pub lock: Option<&'a Schema>,
    /// Whether to take the new fields that the cloud would hold.
    pub accepts_arrivals: bool,
}

/// What every resource of a cloud is resolved against.
#[derive(Clone, Copy)]
struct Ground<'a> {
    api: &'a Api,
    cloud: &'a Cloud,
    conventions: &'a Conventions,
    homes: &'a [Home<'a>],
    released: Released<'a>,
}

/// Gives its best result even with errors among the problems, which then must not be emitted.
pub fn resolve(cloud: &Cloud, api: &Api, released: Released, problems: &mut Problems) -> Provider {
    let conventions = conventions_of(cloud);
    let ground = Ground {
        api,
        cloud,
        conventions: &conventions,
        homes: &locality::homes(api, &conventions),
        released,
    };
    let resolved: Vec<Resolved> =
        cloud.entries.par_iter().map(|entry| resolve_entry(ground, entry)).collect();
    let (mut resources, mut queries) = (Vec::new(), Vec::new());
    let mut origins: BTreeMap<String, &str> = BTreeMap::new();
    for (of_entry, entry) in resolved.into_iter().zip(&cloud.entries) {
        problems.0.extend(of_entry.problems.0);
        let all_names =
            |name: &String, history: &History| [&[name.clone()][..], &history.former_names].concat();
        let looked_up = of_entry
            .resources
            .iter()
            .filter(|resource| resource.data_source.is_some())
            .map(|it| all_names(&it.name, &it.history));
        let data_sources = looked_up
            .chain(of_entry.query.iter().map(|it| all_names(&it.name, &it.history)))
            .flatten()
            .map(|name| format!("data.{name}"));
        let names =
            of_entry.resources.iter().flat_map(|it| all_names(&it.name, &it.history)).chain(data_sources);
        let clashes: Vec<_> =
            names.filter_map(|name| Some((origins.insert(name.clone(), &entry.file.path)?, name))).collect();
        if let Some((other, name)) = clashes.first() {
            problems.error(&entry.file.at(1, 1), format!("{other} also defines {name}"));
        }
        resources.extend(of_entry.resources);
        queries.extend(of_entry.query);
    }
    resources.sort_by(|left, right| left.name.cmp(&right.name));
    queries.sort_by(|left, right| left.name.cmp(&right.name));
    let mut provider = provider::resolve(ground, resources, queries, problems);
    provider.schema = Schema::of(&provider);
    if !problems.has_errors() {
        samples::check(cloud, &provider, problems);
    }
    // An error would make false changes of the attributes that it spoils.
    if let Some(lock) = released.lock.filter(|_| !problems.has_errors()) {
        for resource in &provider.resources {
            let entries = cloud.entries.iter().filter(|entry| entry.file.path == resource.origin);
            entries.for_each(|entry| {
                mark_unmigrated(lock, &mut provider.schema, resource, &entry.file.at(1, 1), problems)
            });
        }
    }
    provider
}

/// What one more definition would give.
pub(crate) fn resolve_alone(
    cloud: &Cloud,
    api: &Api,
    entry: &Entry,
    problems: &mut Problems,
) -> Option<Resource> {
    let resolved = resolve_entry(
        Ground { api, cloud, conventions: &conventions_of(cloud), homes: &[], released: Released::default() },
        entry,
    );
    problems.0.extend(resolved.problems.0);
    resolved.resources.into_iter().next()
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
    let service = match definition.is_hand_written() {
        true => Some(&methods::NO_SERVICE),
        false => ground.service(&definition.api.value, &entry.file.of(&definition.api), problems),
    };
    match (service, &definition.query) {
        (None, _) => {}
        (Some(service), Some(method)) => {
            resolved.query = query::resolve(ground, entry, service, method, problems);
            if let Some((notes, query)) = entry.notes.as_ref().zip(resolved.query.as_mut()) {
                notes.describe(&mut query.description, &mut query.attributes, problems);
            }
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

    /// `name` is a full name or, beside a `home` service, may leave out that service, its package or its document.
    fn method(
        &self,
        name: &str,
        home: Option<&str>,
        at: &Location,
        problems: &mut Problems,
    ) -> Option<&'a Method> {
        let home_service = home.and_then(|home| self.api.services.get(home));
        let (service, own_name) = match name.rsplit_once('.') {
            Some((service, method)) => (qualified(service, home), method),
            None => (home.unwrap_or_default().to_owned(), name),
        };
        let document =
            if own_name == name { home_service.map_or("", |home| &home.document) } else { &service };
        let is_over_http = self
            .api
            .services
            .get(&service)
            .is_none_or(|service| service.methods.iter().any(|method| method.http.is_some()));
        let in_document: Vec<&Method> = self.api.methods_in(document).filter(|_| is_over_http).collect();
        let in_service = match in_document.is_empty() {
            true => self.service(&service, at, problems),
            false => self.api.services.get(&service),
        };
        let known =
            || in_service.iter().flat_map(|service| &service.methods).chain(in_document.iter().copied());
        let found = known().find(|method| method.name == own_name);
        if found.is_none() && (in_service.is_some() || !in_document.is_empty()) {
            problems
                .error(at, format!("{service} has no method `{own_name}`"))
                .suggest(own_name, known().map(|method| &method.name));
        }
        found
    }

    /// The methods of the `home` service, and of the services and HTTP methods in a `uses` list.
    fn used_methods(
        &self,
        uses: &[Name],
        home: Option<&str>,
        file: &std::sync::Arc<SourceFile>,
        problems: &mut Problems,
    ) -> Vec<MethodName> {
        let home_service = home.and_then(|home| self.api.services.get(home));
        let mut methods: Vec<&Method> = home_service.iter().flat_map(|service| &service.methods).collect();
        for name in uses {
            let document = name
                .value
                .rsplit_once('.')
                .map_or(home_service.map_or("", |home| &home.document), |(document, _)| document);
            let service = qualified(&name.value, home);
            match self.api.services.contains_key(&service) || self.api.methods_in(document).next().is_none() {
                true => methods.extend(
                    self.service(&service, &file.of(name), problems)
                        .iter()
                        .flat_map(|service| &service.methods),
                ),
                false => methods.extend(self.method(&name.value, home, &file.of(name), problems)),
            }
        }
        methods.into_iter().map(Method::full_name).collect()
    }
}

fn qualified(service: &str, home: Option<&str>) -> String {
    match home.and_then(|home| home.rsplit_once('.')) {
        Some((package, _)) if !service.contains(['.', '/']) && !package.starts_with('/') => {
            format!("{package}.{service}")
        }
        _ => service.to_owned(),
    }
}

/// Whether Terraform, Rust and file systems all take the name as it is.
pub(crate) fn is_identifier(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.chars().all(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '_')
}

const IDENTIFIER_RULE: &str = "must be lower-case letters, digits and underscores, beginning with a letter";
