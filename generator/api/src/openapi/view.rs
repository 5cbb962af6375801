//! A schema seen through its references and `allOf`: every part that holds for one value.

use std::collections::HashSet;

use indexmap::IndexSet;
use openapiv3::{AdditionalProperties, AnySchema, ReferenceOr, Schema, SchemaData, SchemaKind};
use serde_json::Value;

use super::normalise::Schemas;

/// How far choices are followed into choices.
pub(super) const MOST_DEPTH: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    pub place: &'a str,
    pub data: &'a SchemaData,
    pub rules: &'a AnySchema,
    /// Set for a component, or whatever else is referenced.
    pub name: Option<&'a str>,
    /// The nearest named schema that the part is written in, itself included.
    pub owner: Option<&'a str>,
}

/// A `oneOf` or `anyOf` with several variants besides null.
#[derive(Clone)]
pub(super) struct Choice<'a> {
    pub place: &'a str,
    pub variants: Vec<Part<'a>>,
    pub is_exclusive: bool,
}

#[derive(Clone)]
pub(super) struct View<'a> {
    pub schemas: &'a Schemas,
    /// The outermost first.
    pub parts: Vec<Part<'a>>,
    pub choices: Vec<Choice<'a>>,
    pub nullable: bool,
    /// Equal for all views of one type.
    pub identity: String,
    /// The type's name, unless it is written inline.
    pub name: Option<&'a str>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Text,
    Integer,
    Number,
    Bool,
    List,
    Object,
    /// Nothing is said of the type.
    Unstated,
    Mixed,
}

impl<'a> Part<'a> {
    pub fn new(schemas: &'a Schemas, schema: &'a Schema) -> Option<Self> {
        let SchemaKind::Any(rules) = &schema.schema_kind else { return None };
        let place = schema.schema_data.extensions.get("x-place")?.as_str()?;
        let name = schemas.get(place).map(|named| named.name.as_str());
        Some(Self { place, data: &schema.schema_data, rules, name, owner: name })
    }

    pub fn at(
        schemas: &'a Schemas,
        schema: &'a ReferenceOr<impl std::borrow::Borrow<Schema>>,
    ) -> Option<Self> {
        match schema {
            ReferenceOr::Item(schema) => Self::new(schemas, schema.borrow()),
            ReferenceOr::Reference { reference } => Self::new(schemas, &schemas.get(reference)?.schema),
        }
    }

    pub fn extension(&self, key: &str) -> &'a Value {
        self.data.extensions.get(key).unwrap_or(&Value::Null)
    }

    fn children(&self, schemas: &'a Schemas, list: &'a [ReferenceOr<Schema>]) -> Vec<Self> {
        let children = list.iter().filter_map(|child| Self::at(schemas, child));
        children.map(|child| Self { owner: child.owner.or(self.owner), ..child }).collect()
    }

    fn is_null(&self) -> bool {
        self.rules.typ.as_deref() == Some("null") || self.rules.enumeration == [Value::Null]
    }

    /// The parts that hold along with this one, its choices, and whether null is a variant.
    fn composition(&self, schemas: &'a Schemas) -> (Vec<Self>, Vec<Choice<'a>>, bool) {
        let mut parts = self.children(schemas, &self.rules.all_of);
        let (mut choices, mut nullable) = (Vec::new(), false);
        for (list, is_exclusive) in [(&self.rules.one_of, true), (&self.rules.any_of, false)] {
            let mut variants = self.children(schemas, list);
            nullable |= variants.iter().any(Self::is_null);
            variants.retain(|variant| !variant.is_null());
            if variants.len() > 1 {
                choices.push(Choice { place: self.place, variants, is_exclusive });
            } else {
                parts.extend(variants);
            }
        }
        (parts, choices, nullable)
    }

    fn has_own_shape(&self) -> bool {
        !(self.rules.properties.is_empty()
            && self.rules.required.is_empty()
            && self.rules.enumeration.is_empty())
    }

    /// False if it only describes what another part defines.
    fn adds_shape(&self) -> bool {
        let lists = [&self.rules.all_of, &self.rules.one_of, &self.rules.any_of];
        self.has_own_shape() || self.name.is_some() || lists.iter().any(|list| !list.is_empty())
    }

    /// The innermost named schema that this one only wraps, or else itself.
    fn definition(self, schemas: &'a Schemas) -> Self {
        let (mut definition, mut current) = (self, self);
        let mut passed = HashSet::new();
        while !current.has_own_shape() && passed.insert(current.place) {
            let (mut parts, choices, _) = current.composition(schemas);
            parts.retain(Self::adds_shape);
            let ([inner], []) = (&parts[..], &choices[..]) else { break };
            current = *inner;
            if current.name.is_some() {
                definition = current;
            }
        }
        definition
    }

    fn kind(&self) -> Option<Kind> {
        let rules = self.rules;
        Some(match rules.typ.as_deref() {
            Some("string") => Kind::Text,
            Some("integer") => Kind::Integer,
            Some("number") => Kind::Number,
            Some("boolean") => Kind::Bool,
            Some("array") => Kind::List,
            Some("object") => Kind::Object,
            Some(_) => Kind::Mixed,
            None if !rules.properties.is_empty() || rules.additional_properties.is_some() => Kind::Object,
            None if rules.items.is_some() => Kind::List,
            None => {
                let values = rules.enumeration.iter().filter(|value| !value.is_null());
                let kinds = values.map(|value| match value {
                    Value::String(_) => Kind::Text,
                    Value::Bool(_) => Kind::Bool,
                    Value::Number(number) if number.is_f64() => Kind::Number,
                    Value::Number(_) => Kind::Integer,
                    _ => Kind::Mixed,
                });
                return kinds.reduce(Kind::or);
            }
        })
    }
}

