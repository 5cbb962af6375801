//! `cloud.yaml`: what holds for a whole cloud.

use indexmap::IndexMap;
use provgen_api::{Source, protobuf};
use provgen_model::{Conventions, EmulatorSettings};
use serde::Deserialize;
use serde_saphyr::Spanned;

use super::{Arrivals, Fields, Literal, Name, TimeoutSettings, TypeName, WaitSettings};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CloudFile {
    pub title: String,
    pub version: Name,
    /// The provider's registry address, as `namespace/name`.
    pub address: Name,
    /// The address of the provider that this one stands in for.
    pub official: Option<Name>,
    /// The site that links beginning with `/` in the spec's comments belong to.
    pub docs_site: Option<String>,
    pub sources: IndexMap<Name, Source>,
    pub protobuf: Option<Spanned<protobuf::Settings>>,
    pub api: Option<Spanned<Conventions>>,
    pub arguments: IndexMap<Name, ArgumentSettings>,
    /// Services that `provider.rs` calls.
    #[serde(default)]
    pub uses: Vec<Name>,
    #[serde(default)]
    pub habits: Habits,
    #[serde(default)]
    pub arrivals: Arrivals,

    pub emulator: Option<Spanned<EmulatorSettings>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArgumentSettings {
    pub description: String,
    #[serde(rename = "type", default)]
    pub ty: TypeName,
    pub variable: Option<String>,
    pub default: Option<Literal>,
    #[serde(default)]
    pub sensitive: bool,
    /// Marks an argument that only says where objects go.
    #[serde(default)]
    pub scope: bool,
    pub excludes: Option<Name>,
    pub pattern: Option<Name>,
}

/// What a definition gets unless it says otherwise.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Habits {
    pub blocks: Option<bool>,
    pub timeouts: TimeoutSettings,
    pub wait: Option<WaitSettings>,
    /// Names of fields, at any depth, for which omitted means empty.
    pub owned: Vec<String>,
    pub fields: Fields,
    pub extra: Fields,
    pub uses: Vec<Name>,
    pub constants: IndexMap<Name, IndexMap<Name, Literal>>,
}

/// An entry of `coverage.yaml`: what the official provider has, and this one lacks.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gap {
    pub reason: String,
    #[serde(default)]
    pub resources: Vec<Name>,
    #[serde(default)]
    pub data_sources: Vec<Name>,
}
