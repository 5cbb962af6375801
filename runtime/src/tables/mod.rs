//! The static description of a provider, which the generator fills in.

mod api;
mod attribute;
mod history;

pub use std::borrow::Cow;
use std::time::Duration;

pub use api::{
    Auth, Body, Conventions, Discovery, Headers, Http, Method, Operations, Pages, ReplyForm, RequestStatus,
    Service, Transcoding,
};
pub use attribute::{Attribute, Item, Join, OnChange, Placing, Source, Twist, find};
pub use history::{History, Migration};
pub use provgen_core::{
    Codec, Collection, Leeway, Limit, Mode, NameForm, Retype, Rule, Subject, Syntax, Unit, Variant,
};

pub use crate::engine::grants::GRANT_HOOKS;
pub use crate::engine::policies::POLICY_HOOKS;
pub use crate::hooks::{Hooks, ProviderHooks, QueryHooks};

pub struct Provider {
    pub name: &'static str,
    pub version: &'static str,
    pub arguments: &'static [Attribute],
    /// Pairs of an argument and the environment variable that stands in for it.
    pub variables: &'static [(&'static str, &'static str)],
    /// The arguments that only say where objects go, which no call depends on.
    pub scopes: &'static [&'static str],
    /// Sorted by name.
    pub resources: &'static [&'static Resource],
    /// Sorted by name.
    pub data_sources: &'static [&'static DataSource],
    /// What gives a secret and stores nothing. Most are data sources too. Sorted by name.
    pub ephemerals: &'static [&'static DataSource],
    pub conventions: Conventions,
    pub hooks: ProviderHooks,
}

impl Provider {
    /// By its name, or a former one.
    pub fn resource(&self, name: &str) -> Option<&'static Resource> {
        named(self.resources, name, |resource| (resource.name, &resource.history))
    }

    pub fn data_source(&self, name: &str) -> Option<&'static DataSource> {
        named(self.data_sources, name, |source| (source.name, &source.history))
    }

    pub fn ephemeral(&self, name: &str) -> Option<&'static DataSource> {
        named(self.ephemerals, name, |source| (source.name, &source.history))
    }
}

fn named<T>(sorted: &[&'static T], name: &str, names_of: fn(&T) -> (&str, &History)) -> Option<&'static T> {
    let present = sorted.binary_search_by_key(&name, |it| names_of(it).0).ok();
    let position =
        present.or_else(|| sorted.iter().position(|it| names_of(it).1.former_names.contains(&name)))?;
    Some(sorted[position])
}

pub struct Resource {
    pub name: &'static str,
    pub product: &'static str,
    /// A configuration, as JSON. In it, `${type}` or `${type.name}` refers to another resource's example.
    pub example: &'static str,
    pub description: &'static str,
    pub attributes: &'static [Attribute],
    /// Fields that are no attributes, which an update sends back as the server has them.
    pub carried: &'static [Attribute],
    /// Joined by `id_separator`, these make the `id` attribute and the import id.
    pub id: &'static [IdPart],
    pub id_separator: &'static str,
    /// If its objects have resource names, their pattern. Such a name is the id.
    pub pattern: Option<&'static str>,
    /// Whether the `id` attribute has only the last part.
    pub short_id: bool,
    pub get: &'static Method,
    /// Where `get` is a list method, the field of its reply that holds the objects.
    pub read_through: Option<&'static str>,
    pub create: &'static Method,
    pub update: Option<&'static Method>,
    pub delete: Deletion,
    /// Whether the API answers a read of a missing object by denying it.
    pub denied_means_gone: bool,
    pub update_style: UpdateStyle,
    pub wait: Option<Wait>,
    /// JSON objects that the requests of a method start from.
    pub constants: &'static [(&'static Method, &'static str)],
    pub timeouts: Timeouts,
    pub manners: Manners,
    pub history: History,
    pub hooks: Hooks,
    pub identity: Identity,
    pub listing: Option<Listing>,
}

/// The named texts that together pick one object.
pub enum Identity {
    /// A name for each part of the id.
    Parts(&'static [&'static str]),
    /// Attributes, and what joins their values into the import id.
    Attributes(&'static [&'static str], &'static str),
    /// A name for each part of an object's name, and then those that pick a share of its policy.
    Policy(&'static [&'static str]),
}

/// How to find all of a resource's objects in one place.
pub struct Listing {
    /// They say where to look.
    pub arguments: &'static [Attribute],
    pub method: &'static Method,
    /// The field of the reply that holds the objects.
    pub items: &'static str,
}

/// What surrounds a resource's calls. `docs/definitions.md` explains each.
pub struct Manners {
    pub list_item: Option<ListItem>,
    pub around_update: Option<Around>,
    pub lock: Option<&'static str>,
    /// In lower case.
    pub retry_on: &'static [&'static str],
    pub protected_by: Option<&'static str>,
    /// Whether it is a setting of another object, which a create overwrites.
    pub is_setting: bool,
    /// The paths of the fields that hooks manage in place of an attribute.
    pub hook_fields: &'static [&'static str],
    pub conditions: &'static [Condition],
    pub label_maps: &'static [LabelMap],
    pub switches: &'static [Switch],
    /// Methods, each with a field that must hold what a fresh read of the object gives.
    pub fingerprints: &'static [(&'static Method, &'static str)],
    /// Whether a method of an argument's own takes only one change to a call.
    pub one_at_a_time: bool,
    /// The attribute, and provider argument, that may prevent a deletion or leave the object alone.
    pub deletion_policy: Option<&'static str>,
}

