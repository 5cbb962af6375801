//! Reads packages that follow Google's API design rules, to be called over HTTP in protobuf's JSON form.
//!
//! The result looks like an OpenAPI document's: a service for each kind of object, and requests that have a
//! field for each variable of the path and each member of the object.

mod comments;
mod json_form;
mod kinds;
mod requests;
mod route;
mod services;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use heck::ToSnakeCase;
use provgen_model::Api;
use rayon::prelude::*;

use super::{Settings, folder};
use crate::Fetched;
use crate::cache::{self, Cache, sha256};
use crate::source::is_plain_name;

pub(super) fn read(sources: &[Fetched], settings: &Settings) -> Result<Api> {
    let roots: Vec<&Path> = sources.iter().filter_map(Fetched::folder).collect();
    let contents = roots.iter().map(|root| fingerprint(root)).collect::<Result<Vec<_>>>()?;
    if let Some(name) = settings.iam_mixin.iter().find(|name| !settings.rest.contains_key(*name)) {
        anyhow::bail!("`iam_mixin` names `{name}`, which is not under `rest`");
    }
    let read = |(namespace, package): (&String, &String)| {
        let has_mixin = settings.iam_mixin.contains(namespace);
        let Settings { options, constraints_in_comments, .. } = settings;
        let inputs =
            format!("{contents:?} {namespace} {package} {has_mixin} {options:?} {constraints_in_comments}");
        cache::model(&inputs, || read_package(&roots, namespace, package, settings))
            .with_context(|| format!("cannot read the package `{namespace}`"))
    };
    let mut all = Api::default();
    for api in settings.rest.par_iter().map(read).collect::<Vec<_>>() {
        let api = api?;
        all.messages.extend(api.messages);
        all.enums.extend(api.enums);
        all.services.extend(api.services);
        all.about.notes.extend(api.about.notes);
    }
    Ok(all)
}

/// A package in the cache is known by its path.
fn fingerprint(root: &Path) -> Result<String> {
    if Cache::open("packages")?.holds(root) {
        return Ok(root.display().to_string());
    }
    let of_file = |name: &String| Ok(format!("{name} {}", sha256(&std::fs::read(root.join(name))?)));
    let files =
        folder::names_in(root, "", usize::MAX)?.par_iter().map(of_file).collect::<Result<String>>()?;
    Ok(sha256(files.as_bytes()))
}

fn read_package(roots: &[&Path], namespace: &str, package: &str, settings: &Settings) -> Result<Api> {
    ensure!(
        namespace.starts_with(char::is_alphabetic)
            && namespace.is_ascii()
            && namespace == namespace.to_snake_case(),
        "a namespace must be lower-case letters, digits and underscores, beginning with a letter"
    );
    ensure!(
        package == "." || package.split('/').all(is_plain_name),
        "`{package}` is no folder within a source"
    );
    let package = if package == "." { "" } else { package };
    let mut names = BTreeSet::new();
    for root in roots.iter().filter(|root| root.join(package).is_dir()) {
        names.extend(folder::names_in(root, package, 1)?);
    }
    ensure!(!names.is_empty(), "no source has a .proto file in `{package}`");
    let has_mixin = settings.iam_mixin.iter().any(|name| name == namespace);
    let opened = names.iter().cloned().chain(has_mixin.then(|| services::IAM_FILE.to_owned()));
    let pool = folder::compile_files(roots, opened.collect(), BTreeMap::new())?.descriptor_pool();
    let mut comments = HashMap::new();
    folder::collect_comments(&pool, &mut comments);
    let lowered = super::lower::lower(&pool, &comments, settings)?;
    Ok(services::regroup(json_form::convert(&pool, lowered, &names, namespace), namespace, has_mixin))
}

/// The packages under a folder that have resources and HTTP bindings, each under a namespace.
/// Prereleases count only if there is nothing else.
pub fn packages_in(root: &Path) -> Result<BTreeMap<String, String>> {
    let mut marks: BTreeMap<String, [bool; 2]> = BTreeMap::new();
    for name in folder::names_in(root, "", usize::MAX)? {
        let text = folder::text_of(&root.join(&name))?;
        let [resources, bindings] =
            marks.entry(name.rsplit_once('/').map_or(".", |it| it.0).to_owned()).or_default();
        *resources |= text.contains("(google.api.resource)");
        *bindings |= text.contains("(google.api.http)");
    }
    let mut found: Vec<String> =
        marks.into_iter().filter(|(_, marks)| *marks == [true; 2]).map(|it| it.0).collect();
    let is_prerelease = |folder: &String| {
        folder.split('/').any(|part| is_version(part) && !part[1..].bytes().all(|it| it.is_ascii_digit()))
    };
    if !found.iter().all(is_prerelease) {
        found.retain(|folder| !is_prerelease(folder));
    }
    // Whatever all of them begin with, such as the vendor's name, tells none from another.
    let vendor = found.first().and_then(|first| Some(first.split_once('/')?.0.to_owned()));
    let namespace = |folder: &str, with_version: bool| {
        let is_telling = |part: &&str| *part != "cloud" && (with_version || !is_version(part));
        let mut words: Vec<&str> = folder.split('/').filter(is_telling).collect();
        if words.len() > 1 + usize::from(with_version) && Some(words[0]) == vendor.as_deref() {
            words.remove(0);
        }
        Some(words.join("_").to_snake_case()).filter(|name| !name.is_empty()).unwrap_or("api".to_owned())
    };
    let brief: Vec<String> = found.iter().map(|folder| namespace(folder, false)).collect();
    let mut packages = BTreeMap::new();
    for (folder, name) in found.iter().zip(&brief) {
        let is_shared = brief.iter().filter(|other| *other == name).count() > 1;
        let name = Some(namespace(folder, is_shared)).filter(|name| !packages.contains_key(name));
        packages.insert(name.unwrap_or_else(|| folder.to_snake_case()), folder.clone());
    }
    Ok(packages)
}

fn is_version(segment: &str) -> bool {
    segment.strip_prefix('v').is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_digit()))
}
