//! What an emulator is built from. It has no part of any resource definition.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Api, Conventions};

/// # Emulator
///
/// Settings for the [fake API](emulator.md).
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct EmulatorSettings {
    /// Variables that point the provider at the emulator. `{address}` stands for its host and port.
    pub environment: BTreeMap<String, String>,
    /// The secret that it accepts from the start, as a token, key, password or client secret. With none, it
    /// checks no credentials.
    pub token: Option<String>,
    /// By service, the text fields of one object that exists from the start.
    pub objects: BTreeMap<String, BTreeMap<String, String>>,
    /// Names of lists that it answers in reverse order. `*` at either end matches any text, and `rules.port`
    /// means the `rules` whose items have a `port`.
    pub unordered: Vec<String>,
    /// Names of fields that refer to an object without keeping it from deletion. `*` at either end matches
    /// any text.
    pub loose_references: Vec<String>,
    /// Members of [proto JSON](google-apis.md) that the spec lacks, but that the real server is known to take
    /// and drop. Any other unknown member is refused.
    pub dropped_members: Vec<String>,
    /// The pattern of the real cloud's ids, for the [guard](emulator.md#the-guard-against-a-real-state).
    pub real_ids: Option<String>,
    /// `true` gives its own ids the form of UUIDs.
    pub uuids: bool,
    /// `true` makes a deletion take along the objects that were made under its path.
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
