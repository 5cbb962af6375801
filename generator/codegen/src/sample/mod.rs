//! Derives valid values from constraints and references, for examples and tests.
//!
//! The text `${type}` stands for the id of that type's own example, and `${type.name}` for another attribute.

mod patterns;
mod references;
mod scalars;

use std::collections::HashSet;

use provgen_core::{Codec, Collection, Mode, Subject, Value};
pub use references::referenced;

use crate::model::{Attribute, Item, Provider, Query, Resource};

pub struct Samples<'a> {
    pub provider: &'a Provider,
    /// The name of the resource or data source that the values are for.
    pub name: &'a str,
    pub is_query: bool,
    pub product: &'a str,
    pub attributes: &'a [Attribute],
}

/// A settable attribute at any depth.
pub struct Field<'a> {
    pub path: String,
    pub attribute: &'a Attribute,
    pub values: Vec<Value>,
    /// The siblings that it is not to be combined with.
    pub apart: Vec<&'a str>,
}

impl<'a> Samples<'a> {
    pub fn of(provider: &'a Provider, resource: &'a Resource) -> Self {
        Self {
            provider,
            name: &resource.name,
            is_query: false,
            product: &resource.product,
            attributes: &resource.attributes,
        }
    }

    pub fn of_query(provider: &'a Provider, query: &'a Query) -> Self {
        Self {
            provider,
            name: &query.name,
            is_query: true,
            product: &query.product,
            attributes: &query.attributes,
        }
    }

    /// What is required, a name, and whatever the definition gives a sample for.
    pub fn example(&self) -> Value {
        self.object(self.attributes, 0, true)
    }

