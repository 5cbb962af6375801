//! Turns schemas into messages, enums and fields.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

use indexmap::IndexSet;
use provgen_core::Collection;
use provgen_model::{Enum, EnumValue, Field, Message, Type};
use serde_json::Value;

use super::members::{self, Member, Members};
use super::normalise::{Notes, Schemas};
use super::view::{Kind, Part, View};
use super::{constraints, unique};

/// Merging variants that refer to each other can make far more types than a spec has schemas.
const MOST_TYPES: usize = 200_000;

pub(super) struct Shapes<'a> {
    pub schemas: &'a Schemas,
    pub messages: BTreeMap<String, Message>,
    pub enums: BTreeMap<String, Enum>,
    pub notes: Notes,
    prefix: String,
    /// Full names by identity.
    names: HashMap<String, String>,
    taken: HashSet<String>,
    begun: HashSet<String>,
    /// Messages with a name but no fields yet. With a queue, no chain of references exhausts the stack.
    unfinished: VecDeque<(String, View<'a>)>,
}

impl<'a> Shapes<'a> {
    /// Starts with the named schemas, so that nothing synthesised takes one of their names.
    pub fn new(schemas: &'a Schemas, namespace: &str, notes: Notes) -> Self {
        let mut shapes = Self {
            schemas,
            messages: BTreeMap::new(),
            enums: BTreeMap::new(),
            notes,
            prefix: if namespace.is_empty() { String::new() } else { format!("{namespace}.") },
            names: HashMap::new(),
            taken: HashSet::new(),
            begun: HashSet::new(),
            unfinished: VecDeque::new(),
        };
        let parts = schemas.values().filter_map(|named| Part::new(schemas, &named.schema));
        let views: Vec<View> = parts.map(|part| View::of(schemas, &[part])).collect();
        let views = views.iter().filter(|view| is_message(view) || is_enum(view));
        for (view, name) in views.filter_map(|view| Some((view, view.name?))) {
            shapes.element_type(view, name);
        }
        shapes.finish();
        shapes
    }

    pub fn note(&mut self, place: &str, text: &str) {
        self.notes.insert(format!("{place}: {text}"));
    }

    /// The full name of the type with this identity, which is close to `wanted` if it has none yet.
    pub fn name(&mut self, identity: &str, wanted: &str) -> String {
        if let Some(name) = self.names.get(identity) {
            return name.clone();
        }
        let name = unique(&format!("{}{wanted}", self.prefix), |name| self.taken.contains(name));
        self.taken.insert(name.clone());
        self.names.insert(identity.to_owned(), name.clone());
        name
    }

