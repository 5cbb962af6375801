//! `<product>/<resource>.yaml`: what the spec cannot say of one resource.

use indexmap::IndexMap;
use provgen_core::Syntax;
use serde::Deserialize;
use serde_saphyr::Spanned;

use super::{Deprecation, Fields, Literal, Name, Names, Upgrade};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Definition {
    pub api: Name,
    /// The name after the cloud's prefix, if not `<product>_<resource>`.
    pub name: Option<Name>,
    /// Makes this the definition of a data source alone, which gives what the named method answers.
    pub query: Option<Name>,
    /// Makes the query give the one listed item that has these arguments.
    #[serde(default)]
    pub one_by: Vec<Name>,
    /// Methods in place of those that the service's paths and names suggest.
    pub get: Option<Name>,
    pub list: Option<Name>,
    pub create: Option<Name>,
    pub update: Option<Name>,
    pub delete: Option<Name>,
    /// The request fields that pick an object, if not those of Get.
    pub id: Option<Vec<Name>>,
    #[serde(default)]
    pub denied_means_gone: bool,
    pub id_separator: Option<Name>,
    /// In place of the cloud's `short_ids`.
    pub short_id: Option<bool>,
    /// Attributes whose change gives the object a new id.
    #[serde(default)]
    pub id_follows: Vec<Name>,
    /// Makes the resource one item of this list in the service's objects.
    pub item_of: Option<Name>,
    pub around_update: Option<AroundSettings>,
    /// The attribute whose value writes take turns on.
    pub lock: Option<Name>,
    /// Parts of the errors after which a call is repeated until the timeout.
    #[serde(default)]
    pub retry_on: Vec<String>,
    /// The flag that keeps the object from being deleted.
    pub protected_by: Option<Name>,
    /// Another definition in the same folder, whose hooks this one shares.
    pub hooks: Option<Name>,
    pub sends: Option<Sends>,
    pub wait: Option<WaitSettings>,
    pub description: Option<String>,
    pub blocks: Option<bool>,
    /// An output that repeats `id`, and the data source's argument for it.
    pub id_alias: Option<Name>,
    #[serde(default)]
    pub iam: Vec<Spanned<GrantKind>>,
    #[serde(default)]
    pub timeouts: TimeoutSettings,
    /// Fields that every request of a method carries.
    #[serde(default)]
    pub constants: IndexMap<Name, IndexMap<Name, Literal>>,
    /// Other services and methods that the hooks call.
    #[serde(default)]
    pub uses: Vec<Name>,
    #[serde(default)]
    pub fields: Fields,
    /// Attributes that no field of the API stands behind.
    #[serde(default)]
    pub extra: Fields,
    pub data_source: Option<bool>,
    /// The data source's argument for the object's own id.
    pub lookup_id: Option<Name>,
    /// More ways for the data source to find an object, by the argument that selects each.
    #[serde(default)]
    pub find_by: IndexMap<Name, FinderSettings>,
    pub deprecated: Option<Deprecation>,
    pub renamed_from: Option<Names>,
    pub moved_from: Option<Names>,
    #[serde(default)]
    pub upgrades: Vec<Upgrade>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GrantKind {
    Member,
    Binding,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TimeoutSettings {
    pub all: Option<Name>,
    pub create: Option<Name>,
    pub read: Option<Name>,
    pub update: Option<Name>,
    pub delete: Option<Name>,
    pub syntax: Option<Syntax>,
    /// Whether `timeouts` also takes `default`, for the stages that it leaves out.
    pub with_default: Option<bool>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FinderSettings {
    /// With none, the object is found in the list.
    pub method: Option<Name>,
    /// Values for the request's other fields, where the configuration gives none.
    #[serde(default)]
    pub defaults: IndexMap<Name, String>,
}

/// What an update over HTTP sends, where its verb misleads.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sends {
    All,
    Changed,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WaitSettings {
    /// The attribute that holds the status.
    pub on: Name,
    pub pending: Vec<String>,
    #[serde(default)]
    pub failed: Vec<String>,
    #[serde(default)]
    pub gone: Vec<String>,
    #[serde(default)]
    pub doubtful: Vec<String>,
    /// The attribute that says why.
    pub message: Option<Name>,
}

/// Calls before and after an update that changes certain attributes: stop, change, start.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AroundSettings {
    pub of: Vec<Name>,
    pub before: Name,
    pub after: Name,
    /// An attribute, and the value with which the object needs neither call.
    pub unless: Option<(Name, String)>,
    pub allowed_by: Option<Name>,
}
