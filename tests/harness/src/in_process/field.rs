//! A settable attribute at any depth, and the configurations that choices among such fields make.

use std::cell::RefCell;
use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use provgen_core::{Collection, Mode, Path, Value};
use provgen_runtime::engine::{Plan, canonical};
use provgen_runtime::tables::{Attribute, OnChange, Resource, Source, find};

use crate::case::{Case, Sampled};

pub(super) struct Field<'a> {
    pub path: &'a str,
    /// Its holders, outermost first, and then itself.
    pub chain: Vec<&'static Attribute>,
    /// At least one. They may hold references.
    pub values: Vec<Value>,
    /// Whether the values are the definition's own samples.
    pub is_declared: bool,
    /// The top-level arguments that must be set whenever it is.
    with: Vec<&'a str>,
    /// Siblings that it cannot stand beside, though no one-of says so.
    pub displaces: RefCell<Vec<&'a str>>,
}

/// The value of each field that differs from the example, by its path. Null takes it out.
pub(super) type Choices<'a> = BTreeMap<&'a str, Value>;

pub(super) struct Fields<'a> {
    pub example: &'a Value,
    by_path: BTreeMap<&'a str, Field<'a>>,
}

impl<'a> Fields<'a> {
    pub fn of(resource: &Resource, case: Case<'a>, settings: &Value) -> Result<Self> {
        let mut by_path = BTreeMap::new();
        for Sampled { path, values, is_declared, apart, with } in case.fields() {
            let mut members = resource.attributes;
            let links = path.split('.').map(|name| find(members, name).inspect(|it| members = it.members()));
            let chain: Vec<_> = links.collect::<Option<_>>().context("the case is out of date")?;
            // The provider's own zone or folder is the one in which the prerequisites are.
            let fallback = chain.last().and_then(|it| it.fallback).map(|argument| settings.get(argument));
            let fallback = fallback.filter(|value| !value.is_null() && !values.contains(value));
            let values: Vec<Value> = fallback.into_iter().chain(values).cloned().collect();
            if !values.is_empty() {
                by_path
                    .insert(path, Field { path, chain, values, is_declared, with, displaces: apart.into() });
            }
        }
        for field in by_path.values() {
            if let Some(name) =
                field.with.iter().find(|name| name.contains('.') || !by_path.contains_key(*name))
            {
                bail!(
                    "`sample_with` of {} names {name}, which is no top-level argument with values",
                    field.path
                );
            }
        }
        Ok(Self { example: case.example(), by_path })
    }

    /// Holders come before their members.
    pub fn all(&self) -> impl Iterator<Item = &Field<'a>> {
        self.by_path.values()
    }

    pub fn config(&self, choices: &Choices) -> Value {
        let mut config = self.example.clone();
        for (path, value) in choices {
            self.put(&mut config, &self.by_path[path], value);
        }
        // One companion may need another.
        while let Some(companion) = self.missing_companion(&config) {
            config.set(companion.path, &companion.values[0]);
        }
        config
    }

    fn missing_companion(&self, config: &Value) -> Option<&Field<'a>> {
        let given = self.all().filter(|field| !field.with.is_empty() && !field.within(config).is_empty());
        let name = given.flat_map(|field| &field.with).find(|name| config.get(name).is_null())?;
        Some(&self.by_path[name])
    }

    /// A member goes into the first item of its holder, which is added if need be, and puts out its rivals.
    fn put(&self, mut object: &mut Value, field: &Field, value: &Value) {
        let ends = field.path.match_indices('.').map(|(end, _)| end);
        for (holder, end) in field.chain.iter().zip(ends) {
            if object.get(holder.name).is_empty() {
                if value.is_null() {
                    return;
                }
                let holder = &self.by_path[&field.path[..end]];
                holder.set_in(object, &holder.values[0]);
            }
            let mut items = holder.collection.each_mut(object.slot(holder.name)).into_iter();
            let Some(first) = items.next() else { return };
            object = first;
        }
        match value {
            Value::Null => drop(object.remove_at(field.attribute().name)),
            _ => field.set_in(object, value),
        }
    }
}

/// The first value of each field.
pub(super) fn first_values<'a>(fields: &[&Field<'a>]) -> Choices<'a> {
    fields.iter().map(|field| (field.path, field.values[0].clone())).collect()
}

