//! Properties in the package schema, and the object types and enums that they need.

use std::collections::HashSet;

use provgen_core::{Codec, Collection, Limit, Mode, Primitive, Subject, Variant};
use serde_json::{Map, Value as Json, json};

use super::names::{Token, capitalised, property_name};
use super::values::offered;
use super::values::{FIRST_INEXACT, is_wide_integer};
use crate::tables::{Attribute, Item, Provider};

/// The SDKs make names of their own with these endings.
const DERIVED: [&str; 7] = ["", "Args", "State", "Result", "Output", "Array", "Map"];

/// A JSON object that is written a member at a time, so that no tree of the whole schema is ever held.
#[derive(Default)]
pub(super) struct Members(pub String);

impl Members {
    pub fn add(&mut self, name: &str, member: &Json) {
        let comma = if self.0.is_empty() { "" } else { "," };
        self.0 += &format!("{comma}{}:{member}", Json::from(name));
    }
}

#[derive(Default)]
pub(super) struct Types {
    pub written: Members,
    /// In lower case, as some file systems are.
    taken: HashSet<String>,
    /// The last words of the names of arguments that may hold another resource's id.
    id_words: HashSet<&'static str>,
}

/// An attribute as a property.
pub(super) struct Property<'a> {
    pub attribute: &'a Attribute,
    spec: Json,
}

impl Types {
    pub fn of(provider: &Provider) -> Self {
        let nouns = provider.resources.iter().map(|resource| last_word(resource.name));
        Self { id_words: nouns.chain(["id", "ids"]).collect(), ..Self::default() }
    }

    /// Every id is a string in Pulumi, even where the API numbers its objects.
    fn may_hold_id(&self, attribute: &Attribute) -> bool {
        attribute.mode.is_settable() && self.id_words.contains(last_word(attribute.name))
    }

    /// Keeps types from having the name of a resource or function. Gives whether it was free.
    pub fn reserve(&mut self, token: &Token) -> bool {
        let name = token.to_string().to_lowercase();
        self.taken.insert(name)
    }

    fn free_token(&mut self, mut token: Token) -> Token {
        let is_taken = |token: &Token| {
            let name = token.to_string().to_lowercase();
            let mut stems = DERIVED.iter().filter_map(|ending| name.strip_suffix(&ending.to_lowercase()));
            stems.any(|stem| self.taken.contains(stem))
        };
        while is_taken(&token) {
            token = token.between("", "Property");
        }
        self.reserve(&token);
        token
    }