    pub fn without_namespace<'n>(&self, full_name: &'n str) -> &'n str {
        full_name.strip_prefix(&self.prefix).unwrap_or(full_name)
    }

    /// Gives fields to every message that has been named.
    pub fn finish(&mut self) {
        while let Some((name, view)) = self.unfinished.pop_front() {
            let message = self.message(&view, self.without_namespace(&name));
            self.messages.insert(name, message);
        }
    }

    /// The message of an object, whose inline types are named after `name`.
    pub fn message(&mut self, view: &View<'a>, name: &str) -> Message {
        let Members { by_name, required, mut one_ofs } = Members::of(view);
        let mut fields = Vec::new();
        for (member_name, member) in by_name {
            if member_name.contains('.') {
                self.note(&view.identity, &format!("`{member_name}` is left out, as its name has a dot"));
                continue;
            }
            let mut field = self.member(view, name, member_name, &member);
            field.required = required.contains(member_name);
            fields.push(field);
        }
        if view.parts.iter().any(|part| part.rules.additional_properties.is_some()) {
            self.note(&view.identity, "members other than the named ones are left out");
        }
        members::prune(&mut one_ofs, |name| fields.iter().any(|field| field.name == name));
        Message { description: constraints::description(view), fields, one_ofs }
    }

    fn member(&mut self, parent: &View<'a>, parent_name: &str, name: &str, member: &Member<'a>) -> Field {
        let declared = View::of(self.schemas, &member.always);
        let is_left_to_variants = declared.kind() == Kind::Unstated && !member.in_variants.is_empty();
        let view =
            if is_left_to_variants { View::of_any(self.schemas, &member.in_variants) } else { declared };
        if member.tags.is_empty() {
            return self.field(name, &view, &format!("{}.{name}", member.owner.unwrap_or(parent_name)));
        }
        let listing = self.name(&format!("tag of {}", parent.identity), &format!("{parent_name}.{name}"));
        self.enums.insert(listing.clone(), listing_of(&member.tags, &Value::Null));
        let mut field = Field::new(name, Collection::One, Type::Enum(listing));
        constraints::constrain(&mut field, &view, &view);
        field
    }

    /// An optional field. A type that is written inline is named `inline_name`.
    pub fn field(&mut self, name: &str, view: &View<'a>, inline_name: &str) -> Field {
        let (collection, elements) = match view.kind() {
            Kind::List => (Collection::List, view.elements()),
            Kind::Object if !is_message(view) => match view.elements() {
                Some(values) if values.kind() != Kind::Unstated => (Collection::Map, Some(values)),
                _ => (Collection::One, None),
            },
            _ => (Collection::One, None),
        };
        let ty = match &elements {
            Some(elements) => {
                let of_named = view.name.map(|name| format!("{name}.item"));
                self.element_type(elements, of_named.as_deref().unwrap_or(inline_name))
            }
            None if collection == Collection::List => self.untyped(view, "the items have no type"),
            None => self.element_type(view, inline_name),
        };
        let mut field = Field::new(name, collection, ty);
        constraints::constrain(&mut field, view, elements.as_ref().unwrap_or(view));
        field
    }

    fn element_type(&mut self, view: &View<'a>, inline_name: &str) -> Type {
        let format = view.agreed(|part| part.rules.format.as_deref()).unwrap_or_default();
        let wanted = view.name.unwrap_or(inline_name);
        match view.kind() {
            Kind::Text if is_enum(view) => Type::Enum(self.listing(view, wanted)),
            Kind::Text if format == "date-time" => Type::Instant,
            Kind::Text if format == "byte" => Type::Bytes,
            Kind::Text => Type::Text,
            Kind::Bool => Type::Bool,
            Kind::Number => Type::Float { single: false },
            Kind::Integer => {
                let bits =
                    format.trim_start_matches('u').strip_prefix("int").and_then(|bits| bits.parse().ok());
                let bits = bits.filter(|bits| [8, 16, 32].contains(bits)).unwrap_or(64);
                Type::Integer { bits, signed: !format.starts_with("uint") }
            }
            Kind::Object if self.names.len() > MOST_TYPES => {
                self.untyped(view, "the spec has too many types")
            }
            Kind::Object if is_message(view) => {
                let name = self.name(&view.identity, wanted);
                if self.begun.insert(name.clone()) {
                    // Seen from its definition, a message does not take the description of one use.
                    let named = self
                        .schemas
                        .get(&view.identity)
                        .and_then(|named| Part::new(self.schemas, &named.schema));
                    let view = named.map_or_else(|| view.clone(), |part| View::of(self.schemas, &[part]));
                    self.unfinished.push_back((name.clone(), view));
                }
                Type::Message(name)
            }
            Kind::Object if view.elements().is_some_and(|values| values.kind() != Kind::Unstated) => {
                self.untyped(view, "a map is within a list or map")
            }
            Kind::Object => self.untyped(view, "the object is free-form"),
            Kind::List => self.untyped(view, "a list is within a list or map"),
            Kind::Mixed => self.untyped(view, "the value has no single JSON type"),
            Kind::Unstated => self.untyped(view, "no type is stated"),
        }
    }

    fn untyped(&mut self, view: &View, reason: &str) -> Type {
        self.note(&view.identity, &format!("left as JSON, as {reason}"));
        Type::Json
    }

    fn listing(&mut self, view: &View, wanted: &str) -> String {
        let name = self.name(&view.identity, wanted);
        self.enums.entry(name.clone()).or_insert_with(|| {
            let values = view
                .listed_values()
                .into_iter()
                .filter(|value| Some(*value) != constraints::placeholder(view));
            let names = values.map(|value| value.as_str().map_or_else(|| value.to_string(), str::to_owned));
            let descriptions = view.first(|part| part.data.extensions.get("x-enum-descriptions"));
            listing_of(&names.collect(), descriptions.unwrap_or(&Value::Null))
        });
        name
    }
}

/// Whether it is an object with named members.
pub(super) fn is_message(view: &View) -> bool {
    let has_members = |view: &View| view.parts.iter().any(|part| !part.rules.properties.is_empty());
    view.kind() == Kind::Object
        && (has_members(view) || !view.choices.is_empty() && !Members::of(view).by_name.is_empty())
}

fn is_enum(view: &View) -> bool {
    view.kind() == Kind::Text && !view.listed_values().is_empty()
}

fn listing_of(names: &IndexSet<String>, descriptions: &Value) -> Enum {
    let descriptions = descriptions.get("values").filter(|values| values.is_object()).unwrap_or(descriptions);
    let values = names.iter().zip(1..).map(|(name, number)| EnumValue {
        name: name.clone(),
        number,
        description: descriptions[name].as_str().unwrap_or_default().trim().to_owned(),
    });
    Enum { values: values.collect(), is_textual: true }
}
