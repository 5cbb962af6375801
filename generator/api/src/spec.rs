//! Reads all of a cloud's sources, of whatever format, into one model.

use std::path::Path;

use anyhow::{Result, ensure};
use heck::ToSnakeCase;
use provgen_model::Api;

use crate::protobuf::{self, Settings, Spec};
use crate::{Fetched, openapi};

pub fn read(sources: &[Fetched], settings: &Settings) -> Result<Spec> {
    let documents: Vec<&Path> = sources.iter().filter_map(Fetched::document).collect();
    let mut spec = if documents.len() < sources.len() {
        protobuf::read_cached(sources, settings)?
    } else {
        Spec::default()
    };
    for path in &documents {
        // Only several documents need their names kept apart.
        let stem = path.file_stem().filter(|_| documents.len() > 1).unwrap_or_default();
        merge(&mut spec.api, openapi::read(path, &stem.to_string_lossy().to_snake_case())?, path)?;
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