    /// Each type is named for its path, so that a name changes only with that.
    pub fn properties<'a>(
        &mut self,
        holder: &Token,
        attributes: impl Iterator<Item = &'a Attribute>,
    ) -> Vec<Property<'a>> {
        attributes.map(|attribute| Property { attribute, spec: self.spec(holder, attribute) }).collect()
    }

    fn spec(&mut self, holder: &Token, attribute: &Attribute) -> Json {
        let element = self.element(holder.between("", &capitalised(attribute.name)), attribute);
        let mut spec = match attribute.collection {
            Collection::One => element,
            Collection::List | Collection::Set => json!({ "type": "array", "items": element }),
            Collection::Map => json!({ "type": "object", "additionalProperties": element }),
        };
        let notes = [
            ("description", Some(attribute.description).filter(|it| !it.is_empty()).map(Json::from)),
            ("deprecationMessage", attribute.deprecated.map(Json::from)),
            ("secret", attribute.sensitive.then_some(true.into())),
        ];
        notes.into_iter().for_each(|(name, note)| note.into_iter().for_each(|note| spec[name] = note));
        spec
    }

    fn element(&mut self, token: Token, attribute: &Attribute) -> Json {
        match attribute.item {
            Item::Object(_, members) => {
                let token = self.free_token(token);
                let members = self.properties(&token, offered(members));
                let spec = json!({
                    "type": "object",
                    "properties": specs(&members, |_| true),
                    "required": names(&members, |it| it.mode == Mode::Required),
                });
                self.define(&token, &spec)
            }
            // Any case is accepted, and servers gain values, so a plain text is allowed too.
            Item::Scalar(Codec::Enum { variants, numeric: false, .. })
                if attribute.mode.is_settable() && !variants.is_empty() =>
            {
                let token = self.free_token(token);
                let listed = self.define(&token, &json!({ "type": "string", "enum": choices(variants) }));
                json!({ "type": "string", "oneOf": [{ "type": "string" }, listed] })
            }
            Item::Scalar(codec @ (Codec::Integer { .. } | Codec::NumberAsText))
                if self.may_hold_id(attribute) || (is_wide_integer(codec) && !has_exact_bound(attribute)) =>
            {
                json!({ "oneOf": [{ "type": "integer" }, { "type": "string" }] })
            }
            Item::Scalar(Codec::Integer { .. } | Codec::NumberAsText) => json!({ "type": "integer" }),
            Item::Scalar(codec) => match codec.primitive() {
                Primitive::Text => json!({ "type": "string" }),
                Primitive::Number => json!({ "type": "number" }),
                Primitive::Bool => json!({ "type": "boolean" }),
                Primitive::TextMap => {
                    json!({ "type": "object", "additionalProperties": { "type": "string" } })
                }
            },
        }
    }

    fn define(&mut self, token: &Token, spec: &Json) -> Json {
        self.written.add(&token.to_string(), spec);
        json!({ "$ref": format!("#/types/{token}") })
    }
}

/// An argument is there under its former names too.
pub(super) fn specs(properties: &[Property], is_wanted: impl Fn(&Attribute) -> bool) -> Map<String, Json> {
    let mut specs = Map::new();
    for Property { attribute, spec } in properties.iter().filter(|it| is_wanted(it.attribute)) {
        let name = property_name(attribute.name);
        for former in attribute.former_names.iter().filter(|_| attribute.mode.is_settable()) {
            let mut spec = spec.clone();
            spec["deprecationMessage"] = format!("Use `{name}`.").into();
            specs.insert(property_name(former), spec);
        }
        specs.insert(name, spec.clone());
    }
    specs
}

/// Leaves out what a former name may stand in for.
pub(super) fn names(properties: &[Property], is_wanted: impl Fn(&Attribute) -> bool) -> Vec<String> {
    let wanted =
        properties.iter().map(|it| it.attribute).filter(|it| is_wanted(it) && it.former_names.is_empty());
    wanted.map(|attribute| property_name(attribute.name)).collect()
}

fn last_word(name: &str) -> &str {
    name.rsplit('_').next().unwrap_or(name)
}

fn has_exact_bound(attribute: &Attribute) -> bool {
    attribute.rules.iter().any(|rule| {
        let is_exact = |bound: &str| bound.trim().parse::<u128>().is_ok_and(|bound| bound < FIRST_INEXACT);
        rule.subject == Subject::Value
            && matches!(rule.limit, Limit::AtMost | Limit::Below | Limit::OneOf)
            && rule.operand.split(',').all(is_exact)
    })
}

fn choices(variants: &[Variant]) -> Vec<Json> {
    let (mut values, mut names) = (HashSet::new(), HashSet::new());
    let choice = |variant: &Variant| {
        let is_shouted = !variant.shown.contains(char::is_lowercase);
        let mut name =
            capitalised(&if is_shouted { variant.shown.to_lowercase() } else { variant.shown.to_string() });
        if !name.starts_with(char::is_alphabetic) {
            name.insert_str(0, "Value");
        }
        while !names.insert(name.to_lowercase()) {
            name += "Alt";
        }
        json!({ "name": name, "value": variant.shown })
    };
    variants.iter().filter(|variant| values.insert(&variant.shown)).map(choice).collect()
}
