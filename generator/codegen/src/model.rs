//! The resource model: all that resolving settles, and all that the emitters read.

mod identity;
mod ids;

use std::collections::BTreeMap;

use provgen_core::{Codec, Collection, Mode, Rule, Syntax, Value};
use provgen_core::{Leeway, NameForm};
use provgen_model::conventions::LabelMap;
use provgen_model::{Conventions, EmulatorSettings};

use crate::definition::Upgrade;
use crate::hooks::HookFile;
use crate::problem::no_such;
use crate::schema::Schema;
use crate::writings::Scenarios;

/// A method, by its full name.
pub type MethodName = String;

#[derive(Debug)]
pub struct Provider {
    /// What its resources' names begin with.
    pub name: String,
    /// The slug of the build that is the cloud's one Pulumi package: its beta channel's, if it has one.
    pub pulumi_slug: String,
    /// The name with its channel, as its crate, its programs and its address have it.
    pub slug: String,
    pub title: String,
    pub version: String,
    pub address: String,
    pub official: Option<String>,
    pub arguments: Vec<Attribute>,
    /// Pairs of an argument and its environment variable.
    pub variables: Vec<(String, String)>,
    pub scopes: Vec<String>,
    pub conventions: Conventions,
    /// The field of discovery's reply that lists the endpoints.
    pub endpoint_list: Option<String>,
    pub hooks: Option<Hooks>,
    pub emulator: EmulatorSettings,
    pub emulator_hooks: Option<String>,
    /// Sorted by name.
    pub resources: Vec<Resource>,
    pub queries: Vec<Query>,
    pub gaps: Vec<Gap>,
    /// Markdown, by file name.
    pub guides: BTreeMap<String, String>,
    /// Markdown, by the path of the definition whose pages it goes on.
    pub notes: BTreeMap<String, String>,
    pub scenarios: Scenarios,
    pub schema: Schema,
}

/// What the official provider has and this one lacks, by full name, and why.
#[derive(Debug)]
pub struct Gap {
    pub reason: String,
    pub resources: Vec<String>,
    pub data_sources: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Hooks {
    pub file: HookFile,
    /// What the hooks get handles for.
    pub methods: Vec<MethodName>,
}

#[derive(Clone, Debug)]
pub struct Resource {
    pub name: String,
    pub product: String,
    /// The definition's path.
    pub origin: String,
    /// The definition's length.
    pub lines: usize,
    pub description: String,
    pub kind: Kind,
    pub attributes: Vec<Attribute>,
    pub carried: Vec<Attribute>,
    pub held: Vec<Held>,
    pub history: History,
    pub id: Vec<IdPart>,
    pub id_separator: String,
    pub pattern: Option<String>,
    pub manners: Manners,
    pub short_id: bool,
    pub get: MethodName,
    pub read_through: Option<String>,
    pub create: MethodName,
    pub update: Option<MethodName>,
    pub delete: Deletion,
    pub denied_means_gone: bool,
    pub update_style: UpdateStyle,
    pub wait: Option<Wait>,
    pub constants: Vec<(MethodName, Value)>,
    /// In seconds: to create, read, update and delete.
    pub timeouts: [u64; 4],
    pub hooks: Option<Hooks>,
    pub data_source: Option<DataSource>,
    pub listing: Option<Listing>,
}

/// The runtime's `Listing` explains these.
#[derive(Clone, Debug)]
pub struct Listing {
    pub arguments: Vec<Attribute>,
    pub method: MethodName,
    pub items: String,
}

/// The runtime's `History` explains these.
#[derive(Clone, Debug, Default)]
pub struct History {
    pub deprecated: Option<String>,
    pub former_names: Vec<String>,
    pub moved_from: Vec<String>,
    pub upgrades: Vec<Upgrade>,
}

/// A field that is left out until the definition names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Held {
    /// Its path under `fields`.
    pub field: String,
    pub reason: &'static str,
}