    /// Each that has values, holders first.
    pub fn fields(&self) -> Vec<Field<'a>> {
        let mut fields = Vec::new();
        self.collect_fields(self.attributes, "", &[], &mut fields);
        fields
    }

    /// `declared` are the objects with these members that the definition's samples hold.
    fn collect_fields(
        &self,
        members: &'a [Attribute],
        prefix: &str,
        declared: &[&Value],
        fields: &mut Vec<Field<'a>>,
    ) {
        for member in members.iter().filter(|member| member.mode.is_settable()) {
            let inherited = declared.iter().map(|object| object.get(&member.name));
            let given: Vec<&Value> =
                inherited.chain(member.samples.iter().flatten()).filter(|value| !value.is_null()).collect();
            // Whoever gave a text, or a whole object, knew of a format that no rule states.
            let is_settled = member.samples.is_some()
                || (!given.is_empty() && matches!(member.codec(), None | Some(Codec::Text)));
            let derived = if is_settled { Vec::new() } else { self.values(member) };
            let values = given.iter().copied().cloned().chain(derived);
            let values = distinct(values.filter(|value| !self.depends_on_itself(value)));
            // The tests give an argument with a fallback the provider's own value too.
            if !values.is_empty() || member.fallback.is_some() {
                let path = format!("{prefix}{}", member.name);
                let objects: Vec<&Value> =
                    given.iter().flat_map(|value| member.collection.each(value)).collect();
                let apart = never_beside(member, members, declared);
                fields.push(Field { path: path.clone(), attribute: member, values, apart });
                self.collect_fields(member.members(), &format!("{path}."), &objects, fields);
            }
        }
    }

    fn object(&self, members: &[Attribute], variant: usize, is_top_level: bool) -> Value {
        let mut object = Value::empty_object();
        let is_wanted = |member: &Attribute| match &member.samples {
            Some(samples) => samples.first().is_some_and(|first| !first.is_null()),
            None => {
                member.mode == Mode::Required
                    || (is_top_level && member.name == "name" && !self.is_query)
                    || member.one_required.first() == Some(&member.name)
            }
        };
        let settable = || members.iter().filter(|member| member.mode.is_settable());
        let wanted: Vec<&Attribute> = settable().filter(|member| is_wanted(member)).collect();
        // An object that requires nothing still has to say something.
        let others = settable()
            .filter(|_| wanted.is_empty() && !is_top_level)
            .filter(|member| member.samples.is_none());
        for member in wanted.iter().copied().chain(others) {
            let is_enough = wanted.is_empty() && !object.is_empty();
            if !is_enough && !conflicts(member, &object) {
                let mut values = self.values(member);
                values.retain(|value| !value.is_null());
                values
                    .get(variant)
                    .or(values.first())
                    .into_iter()
                    .for_each(|value| object.set(&member.name, value));
            }
        }
        object
    }

    /// The definition's samples, or else derived ones. A collection first grows, and then loses its first item.
    fn values(&self, attribute: &Attribute) -> Vec<Value> {
        if let Some(samples) = &attribute.samples {
            return samples.clone();
        }
        let candidates = match &attribute.item {
            Item::Object(_, members) => (0..2).map(|variant| self.object(members, variant, false)).collect(),
            Item::Scalar(codec) => self.scalars(attribute, codec),
        };
        let is_allowed = |value: &Value| self.allows(attribute, value);
        let fitting = candidates.into_iter().filter(|element| self.allows_element(attribute, element));
        let elements: Vec<Value> = distinct(fitting);
        let (Some(first), second) = (elements.first(), elements.get(1)) else { return Vec::new() };
        let values = match attribute.collection {
            // The members of a single object are varied one by one.
            Collection::One if attribute.codec().is_none() => vec![first.clone()],
            Collection::One => elements.iter().take(2).cloned().collect(),
            Collection::List | Collection::Set => {
                let mut starts = (1..=elements.len()).map(|count| elements[..count].iter().collect());
                let shortest = starts.find(is_allowed);
                let longer = starts.next();
                shortest
                    .into_iter()
                    .chain(longer)
                    .chain(second.map(|it| Value::List(vec![it.clone()])))
                    .collect()
            }
            Collection::Map => {
                let second = second.unwrap_or(first);
                let entries =
                    [&[("key", first)][..], &[("key", second), ("other", first)], &[("other", first)]];
                entries
                    .map(|entries| Value::object(entries.iter().map(|(key, it)| (*key, (*it).clone()))))
                    .into()
            }
        };
        values.into_iter().filter(is_allowed).collect()
    }

    fn allows_element(&self, attribute: &Attribute, element: &Value) -> bool {
        let encoded = self.encoded(attribute, element);
        let mut rules = attribute.rules.iter().chain(&attribute.update_rules);
        encoded.is_some_and(|encoded| {
            attribute.codec().is_none()
                || rules.all(|rule| rule.subject == Subject::Size || rule.allows(&encoded))
        })
    }

    fn allows(&self, attribute: &Attribute, value: &Value) -> bool {
        let encoded = value.map_elements(|element| self.encoded(attribute, element).unwrap_or_default());
        let mut rules = attribute.rules.iter().chain(&attribute.update_rules);
        attribute.collection == Collection::One || rules.all(|rule| rule.allows(&encoded))
    }

    /// The API's form of an element. That of a reference is unknown.
    fn encoded(&self, attribute: &Attribute, element: &Value) -> Option<Value> {
        match attribute.codec() {
            _ if referenced(self.provider, element).is_some() => Some(Value::Unknown),
            Some(codec) => codec.encode(element).ok(),
            None => Some(element.clone()),
        }
    }
}

/// Members that the samples of their holder give only in different objects may be alternatives.
fn never_beside<'a>(member: &Attribute, siblings: &'a [Attribute], declared: &[&Value]) -> Vec<&'a str> {
    let has = |object: &Value, attribute: &Attribute| !object.get(&attribute.name).is_null();
    let (with, without): (Vec<&Value>, Vec<&Value>) = declared.iter().partition(|object| has(object, member));
    let is_apart = |sibling: &&Attribute| {
        !with.is_empty()
            && without.iter().any(|it| has(it, sibling))
            && !with.iter().any(|it| has(it, sibling))
    };
    siblings.iter().filter(is_apart).map(|sibling| sibling.name.as_str()).collect()
}

fn distinct(values: impl Iterator<Item = Value>) -> Vec<Value> {
    let mut seen = HashSet::new();
    values.filter(|value| seen.insert(value.clone())).collect()
}

fn conflicts(attribute: &Attribute, object: &Value) -> bool {
    attribute.excludes.iter().any(|rival| !object.get(rival).is_null())
}
