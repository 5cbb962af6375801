//! `<product>/<resource>.yaml`: what the spec cannot say of one resource.

use indexmap::IndexMap;
use provgen_core::Syntax;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Deprecation, Fields, Literal, Name, Names, Spanned, Upgrade};

/// # Definition
///
/// What the spec cannot say of one resource. See [definitions](definitions.md).
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Definition {
    /// The service's full name, or [its path](openapi.md#services). With `none`, the resource is
    /// [written by hand](definitions.md#written-by-hand).
    pub api: Name,
    /// The name after the cloud's prefix, in place of `<product>_<resource>`.
    pub name: Option<Name>,
    /// A reading method, or `hook`. Makes this the definition of
    /// [a data source alone](definitions.md#queries), which gives what the method answers.
    pub query: Option<Name>,
    /// Makes a query give the one listed item that has exactly these attributes, which become arguments too.
    /// `alias in aliases` makes an argument that a list must hold.
    #[serde(default)]
    pub one_by: Vec<Name>,
    /// [Another method](definitions.md#choosing-methods) than the inferred Get. With `none`, the object is
    /// found in the list.
    pub get: Option<Name>,
    /// [Another method](definitions.md#choosing-methods) than the inferred List, or `none`.
    pub list: Option<Name>,
    /// [Another method](definitions.md#choosing-methods) than the inferred Create, or `none` or `hook`.
    pub create: Option<Name>,
    /// [Another method](definitions.md#choosing-methods) than the inferred Update, or `none` or `hook`.
    pub update: Option<Name>,
    /// [Another method](definitions.md#choosing-methods) than the inferred Delete, or `none`, `hook`,
    /// `reset` or `leave`.
    pub delete: Option<Name>,
    /// The fields that pick an object, parents first, where those of Get do not.
    pub id: Option<Vec<Name>>,
    /// Methods that take one change to a call. Each updates the top-level fields whose names end those of its
    /// request's, as `desiredAddonsConfig` does `addonsConfig`.
    #[serde(default)]
    pub updates_by: Vec<Name>,
    /// The only [channel](cloud.md#channels) that has the resource.
    pub channel: Option<Name>,
    /// `true` if the API answers 403 for an object that does not exist.
    #[serde(default)]
    pub denied_means_gone: bool,
    /// `/`, `:` or `,`: what joins the parts of the id.
    pub id_separator: Option<Name>,
    /// In place of the cloud's [`short_ids`](#api-conventions).
    pub short_id: Option<bool>,
    /// Attributes whose change gives the object a new id, which the `update` hook reports by `reclaim`.
    #[serde(default)]
    pub id_follows: Vec<Name>,
    /// A list in the object that Get gives. Makes the resource
    /// [one item of it](definitions.md#an-item-of-a-list).
    pub item_of: Option<Name>,
    /// Calls before and after an update, such as stop and start.
    pub around_update: Option<AroundSettings>,
    /// An attribute. Writes of all resources that lock one value take turns.
    pub lock: Option<Name>,
    /// Parts of the errors, in any case, after which a call is repeated until the timeout.
    #[serde(default)]
    pub retry_on: Vec<String>,
    /// A bool attribute. While it is true, a delete fails before any call.
    pub protected_by: Option<Name>,
    /// For a Kubernetes object, the [conditions](kubernetes.md#waiting) that a create or an update waits for.
    #[serde(default)]
    pub conditions: Vec<ConditionSettings>,
    /// Another definition in the same folder, whose hooks this one shares.
    pub hooks: Option<Name>,
    /// What an [update over HTTP](openapi.md#updates) sends, where its verb misleads.
    pub sends: Option<Sends>,
    /// A status to [wait on](openapi.md#waiting).
    pub wait: Option<WaitSettings>,
    /// Replaces the spec's description.
    pub description: Option<String>,
    /// `false` says on its page that the official provider has no such resource.
    pub official: Option<bool>,
    /// `true` writes messages as blocks, `false` as nested attributes. The default is the habit, or else
    /// `false`.
    pub blocks: Option<bool>,
    /// An output that repeats `id`. It is also the data source's argument for the id.
    pub id_alias: Option<Name>,
    /// Adds resources that grant roles. Unless the kind has an [IAM policy](google-apis.md#iam), it needs
    /// `api.grants` and the [grant hooks](hooks.md#provider-hooks).
    #[serde(default)]
    pub iam: Vec<Spanned<GrantKind>>,
    /// The argument by which the resources of an IAM policy name their object. The default is its noun.
    pub iam_target: Option<Name>,
    /// The time limits, and how users write them.
    #[serde(default)]
    pub timeouts: TimeoutSettings,
    /// Fields for every request of a method: `Get: { view: FULL }`.
    #[serde(default)]
    pub constants: IndexMap<Name, IndexMap<Name, Literal>>,
    /// Other services, and HTTP methods, that the hooks call.
    #[serde(default)]
    pub uses: Vec<Name>,
    /// Settings for the API's fields, by [dotted path](definitions.md#keys-under-fields).
    #[serde(default)]
    pub fields: Fields,
    /// [Attributes that no field stands behind](definitions.md#keys-under-extra), by dotted path.
    #[serde(default)]
    pub extra: Fields,
    /// `false` leaves out the data source. A query is then only an ephemeral resource, and its method may
    /// change something.
    pub data_source: Option<bool>,
    /// Whether the data source or the query is an [ephemeral resource](terraform.md#ephemeral-resources) too.
    /// By default it is one if it gives a secret.
    pub ephemeral: Option<bool>,
    /// `false` leaves out the [list resource](terraform.md#list-resources), where the list gives other objects or
    /// other ids than this resource's.
    pub list_resource: Option<bool>,
    /// Renames the data source's argument for the id.
    pub lookup_id: Option<Name>,
    /// More lookups for the data source, each under the request field that it searches by:
    /// `family: { method: GetLatestByFamily, defaults: { folder_id: standard-images } }`. `email: {}` finds
    /// the object in the list, by that attribute.
    #[serde(default)]
    pub find_by: IndexMap<Name, FinderSettings>,
    /// `true`, or a message that says what to do instead, [deprecates](evolution.md) the resource. `false`
    /// overrides the spec's mark.
    pub deprecated: Option<Deprecation>,
    /// The resource's [former names](evolution.md), without the cloud's prefix. Each still works, with a
    /// warning.
    pub renamed_from: Option<Names>,
    /// Other resources, without the cloud's prefix, whose state a [`moved` block](evolution.md) may bring to
    /// this one. Not for a query.
    pub moved_from: Option<Names>,
    /// Steps that [convert stored state](evolution.md), oldest first. Each raises the schema version by one.
    /// Not for a query.
    #[serde(default)]
    pub upgrades: Vec<Upgrade>,
}

