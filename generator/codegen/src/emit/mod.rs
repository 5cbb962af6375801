//! Turns the resource model into files, in memory. Equal input gives equal bytes.

mod cases;
mod coverage;
mod docs;
mod emulation;
mod hcl;
mod long_pages;
mod rust;
mod upgrading;

use std::collections::BTreeMap;

use anyhow::Result;
pub use hcl::whole_configuration;

use provgen_api::protobuf::Spec;

use crate::model::Provider;

pub const LOCK_FILE: &str = "schema.lock";

/// Contents by path, from the cloud's folder under `generated/`.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn emit(provider: &Provider, spec: Spec) -> Result<Files> {
    // The emulator's data is made of the spec itself, which leaves its memory free for the rest.
    let (code, lock) = rayon::join(|| rust::emit(provider, &spec), || provider.schema.to_string());
    let (emulation, (docs, cases)) =
        rayon::join(|| emulation::encode(provider, spec), || (docs::emit(provider), cases::emit(provider)));
    let mut files = code?;
    files.extend(docs?);
    files.extend(
        provider.guides.iter().map(|(name, text)| (format!("docs/guides/{name}"), text.clone().into_bytes())),
    );
    files.insert("tests/scenarios.json".to_owned(), serde_json::to_vec_pretty(&provider.scenarios)?);
    files.extend(coverage::page(provider).map(|page| (coverage::PATH.to_owned(), page.into_bytes())));
    files.extend(upgrading::pages(provider));
    long_pages::split(&mut files);
    files.insert("src/emulator/api.bin".to_owned(), emulation?);
    files.insert("tests/cases.json".to_owned(), cases?.into_bytes());
    files.insert(LOCK_FILE.to_owned(), lock.into_bytes());
    Ok(files)
}