impl Kind {
    fn or(self, other: Self) -> Self {
        match (self, other) {
            _ if self == other => self,
            (Self::Integer, Self::Number) | (Self::Number, Self::Integer) => Self::Number,
            (Self::Object, Self::Unstated) | (Self::Unstated, Self::Object) => Self::Object,
            _ => Self::Mixed,
        }
    }
}

impl<'a> View<'a> {
    /// A value for which all of the roots hold.
    pub fn of(schemas: &'a Schemas, roots: &[Part<'a>]) -> Self {
        let mut view = Self {
            schemas,
            parts: Vec::new(),
            choices: Vec::new(),
            nullable: false,
            identity: String::new(),
            name: None,
        };
        let mut unvisited: Vec<Part> = roots.iter().rev().copied().collect();
        let mut visited = HashSet::new();
        while let Some(part) = unvisited.pop() {
            if visited.insert(part.place) {
                let (parts, choices, has_null) = part.composition(schemas);
                view.nullable |= has_null || part.data.nullable;
                view.parts.push(part);
                view.choices.extend(choices);
                unvisited.extend(parts.into_iter().rev());
            }
        }
        // A variant that extends the schema which lists it has already made that choice.
        view.choices.retain(|choice| {
            !choice.variants.iter().any(|variant| visited.contains(variant.definition(schemas).place))
        });
        let shaping: Vec<Part> = roots.iter().copied().filter(Part::adds_shape).collect();
        view.identify(if shaping.is_empty() { roots } else { &shaping }, " and ");
        view
    }

    /// A value for which any of the variants holds.
    pub fn of_any(schemas: &'a Schemas, variants: &[Part<'a>]) -> Self {
        let definitions: IndexSet<_> =
            variants.iter().map(|variant| variant.definition(schemas).place).collect();
        if definitions.len() < 2 {
            return Self::of(schemas, variants.get(..1).unwrap_or_default());
        }
        let mut view = Self::of(schemas, &[]);
        view.choices.push(Choice { place: "", variants: variants.to_vec(), is_exclusive: false });
        view.identify(variants, " or ");
        view
    }

    fn identify(&mut self, roots: &[Part<'a>], joint: &str) {
        let mut definitions: Vec<Part> = roots.iter().map(|root| root.definition(self.schemas)).collect();
        definitions.sort_by_key(|definition| definition.place);
        definitions.dedup_by_key(|definition| definition.place);
        self.identity = definitions.iter().map(|definition| definition.place).collect::<Vec<_>>().join(joint);
        self.name = if let [only] = definitions[..] { only.name } else { None };
    }

    /// The variants of its choices, and of theirs, that hold no further choice or state their own kind.
    pub fn variants(&self) -> Vec<Self> {
        let mut unvisited: Vec<Part> =
            self.choices.iter().flat_map(|choice| &choice.variants).rev().copied().collect();
        let mut visited = HashSet::new();
        let mut variants = Vec::new();
        while let Some(part) = unvisited.pop() {
            if visited.insert(part.place) {
                let view = Self::of(self.schemas, &[part]);
                if view.choices.is_empty() || view.first(Part::kind).is_some() {
                    variants.push(view);
                } else {
                    unvisited.extend(view.choices.iter().flat_map(|choice| &choice.variants).rev());
                }
            }
        }
        variants
    }

    /// What the outermost part that has an answer says.
    pub fn first<T>(&self, read: impl Fn(&Part<'a>) -> Option<T>) -> Option<T> {
        self.parts.iter().find_map(read)
    }

    /// What its parts say, or else what all of its variants agree on.
    pub fn agreed<T: PartialEq>(&self, read: impl Fn(&Part<'a>) -> Option<T>) -> Option<T> {
        self.first(&read).or_else(|| {
            let mut answers = self.variants().into_iter().map(|variant| variant.first(&read));
            let first = answers.next()?;
            if answers.all(|answer| answer == first) { first } else { None }
        })
    }

    pub fn kind(&self) -> Kind {
        self.first(Part::kind).unwrap_or_else(|| {
            let kinds = self
                .variants()
                .into_iter()
                .map(|variant| variant.first(Part::kind).unwrap_or(Kind::Unstated));
            kinds.reduce(Kind::or).unwrap_or(Kind::Unstated)
        })
    }

    /// The only values allowed, besides null. With none, any is.
    pub fn listed_values(&self) -> Vec<&'a Value> {
        let listed = |part: &Part<'a>| Some(&part.rules.enumeration).filter(|values| !values.is_empty());
        let lists = match self.first(listed) {
            Some(values) => Some(vec![values]),
            None => self.variants().iter().map(|variant| variant.first(listed)).collect(),
        };
        lists.into_iter().flatten().flatten().filter(|value| !value.is_null()).collect()
    }

    /// A list's items or a map's values, if their schema is stated.
    pub fn elements(&self) -> Option<Self> {
        let element = |part: &Part<'a>| match (&part.rules.items, &part.rules.additional_properties) {
            (Some(items), _) => Part::at(self.schemas, items),
            (_, Some(AdditionalProperties::Schema(values))) => Part::at(self.schemas, &**values),
            _ => None,
        };
        let own: Vec<Part> = self.parts.iter().filter_map(element).collect();
        if !own.is_empty() {
            return Some(Self::of(self.schemas, &own));
        }
        let of_variants: Vec<Part> =
            self.variants().iter().map(|variant| variant.first(element)).collect::<Option<_>>()?;
        (!of_variants.is_empty()).then(|| Self::of_any(self.schemas, &of_variants))
    }
}