/// # Grant kind
///
/// A resource that grants roles on an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GrantKind {
    /// Adds `_iam_member`, which grants a role to one member.
    Member,
    /// Adds `_iam_binding`, which sets all the members of a role.
    Binding,
    /// Adds `_iam_policy`, which sets a whole IAM policy.
    Policy,
}

/// # Timeouts
///
/// Each limit is a duration, such as `10m`. The default is the habit, or else 30m.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TimeoutSettings {
    /// The limit of each step that has none of its own.
    pub all: Option<Name>,
    /// The limit for creating.
    pub create: Option<Name>,
    /// The limit for reading.
    pub read: Option<Name>,
    /// The limit for updating.
    pub update: Option<Name>,
    /// The limit for deleting.
    pub delete: Option<Name>,
    /// How users write `timeouts`: `single_block` or `nested`. Otherwise it follows `blocks`.
    pub syntax: Option<Syntax>,
    /// `true` lets users write `default` too, for the steps that they leave out.
    pub with_default: Option<bool>,
}

/// # Lookup
///
/// A way for the data source to find an object.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FinderSettings {
    /// A method that requires only text, and replies as Get does. With none, the object is found in the list.
    pub method: Option<Name>,
    /// Values for the request's other fields, where the configuration gives none.
    #[serde(default)]
    pub defaults: IndexMap<Name, String>,
}

/// # What an update sends
///
/// For an [update over HTTP](openapi.md#updates) whose verb misleads.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Sends {
    /// The whole object, as for a PUT.
    All,
    /// Only what changed, as for a PATCH.
    Changed,
}

/// # Wait
///
/// A status on the object, which the provider [waits on](openapi.md#waiting).
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WaitSettings {
    /// The text or enum attribute that holds the status.
    pub on: Name,
    /// The values during which the provider keeps waiting.
    pub pending: Vec<String>,
    /// The values that are an error.
    #[serde(default)]
    pub failed: Vec<String>,
    /// The values that mean that the object is deleted.
    #[serde(default)]
    pub gone: Vec<String>,
    /// The values that give a warning.
    #[serde(default)]
    pub doubtful: Vec<String>,
    /// The attribute that says why the object has its status.
    pub message: Option<Name>,
}

/// # Condition
///
/// What must be true in a Kubernetes object's `status.conditions`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ConditionSettings {
    /// The types of the conditions, of which one is enough.
    pub any_of: Vec<String>,
    /// An argument without which this is not awaited.
    pub if_set: Option<Name>,
}

/// # Around an update
///
/// [Calls before and after an update](definitions.md#calls-around-an-update) that changes certain attributes:
/// stop, change, start.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AroundSettings {
    /// The attributes whose change needs the calls.
    pub of: Vec<Name>,
    /// The method to call before the update.
    pub before: Name,
    /// The method to call after the update, even if that fails.
    pub after: Name,
    /// An attribute, and the value with which the object needs neither call: `[status, stopped]`.
    pub unless: Option<(Name, String)>,
    /// A bool attribute. Unless it is true, the change is refused.
    pub allowed_by: Option<Name>,
}