/// The runtime's `Manners` explains these.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Manners {
    /// The method that writes the list back, and its mask.
    pub list_item: Option<(MethodName, Option<String>)>,
    pub around_update: Option<Around>,
    pub lock: Option<String>,
    pub retry_on: Vec<String>,
    pub protected_by: Option<String>,
    pub is_setting: bool,
    pub hook_fields: Vec<String>,
    pub conditions: Vec<(Vec<String>, Option<String>)>,
    pub label_maps: Vec<(String, LabelMap)>,
    pub switches: Vec<Switch>,
    pub fingerprints: Vec<(MethodName, String)>,
    pub one_at_a_time: bool,
    pub deletion_policy: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Switch {
    pub attribute: String,
    pub on: MethodName,
    pub off: MethodName,
    pub when: (String, String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Around {
    pub of: Vec<String>,
    pub before: MethodName,
    pub after: MethodName,
    pub unless: Option<(String, String)>,
    pub allowed_by: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deletion {
    Call(MethodName),
    Reset,
    Hook,
    Impossible,
}

impl Deletion {
    pub fn method(&self) -> Option<&MethodName> {
        if let Self::Call(method) = self { Some(method) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Placing {
    Locality(String),
    Reference { any: String, target: Option<String> },
    Name { pattern: String, sent: NameForm },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UpdateStyle {
    Mask(String),
    Whole,
    Changed,
    Merge,
}

#[derive(Clone, Debug)]
pub struct Wait {
    pub attribute: String,
    pub pending: Vec<String>,
    pub failed: Vec<String>,
    pub gone: Vec<String>,
    pub doubtful: Vec<String>,
    pub message: Option<String>,
}

/// A data source or an ephemeral resource, or both, that gives what one method answers.
#[derive(Clone, Debug)]
pub struct Query {
    pub name: String,
    pub product: String,
    pub origin: String,
    pub description: String,
    pub attributes: Vec<Attribute>,
    pub method: MethodName,
    pub held: Vec<Held>,
    pub history: History,
    /// For a query of one item: each argument, and the attribute that must have or hold its value.
    pub one_by: Vec<(String, String)>,
    pub is_data_source: bool,
    pub is_ephemeral: bool,
    pub hooks: Option<Hooks>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Object,
    Grants,
}

#[derive(Clone, Debug)]
pub struct IdPart {
    pub field: String,
    pub numeric: bool,
    pub is_key: bool,
    pub in_object: Option<String>,
    pub argument: Option<String>,
}

#[derive(Clone, Debug)]
pub struct DataSource {
    pub description: String,
    pub attributes: Vec<Attribute>,
    /// What it reads beyond the attributes of the resource.
    pub extras: Vec<Attribute>,
    pub id_arguments: Vec<String>,
    pub finders: Vec<Finder>,
    /// Whether it is an ephemeral resource too.
    pub is_ephemeral: bool,
}

#[derive(Clone, Debug)]
pub struct Finder {
    pub argument: String,
    pub field: String,
    pub method: MethodName,
    pub items: Option<String>,
    pub filter: Option<String>,
    pub scope: Vec<Scope>,
}

#[derive(Clone, Debug)]
pub struct Scope {
    pub field: String,
    pub argument: String,
    pub default: Option<String>,
    pub fallback: Option<String>,
    pub required: bool,
}

/// The runtime's `Attribute` explains the members that the two share.
#[derive(Clone, Debug)]
pub struct Attribute {
    pub name: String,
    /// Markdown, on one line.
    pub description: String,
    pub collection: Collection,
    pub item: Item,
    pub mode: Mode,
    pub sensitive: bool,
    pub write_only: bool,
    pub deprecated: Option<String>,
    pub former_names: Vec<String>,
    pub arrived: bool,
    pub repeats_id: bool,
    pub carried: Vec<Attribute>,
    pub nullable: bool,
    pub needed: bool,
    pub create: Option<String>,
    pub update: Option<String>,
    pub update_needs: bool,
    pub read: Source,
    pub join: Option<(MethodName, Option<String>)>,
    pub pairs: Option<(String, String)>,
    pub placing: Option<Placing>,
    pub generated: Option<String>,
    pub share: Option<(String, String)>,
    pub on_change: OnChange,
    pub replace_when_smaller: bool,
    pub replace_if: Option<String>,
    /// Whether only the data source has it.
    pub lookup_only: bool,
    pub remembered: bool,
    pub lasting: bool,
    pub in_set: bool,
    pub whole: bool,
    pub any_order: bool,
    pub unset: Option<i64>,
    pub twist: Option<Twist>,
    pub leeway: Vec<Leeway>,
    pub default: Option<Value>,
    pub cleared: Option<Value>,
    pub fallback: Option<String>,
    pub rules: Vec<Rule>,
    pub update_rules: Vec<Rule>,
    pub excludes: Vec<String>,
    pub one_required: Vec<String>,
    pub follows: Vec<String>,
    pub volatile: bool,
    pub key: Option<String>,
    /// The path under `fields` that addresses it.
    pub setting: String,
    /// The definition's values for examples and tests.
    pub samples: Option<Vec<Value>>,
    /// Top-level arguments that the tests set whenever they set this.
    pub sampled_with: Vec<String>,
    /// The spec's own example, in the API's form.
    pub example: Option<Value>,
    /// Why it is as it is, for `gen explain`.
    pub reasons: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum Twist {
    Implied(String),
    KeyedBy(String),
    Flagged(String),
}

#[derive(Clone, Debug)]
pub enum Item {
    Scalar(Codec),
    Object(Syntax, Vec<Attribute>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Nowhere,
    Reply(String),
    Code,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OnChange {
    Update,
    Call(MethodName, String),
    Hook,
    Record,
    Replace,
    Refuse(String),
}

impl Provider {
    pub fn serves_pulumi(&self) -> bool {
        self.slug == self.pulumi_slug
    }

    pub fn has_hooks(&self) -> bool {
        self.hooks.is_some()
            || self.resources.iter().any(|it| it.hooks.is_some())
            || self.queries.iter().any(|it| it.hooks.is_some())
    }

    pub fn data_source_count(&self) -> usize {
        self.queries.iter().filter(|query| query.is_data_source).count()
            + self.resources.iter().filter(|resource| resource.data_source.is_some()).count()
    }
    /// By its name, with or without the cloud's prefix.
    pub fn resource(&self, name: &str) -> anyhow::Result<&Resource> {
        let full_name = format!("{}_{name}", self.name);
        let found = self.resources.iter().find(|known| known.name == name || known.name == full_name);
        let prefix = if name.starts_with(&self.name) { 0 } else { self.name.len() + 1 };
        found.ok_or_else(|| {
            no_such("resource", name, self.resources.iter().map(|known| &known.name[prefix..]))
        })
    }
}

impl OnChange {
    pub fn is_in_place(&self) -> bool {
        !matches!(self, Self::Replace | Self::Refuse(_))
    }
}

impl Attribute {
    /// A single scalar that the API knows nothing of.
    pub fn new(name: &str, mode: Mode, codec: Codec, description: impl Into<String>) -> Self {
        Self {
            name: name.to_owned(),
            description: description.into(),
            collection: Collection::One,
            item: Item::Scalar(codec),
            mode,
            sensitive: false,
            write_only: false,
            deprecated: None,
            former_names: Vec::new(),
            arrived: false,
            repeats_id: false,
            carried: Vec::new(),
            nullable: false,
            needed: false,
            create: None,
            update: None,
            update_needs: false,
            read: Source::Nowhere,
            join: None,
            pairs: None,
            placing: None,
            generated: None,
            share: None,
            on_change: OnChange::Record,
            replace_when_smaller: false,
            replace_if: None,
            lookup_only: false,
            remembered: false,
            lasting: false,
            in_set: false,
            whole: false,
            any_order: false,
            unset: None,
            twist: None,
            leeway: Vec::new(),
            default: None,
            cleared: None,
            fallback: None,
            rules: Vec::new(),
            update_rules: Vec::new(),
            excludes: Vec::new(),
            one_required: Vec::new(),
            follows: Vec::new(),
            volatile: false,
            key: None,
            setting: String::new(),
            samples: None,
            sampled_with: Vec::new(),
            example: None,
            reasons: Vec::new(),
        }
    }

    pub fn members(&self) -> &[Attribute] {
        match &self.item {
            Item::Object(_, members) => members,
            Item::Scalar(_) => &[],
        }
    }

    pub fn codec(&self) -> Option<&Codec> {
        match &self.item {
            Item::Scalar(codec) => Some(codec),
            Item::Object(..) => None,
        }
    }

    pub fn syntax(&self) -> Option<Syntax> {
        match self.item {
            Item::Object(syntax, _) => Some(syntax),
            Item::Scalar(_) => None,
        }
    }

    /// Each rule as a clause.
    pub fn described_rules(&self) -> impl Iterator<Item = String> {
        self.rules.iter().map(|rule| rule.describe(self.codec(), self.collection != Collection::One))
    }

    /// The type as users write it, such as `set of string` or `block`.
    pub fn type_name(&self) -> String {
        let element = match &self.item {
            Item::Scalar(codec) => codec.primitive().name(),
            Item::Object(Syntax::Block, _) => "block",
            Item::Object(Syntax::SingleBlock, _) => "single block",
            Item::Object(Syntax::Nested, _) => "attributes",
            Item::Object(Syntax::Plain, _) if self.collection == Collection::One => "list of one object",
            Item::Object(Syntax::Plain, _) => "object",
        };
        match self.collection {
            Collection::One => element.to_owned(),
            Collection::List => format!("list of {element}"),
            Collection::Set => format!("set of {element}"),
            Collection::Map => format!("map of {element}"),
        }
    }
}

/// Every attribute at any depth, parents first, with its dotted path.
pub fn walk(attributes: &[Attribute]) -> Vec<(String, &Attribute)> {
    let mut found = Vec::new();
    let mut pending: Vec<_> =
        attributes.iter().rev().map(|attribute| (attribute.name.clone(), attribute)).collect();
    while let Some((path, attribute)) = pending.pop() {
        pending.extend(
            attribute.members().iter().rev().map(|member| (format!("{path}.{}", member.name), member)),
        );
        found.push((path, attribute));
    }
    found
}
