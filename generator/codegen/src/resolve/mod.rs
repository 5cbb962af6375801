//! Infers the resource model from the API model and the definitions. It does no I/O.

mod attribute;
mod change;
mod codec;
mod context;
mod data_source;
mod extra;
mod grants;
mod nodes;
mod provider;
mod resource;
mod siblings;
mod timeouts;

use provgen_model::{Api, Conventions, Method, Service};
use rayon::prelude::*;

use crate::definition::Name;
use crate::model::{Provider, Resource};
use crate::problem::{Location, SourceFile};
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
    let conventions =
        cloud.settings.api.as_ref().map(|conventions| conventions.value.clone()).unwrap_or_default();
    let ground = Ground { api, cloud, conventions: &conventions };
    let resolved: Vec<(Vec<Resource>, Problems)> = (cloud.entries.par_iter())
        .map(|entry| {
            let mut found = Problems::default();
            (resource::resolve(ground, entry, &mut found).unwrap_or_default(), found)
        })
        .collect();
    let mut resources: Vec<Resource> = Vec::new();
    for ((of_entry, found), entry) in resolved.into_iter().zip(&cloud.entries) {
        problems.0.extend(found.0);
        for resource in of_entry {
            match resources.iter().find(|other| other.name == resource.name) {
                Some(other) => drop(
                    problems
                        .error(&entry.file.at(1, 1), format!("{} also defines {}", other.origin, other.name)),
                ),
                None => resources.push(resource),
            }
        }
    }
    resources.sort_by(|left, right| left.name.cmp(&right.name));
    provider::resolve(ground, resources, problems)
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
        Some((package, _)) if !service.contains('.') => format!("{package}.{service}"),
        _ => service.to_owned(),
    }
}

/// Whether Terraform, Rust and file systems all take the name as it is.
fn is_identifier(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.chars().all(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '_')
}

const IDENTIFIER_RULE: &str = "must be lower-case letters, digits and underscores, beginning with a letter";
