//! `cloud.yaml`: what holds for a whole cloud.

use indexmap::IndexMap;
use provgen_api::{Source, protobuf};
use provgen_model::{Conventions, EmulatorSettings};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Arrivals, Fields, Literal, Name, Spanned, TimeoutSettings, TypeName, WaitSettings};

/// # Cloud
///
/// What holds for a whole cloud. See [cloud.yaml](cloud.md).
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CloudFile {
    /// The cloud's name in the docs.
    pub title: String,
    /// The provider's version, such as `1.2.3`.
    pub version: Name,
    /// The provider's registry address, as `<namespace>/<cloud>`.
    pub address: Name,
    /// The address of the provider that this one stands in for.
    pub official: Option<Name>,
    /// The site for links that begin with `/` in the spec's comments.
    pub docs_site: Option<String>,
    /// Where the specs come from. A source's name is also its file name in a [mirror](commands.md#variables).
    pub sources: IndexMap<Name, Source>,
    /// How the protobuf specs state constraints.
    pub protobuf: Option<Spanned<protobuf::Settings>>,
    /// Further providers from the same definitions, by [channel](cloud.md#channels).
    #[serde(default)]
    pub channels: IndexMap<Name, Channel>,
    /// Conventions that the specs leave unsaid.
    pub api: Option<Spanned<Conventions>>,
    /// The provider block's arguments, by name. The runtime itself acts on [five names](cloud.md#arguments).
    pub arguments: IndexMap<Name, ArgumentSettings>,
    /// Full names of the services that `provider.rs` calls.
    #[serde(default)]
    pub uses: Vec<Name>,
    /// Defaults for every definition.
    #[serde(default)]
    pub habits: Habits,
    /// What becomes of a field that is [new to a released resource](evolution.md). The default is `take`.
    #[serde(default)]
    pub arrivals: Arrivals,
    /// The emulator's settings.
    pub emulator: Option<Spanned<EmulatorSettings>>,
}

/// # Channel
///
/// How one [channel](cloud.md#channels) differs from the cloud's own provider.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Channel {
    /// Packages in place of those under `protobuf.rest`, or beside them.
    #[serde(default)]
    pub rest: IndexMap<String, String>,
}

/// # Provider argument
///
/// An argument of the provider block.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ArgumentSettings {
    /// What the provider's docs say of it.
    pub description: String,
    /// `string` (the default), `integer`, `number`, `bool`, `strings` or `map`.
    #[serde(rename = "type", default)]
    pub ty: TypeName,
    /// An environment variable, used when the argument is omitted or `""`.
    pub variable: Option<String>,
    /// Used when neither the argument nor its variable is set.
    pub default: Option<Literal>,
    /// Marks the value sensitive, and keeps it out of errors.
    #[serde(default)]
    pub sensitive: bool,
    /// The argument only says where objects go, so calls can be made while it is unknown.
    #[serde(default)]
    pub scope: bool,
    /// An argument that cannot be configured with this one.
    pub excludes: Option<Name>,
    /// A regular expression for the whole value, wherever it is set.
    pub pattern: Option<Name>,
}

/// # Habits
///
/// What a definition gets unless it says otherwise. See [habits](cloud.md#habits).
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Habits {
    /// `true` writes messages as blocks, and `false`, the default, as nested attributes.
    pub blocks: Option<bool>,
    /// `true` leaves a repeated block its field's plural name.
    pub plural_blocks: Option<bool>,
    /// The time limits, and how users write them.
    pub timeouts: TimeoutSettings,
    /// A status to [wait on](openapi.md#waiting), for the resources that have its attribute.
    pub wait: Option<WaitSettings>,
    /// Field names, at any depth, that are [owned](behaviour.md#omitted-arguments) where they can be. `*` at
    /// either end matches any text. The cloud's and the product's lists add up.
    pub owned: Vec<String>,
    /// As in a definition, merged key by key. A resource without that path is passed over.
    pub fields: Fields,
    /// As in a definition, merged key by key. A definition takes one away with `omit: true`.
    pub extra: Fields,
    /// Other services, and HTTP methods, that the hooks call.
    pub uses: Vec<Name>,
    /// Fields for every request of a method: `Get: { view: FULL }`.
    pub constants: IndexMap<Name, IndexMap<Name, Literal>>,
}

/// # Coverage gap
///
/// What the official provider has, and this one lacks. See [coverage](cloud.md#coverage).
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Gap {
    /// Why these are missing.
    pub reason: String,
    /// Official resources, without the cloud's prefix.
    #[serde(default)]
    pub resources: Vec<Name>,
    /// Official data sources, without the cloud's prefix.
    #[serde(default)]
    pub data_sources: Vec<Name>,
}