impl Field<'_> {
    pub fn attribute(&self) -> &'static Attribute {
        self.chain[self.chain.len() - 1]
    }

    fn set_in(&self, object: &mut Value, value: &Value) {
        for rival in self.attribute().excludes.iter().chain(self.displaces.borrow().iter()) {
            object.remove_at(rival);
        }
        object.set(self.attribute().name, value);
    }

    /// What a configuration or a state has for it, in every item of its holders.
    pub fn within<'v>(&self, root: &'v Value) -> Vec<&'v Value> {
        let mut found = vec![root];
        for holder in &self.chain[..self.chain.len() - 1] {
            found = found.iter().flat_map(|object| holder.collection.each(object.get(holder.name))).collect();
        }
        found.iter().map(|object| object.get(self.attribute().name)).filter(|it| !it.is_null()).collect()
    }

    /// Like [`Field::within`], in the API's form and in no particular order.
    pub fn meaning(&self, root: &Value) -> Vec<Value> {
        let encoded =
            self.within(root).into_iter().filter_map(|value| canonical(self.attribute(), value).ok());
        let mut meaning: Vec<Value> = encoded.filter(|value| !value.is_null()).collect();
        meaning.sort();
        meaning
    }

    pub fn holds(&self, path: &str) -> bool {
        path.strip_prefix(self.path).is_some_and(|rest| rest.starts_with('.'))
    }

    /// Whether a path leads to this field, to a holder of it, or into it.
    pub fn is_along(&self, path: &Path) -> bool {
        !path.0.is_empty() && path.names().zip(&self.chain).all(|(name, link)| name == link.name)
    }

    pub fn is_changed_by(&self, plan: &Plan) -> bool {
        plan.changes.iter().any(|change| self.is_along(&change.path))
    }

    /// Its path without its own name.
    fn holder_prefix(&self) -> &str {
        &self.path[..self.path.len() - self.attribute().name.len()]
    }

    pub fn is_beside(&self, other: &Field) -> bool {
        self.holder_prefix() == other.holder_prefix() && self.path != other.path
    }

    pub fn is_read_by_hook(&self) -> bool {
        self.chain.iter().any(|link| link.read == Source::Code)
    }

    pub fn is_left_to_hooks(&self) -> bool {
        self.is_read_by_hook() || matches!(self.attribute().on_change, OnChange::Hook)
    }

    /// Whether the two are, or lie in, different alternatives of a one-of.
    pub fn excludes(&self, other: &Field) -> bool {
        let parting = self.chain.iter().zip(&other.chain).find(|(own, other)| own.name != other.name);
        let displaces = |name: &&str| self.displaces.borrow().contains(name);
        let beside =
            other.chain.get(self.chain.len() - 1).filter(|_| other.path.starts_with(self.holder_prefix()));
        beside.is_some_and(|sibling| displaces(&sibling.name))
            || parting.is_some_and(|(own, other)| {
                own.excludes.contains(&other.name) || other.excludes.contains(&own.name)
            })
    }

    pub fn is_scalar(&self) -> bool {
        self.attribute().codec().is_some()
    }

    pub fn is_optional(&self) -> bool {
        self.attribute().mode != Mode::Required
    }

    pub fn is_in_item(&self) -> bool {
        self.chain.iter().rev().skip(1).any(|holder| holder.collection != Collection::One)
    }

    /// Whether a change of it is for the state alone.
    pub fn is_only_recorded(&self) -> bool {
        matches!(self.attribute().on_change, OnChange::Record)
    }

    pub fn is_read_back(&self) -> bool {
        self.chain.iter().all(|link| link.is_readable() && !link.may_be_withheld())
    }
}

/// Calls `visit` with the dotted path of each attribute that the object gives a value, at any depth.
pub(super) fn walk<'v>(
    attributes: &'static [Attribute],
    object: &'v Value,
    prefix: &str,
    visit: &mut impl FnMut(&str, &'static Attribute, &'v Value),
) {
    for attribute in attributes {
        let value = object.get(attribute.name);
        if value.is_null() || (attribute.collection != Collection::One && value.is_empty()) {
            continue;
        }
        let path = format!("{prefix}{}", attribute.name);
        visit(&path, attribute, value);
        for inner in attribute.collection.each(value).into_iter().filter(|_| attribute.codec().is_none()) {
            walk(attribute.members(), inner, &format!("{path}."), visit);
        }
    }
}
