//! Reads all of a cloud's sources, of whatever format, into one model.

use std::path::Path;

use anyhow::{Result, ensure};
use heck::ToSnakeCase;
use provgen_model::Api;
use rayon::prelude::*;

use crate::protobuf::{self, Settings, Spec};
use crate::{Document, Fetched, cache, openapi};

pub fn read(sources: &[Fetched], settings: &Settings) -> Result<Spec> {
    let all: Vec<&Document> = sources.iter().filter_map(Fetched::document).collect();
    let mut spec =
        if all.len() < sources.len() { protobuf::read_cached(sources, settings)? } else { Spec::default() };
    let documents: Vec<&Document> = all.iter().copied().filter(|document| !document.is_library).collect();
    let read = |document: &&Document| {
        // Only several documents need their names kept apart.
        let stem = document.path.file_stem().filter(|_| documents.len() > 1).unwrap_or_default();
        let namespace = document.namespace.clone().unwrap_or_else(|| stem.to_string_lossy().to_snake_case());
        let read = || openapi::read(&document.path, &namespace, &all);
        match all.iter().all(|input| input.is_pinned) {
            true => cache::model(&format!("{document:?} {namespace} {all:?}"), read),
            false => read(),
        }
    };
    for (api, document) in documents.par_iter().map(read).collect::<Vec<_>>().into_iter().zip(&documents) {
        merge(&mut spec.api, api?, &document.path)?;
    }
    Ok(spec)
}

fn merge(all: &mut Api, api: Api, path: &Path) -> Result<()> {
    let clash = api.services.keys().find(|name| all.services.contains_key(*name));
    let clash = clash.or(api.messages.keys().find(|name| all.messages.contains_key(*name)));
    ensure!(
        clash.is_none(),
        "{}: another source also has {}",
        path.display(),
        clash.map_or("", String::as_str)
    );
    all.messages.extend(api.messages);
    all.enums.extend(api.enums);
    all.services.extend(api.services);
    let notes = [std::mem::take(&mut all.about.notes), api.about.notes.clone()].concat();
    if all.about.title.is_empty() {
        all.about = api.about;
    }
    all.about.notes = notes;
    Ok(())
}
