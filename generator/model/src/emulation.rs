//! What an emulator is built from. It has no part of any resource definition.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Api, Conventions};

/// The `emulator` section of `cloud.yaml`. Lists of field names may use `*` at either end.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EmulatorSettings {
    /// Points a provider at the emulator, whose host and port stand in for `{address}`.
    pub environment: BTreeMap<String, String>,
    /// The bearer token that the emulator accepts from the start.
    pub token: Option<String>,
    /// The text fields of one object, for each service that starts with one.
    pub objects: BTreeMap<String, BTreeMap<String, String>>,
    /// Lists that the server answers in an order of its own.
    pub unordered: Vec<String>,
    /// Fields that name another object without keeping it from being deleted.
    pub loose_references: Vec<String>,
    /// The pattern of the real cloud's ids. The emulator never reports one as deleted.
    pub real_ids: Option<String>,
    /// Whether its own ids have the form of UUIDs.
    pub uuids: bool,
    /// Whether deleting an object deletes those that were made under its path.
    pub cascades: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Emulation {
    pub cloud: String,
    /// Registry addresses, as `namespace/name`, that a sandbox points at the local provider.
    pub addresses: Vec<String>,
    /// Every variable that the provider reads, so that a sandbox can clear them.
    pub variables: Vec<String>,
    pub settings: EmulatorSettings,
    pub conventions: Conventions,
    pub api: Api,
    /// An encoded `FileDescriptorSet`.
    pub descriptors: Vec<u8>,
}

/// Whether any pattern matches the name, where `*` at either end stands for any text.
pub fn matches_any(patterns: &[impl AsRef<str>], name: &str) -> bool {
    patterns.iter().map(AsRef::as_ref).any(|pattern| {
        match (pattern.strip_prefix('*'), pattern.strip_suffix('*')) {
            (Some(_), Some(_)) => name.contains(pattern.trim_matches('*')),
            (Some(ending), None) => name.ends_with(ending),
            (None, Some(beginning)) => name.starts_with(beginning),
            (None, None) => name == pattern,
        }
    })
}
