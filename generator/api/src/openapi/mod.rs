//! Reads OpenAPI 3 and Swagger 2.0 documents, and Kubernetes CRDs. Each dialect is first rewritten as OpenAPI 3.0.

mod about;
mod constraints;
mod crd;
mod crd_methods;
mod files;
mod json;
mod keywords;
mod members;
mod methods;
mod normalise;
mod operations;
mod replies;
mod route;
mod services;
mod shapes;
mod view;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use provgen_model::{Api, Service};

use files::{Files, Node};
use normalise::Normaliser;
use shapes::Shapes;

use crate::Document;

/// Reads the spec that starts at `entry`, whose references may name any of the `sources`. Unless `namespace` is
/// empty, it begins the name of every message and enum, and the name of a service is its whole path.
pub fn read(entry: &Path, namespace: &str, sources: &[&Document]) -> Result<Api> {
    lower(entry, namespace, sources).with_context(|| format!("cannot read {}", entry.display()))
}

fn lower(entry: &Path, namespace: &str, sources: &[&Document]) -> Result<Api> {
    let (files, root) = Files::open(entry, sources)?;
    if crd::is_among(&root) {
        let prefix = sources.iter().find(|source| source.path == entry).map_or("", |source| &source.prefix);
        return crd::read(Normaliser::new(files, &root, false)?, &root, namespace, prefix);
    }
    let is_swagger = is_swagger(&root)?;
    let mut normaliser = Normaliser::new(files, &root, is_swagger)?;
    let (mut about, base_path) = about::read(&mut normaliser.files, &root, &mut normaliser.notes)?;
    let operations = operations::read(&mut normaliser, &root)?;
    let (schemas, notes) = normaliser.finish()?;

    let mut shapes = Shapes::new(&schemas, namespace, notes);
    let callable: Vec<_> =
        operations.iter().filter(|operation| methods::is_callable(&mut shapes, operation)).collect();
    let calls: Vec<_> = callable.into_iter().map(|operation| replies::call(&mut shapes, operation)).collect();
    let mut api = Api::default();
    for (path, calls) in services::group(calls, &mut shapes.messages) {
        let service = if namespace.is_empty() { path } else { format!("{base_path}{path}") };
        let mut methods = Vec::new();
        for call in calls {
            methods.push(methods::method(&mut shapes, call, &service, &base_path, &methods));
        }
        api.services.insert(
            service,
            Service {
                pattern: None,
                description: String::new(),
                methods,
                document: namespace.to_owned(),
                address: about.address.clone(),
            },
        );
    }
    about.notes = shapes.notes.into_iter().collect();
    Ok(Api { about, messages: shapes.messages, enums: shapes.enums, ..api })
}

/// Tells the dialects apart, and refuses whatever is neither.
fn is_swagger(root: &Node) -> Result<bool> {
    let is_swagger = root.has("swagger");
    let key = if is_swagger { "swagger" } else { "openapi" };
    let version = root.json.get(key).scalar_text().with_context(|| {
        format!(
            "{}: this is no OpenAPI document, as it has no `openapi` or `swagger` version, and no CRD",
            root.place()
        )
    })?;
    let mut numbers = version.split('.');
    let (major, minor) = (numbers.next().unwrap_or_default(), numbers.next().unwrap_or("0"));
    let is_known = if is_swagger { major == "2" } else { major == "3" };
    ensure!(is_known, "{}: version {version} is not supported", root.get(key).place());
    let may_lack_paths = minor != "0" && (root.has("components") || root.has("webhooks"));
    ensure!(
        root.has("paths") || may_lack_paths,
        "{}: there are no `paths`; is the file cut short?",
        root.place()
    );
    Ok(is_swagger)
}

/// The name itself if it is free, or else with the first number that makes it so.
fn unique(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut candidate = name.to_owned();
    let mut number = 1;
    while is_taken(&candidate) {
        number += 1;
        candidate = format!("{name}{number}");
    }
    candidate
}
