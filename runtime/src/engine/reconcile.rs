//! Merges what the server says into a state, or into a plan that has been applied.

use provgen_core::{Collection, Mode, Value};

use super::compare::{Comparer, is_ordered};
use super::pairing::{partner_in, reversed};
use crate::tables::{Attribute, Item};

impl Comparer<'_> {
    /// The server's values, in the prior state's spelling and order wherever they mean the same.
    pub fn reconcile(&self, attributes: &[Attribute], prior: &Value, fresh: &Value) -> Value {
        Value::object(attributes.iter().map(|attribute| {
            (
                attribute.name,
                self.reconcile_value(attribute, prior.get(attribute.name), fresh.get(attribute.name)),
            )
        }))
    }

    fn reconcile_value(&self, attribute: &Attribute, prior: &Value, fresh: &Value) -> Value {
        let is_single = attribute.collection == Collection::One;
        let is_unset = self.is_unset(attribute, fresh);
        match attribute.item {
            _ if !attribute.is_readable() => prior.clone(),
            _ if attribute.may_be_withheld() && is_unset && !prior.is_empty() => prior.clone(),
            Item::Scalar(_) if !prior.is_null() && self.same(attribute, prior, fresh) => prior.clone(),
            Item::Object(..) if !is_single && !prior.is_null() && prior.is_empty() && is_unset => {
                prior.clone()
            }
            // Servers leave out a message whose fields are all zero.
            Item::Object(_, members)
                if is_single && !prior.is_null() && !(is_unset && attribute.nullable) =>
            {
                self.reconcile(members, prior, fresh)
            }
            // An output cannot be declared empty to make it appear, so it shows whenever the server has it.
            Item::Object(_, members) if is_single && attribute.mode == Mode::Output && !fresh.is_null() => {
                self.reconcile(members, prior, fresh)
            }
            _ if is_unset => blank(attribute),
            Item::Scalar(_) => fresh.clone(),
            Item::Object(_, members) => {
                match attribute.collection {
                    Collection::One => self.reconcile(members, prior, fresh),
                    Collection::Map => Value::object(fresh.entries().map(|(key, object)| {
                        (key.as_str(), self.reconcile(members, prior.get(key), object))
                    })),
                    Collection::List | Collection::Set => {
                        self.reconcile_items(attribute, prior.items(), fresh.items())
                    }
                }
            }
        }
    }

    fn reconcile_items(&self, attribute: &Attribute, prior: &[Value], fresh: &[Value]) -> Value {
        let partners = reversed(&self.pair(attribute, prior, fresh), fresh.len());
        let mut items: Vec<(&Value, Option<usize>)> = fresh.iter().zip(partners).collect();
        if !is_ordered(attribute) {
            items.sort_by_key(|(_, partner)| partner.unwrap_or(usize::MAX));
        }
        items
            .into_iter()
            .map(|(item, partner)| self.reconcile(attribute.members(), partner_in(prior, partner), item))
            .collect()
    }

    /// The plan with only its unknowns filled in. Any other difference is drift, for the next refresh.
    pub fn settle(&self, attributes: &[Attribute], planned: &Value, fresh: &Value) -> Value {
        if planned.is_wholly_known() {
            return planned.clone();
        }
        Value::object(attributes.iter().map(|attribute| {
            (
                attribute.name,
                self.settle_value(attribute, planned.get(attribute.name), fresh.get(attribute.name)),
            )
        }))
    }

    fn settle_value(&self, attribute: &Attribute, planned: &Value, fresh: &Value) -> Value {
        let members = attribute.members();
        match (attribute.collection, planned) {
            (_, Value::Unknown) => self.reconcile_value(attribute, Value::NULL, fresh),
            _ if planned.is_wholly_known() || attribute.codec().is_some() => planned.without_unknowns(),
            (Collection::One, _) => self.settle(members, planned, fresh),
            (Collection::Map, _) => Value::object(
                planned
                    .entries()
                    .map(|(key, object)| (key.as_str(), self.settle(members, object, fresh.get(key)))),
            ),
            (Collection::List | Collection::Set, _) => {
                let partners =
                    self.with_unknown_fitting().pair_with(attribute, planned.items(), fresh.items(), true);
                let pairs = planned.items().iter().zip(partners);
                pairs
                    .map(|(item, partner)| self.settle(members, item, partner_in(fresh.items(), partner)))
                    .collect()
            }
        }
    }
}

/// What a state holds for something that the server does not have.
fn blank(attribute: &Attribute) -> Value {
    match attribute.collection {
        _ if attribute.nullable || attribute.mode == Mode::Owned => Value::Null,
        Collection::One => attribute.codec().map_or(Value::Null, |codec| codec.primitive().zero()),
        Collection::List | Collection::Set => Value::List(Vec::new()),
        Collection::Map => Value::empty_object(),
    }
}