impl Manners {
    pub const NONE: Self = Self {
        list_item: None,
        around_update: None,
        lock: None,
        retry_on: &[],
        protected_by: None,
        is_setting: false,
        hook_fields: &[],
        conditions: &[],
        label_maps: &[],
        switches: &[],
        fingerprints: &[],
        one_at_a_time: false,
        deletion_policy: None,
    };
}

/// The attributes for a map that others write to as well, and the provider's settings that add to it.
pub struct LabelMap {
    pub own: &'static str,
    pub managed: Option<&'static str>,
    pub effective: &'static str,
    pub defaults: Option<&'static str>,
    pub on_creation: Option<&'static str>,
}

/// A bool that one method turns on, and another off.
pub struct Switch {
    pub attribute: &'static str,
    pub on: &'static Method,
    pub off: &'static Method,
    /// A path in the object, and the value that it has while the switch is on.
    pub when: (&'static str, &'static str),
}

/// Kubernetes conditions of which one must be true, if the argument at `if_set` has a value.
pub struct Condition {
    pub any_of: &'static [&'static str],
    pub if_set: Option<&'static str>,
}

/// How the list that holds the resource's objects is written back.
pub struct ListItem {
    pub update: &'static Method,
    pub mask: Option<&'static str>,
}

pub struct Around {
    /// Dotted paths of attributes.
    pub of: &'static [&'static str],
    pub before: &'static Method,
    pub after: &'static Method,
    pub unless: Option<(&'static str, &'static str)>,
    pub allowed_by: Option<&'static str>,
}

#[derive(Clone, Copy)]
pub enum Deletion {
    Call(&'static Method),
    /// The resource is a setting of another object, which an update empties.
    Reset,
    Hook,
    Impossible,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UpdateStyle {
    /// With the request field that lists the changed paths.
    Mask(&'static str),
    /// Every field, each time.
    Whole,
    /// Each changed top-level field.
    Changed,
    /// A JSON merge patch.
    Merge,
}

/// The values of an attribute, in any case, that mean work in progress, failure, or a deleted object.
pub struct Wait {
    pub attribute: &'static str,
    pub pending: &'static [&'static str],
    pub failed: &'static [&'static str],
    pub gone: &'static [&'static str],
    /// These end the wait with a warning.
    pub doubtful: &'static [&'static str],
    /// The attribute that explains a status.
    pub message: Option<&'static str>,
}

pub struct IdPart {
    /// The field of requests, and of a create operation's metadata.
    pub field: &'static str,
    pub numeric: bool,
    /// Whether it picks an item in its parent's list, and so is in no request.
    pub is_key: bool,
    /// The field of the object that holds it.
    pub in_object: Option<&'static str>,
    /// The argument that sets it, when the user chooses it.
    pub argument: Option<&'static str>,
}

pub struct Timeouts {
    pub create: Duration,
    pub read: Duration,
    pub update: Duration,
    pub delete: Duration,
}

impl Timeouts {
    pub const fn seconds(create: u64, read: u64, update: u64, delete: u64) -> Self {
        Self {
            create: Duration::from_secs(create),
            read: Duration::from_secs(read),
            update: Duration::from_secs(update),
            delete: Duration::from_secs(delete),
        }
    }
}

pub struct DataSource {
    pub name: &'static str,
    pub product: &'static str,
    pub description: &'static str,
    pub attributes: &'static [Attribute],
    pub reads: Reads,
    pub history: History,
}

pub enum Reads {
    Object(Lookup),
    Method(Query),
}

/// Gives whatever a method answers, from every page.
pub struct Query {
    pub method: &'static Method,
    /// To give one item instead: each argument, and the attribute that must have or hold its value.
    pub one_by: &'static [(&'static str, &'static str)],
    pub hooks: QueryHooks,
}

/// Finds one object of a resource's kind.
pub struct Lookup {
    pub resource: &'static Resource,
    /// What it reads beyond the attributes of the resource.
    pub extras: &'static [Attribute],
    /// The argument for each part of the resource's id.
    pub id_arguments: &'static [&'static str],
    /// The other ways to find the object.
    pub finders: &'static [Finder],
}

pub struct Finder {
    /// The argument whose presence selects this way.
    pub argument: &'static str,
    /// The field that must hold the argument: of the listed objects, or else of the request.
    pub field: &'static str,
    pub method: &'static Method,
    /// The field of the reply that lists objects. With none, the reply is the object.
    pub items: Option<&'static str>,
    /// The request field that takes an expression such as `name = "web"`.
    pub filter: Option<&'static str>,
    pub scope: &'static [Scope],
}

/// A request field that says where to look.
pub struct Scope {
    pub field: &'static str,
    pub argument: &'static str,
    pub default: Option<&'static str>,
    /// The provider's argument that stands in when there is no default.
    pub fallback: Option<&'static str>,
    pub required: bool,
}
