//! Whether two values mean the same, however they are spelled.

use provgen_core::{Codec, Collection, Mode, NameForm, Pattern, Value, last_segment};

use super::locality;
use super::names::Home;
use crate::hooks::Same;
use crate::tables::{Attribute, Item, Placing, Resource};

#[derive(Clone, Copy)]
pub(super) struct Comparer<'a> {
    hook: Option<Same>,
    /// Whether an unknown fits anything, or nothing.
    unknown_fits: bool,
    home: Home<'a>,
}

impl<'a> Comparer<'a> {
    pub const PLAIN: Self = Self { hook: None, unknown_fits: false, home: Home::NOWHERE };

    /// `state` says where a shortened name lies.
    pub fn of(resource: &Resource, state: &'a Value) -> Self {
        Self { hook: resource.hooks.same, unknown_fits: false, home: Home { parts: resource.id, state } }
    }

    pub fn has_hook(&self) -> bool {
        self.hook.is_some()
    }

    pub fn with_unknown_fitting(self) -> Self {
        Self { unknown_fits: true, ..self }
    }

    /// Compares two values of a scalar attribute, or of a collection of scalars.
    pub fn same(&self, attribute: &Attribute, left: &Value, right: &Value) -> bool {
        if !left.is_wholly_known() || !right.is_wholly_known() {
            return false;
        }
        left == right
            || self
                .hook
                .and_then(|same| same(attribute, left, right))
                .or_else(|| self.home.names_one_object(attribute, left, right))
                .unwrap_or_else(|| {
                    fingerprint(attribute, left).is_ok_and(|left| fingerprint(attribute, right) == Ok(left))
                })
    }

    /// Whether the value says no more than null would.
    pub fn is_unset(&self, attribute: &Attribute, value: &Value) -> bool {
        match (attribute.item, value) {
            (_, Value::Null) => true,
            (Item::Scalar(_), _) => self.same(attribute, value, Value::NULL),
            (Item::Object(_, members), Value::Map(_)) if attribute.collection == Collection::One => {
                let counts = |member: &&Attribute| {
                    attribute.mode != Mode::Owned || (member.mode.is_settable() && !member.arrived)
                };
                let mut counted = members.iter().filter(counts);
                !attribute.nullable && counted.all(|member| self.is_unset(member, value.get(member.name)))
            }
            (Item::Object(..), _) => value.is_empty(),
        }
    }

    /// Whether an existing object is all that the wanted one asks for.
    pub fn fits(&self, members: &[Attribute], wanted: &Value, existing: &Value) -> bool {
        members
            .iter()
            .all(|member| self.member_fits(member, wanted.get(member.name), existing.get(member.name)))
    }

    pub fn member_fits(&self, member: &Attribute, wanted: &Value, existing: &Value) -> bool {
        let cannot_tell = !member.is_readable() && existing.is_null();
        match (member.item, wanted) {
            _ if cannot_tell || member.mode == Mode::Output => true,
            (_, Value::Unknown) => self.unknown_fits,
            (_, Value::Null) => member.mode == Mode::Kept || self.is_unset(member, existing),
            (Item::Scalar(_), _) => self.same(member, wanted, existing),
            (Item::Object(_, members), _) => match member.collection {
                Collection::One => {
                    !(member.nullable && existing.is_null()) && self.fits(members, wanted, existing)
                }
                Collection::Map => {
                    wanted.entries().map(|(key, _)| key).eq(existing.entries().map(|(key, _)| key))
                        && wanted.entries().all(|(key, object)| self.fits(members, object, existing.get(key)))
                }
                Collection::List | Collection::Set => {
                    self.items_fit(member, wanted.items(), existing.items())
                }
            },
        }
    }

    fn items_fit(&self, list: &Attribute, wanted: &[Value], existing: &[Value]) -> bool {
        wanted.len() == existing.len()
            && self.pair(list, wanted, existing).into_iter().enumerate().all(|(position, partner)| {
                partner.is_some_and(|partner| {
                    (partner == position || !is_ordered(list))
                        && self.fits(list.members(), &wanted[position], &existing[partner])
                })
            })
    }
}

/// Whether the order of a collection of objects means something.
pub(super) fn is_ordered(attribute: &Attribute) -> bool {
    attribute.collection == Collection::List && attribute.key.is_none() && !attribute.any_order
}

/// Equal for all values that the server takes to mean the same.
pub(super) fn fingerprint(attribute: &Attribute, value: &Value) -> Result<Value, String> {
    match attribute.leeway.split_first() {
        None => canonical(attribute, value),
        Some((first, rest)) => {
            canonical(attribute, &rest.iter().fold(first.fold(value), |value, leeway| leeway.fold(&value)))
        }
    }
}

/// The API's form of a scalar attribute's value, which is null when it says nothing.
pub fn canonical(attribute: &Attribute, value: &Value) -> Result<Value, String> {
    let Some(codec) = attribute.codec() else { return Ok(value.clone()) };
    let encode = |scalar: &Value| match scalar {
        Value::Text(text)
            if let Some(Placing::Name { pattern, sent: NameForm::LastSegment }) = attribute.placing =>
        {
            match Pattern(pattern).values_in(text) {
                None if !text.is_empty() => {
                    Err(format!("must be an id, or a name like {}", Pattern(pattern).described()))
                }
                _ => Ok(last_segment(text).into()),
            }
        }
        Value::Text(text) if attribute.placing.is_some() => {
            codec.encode(&locality::split(attribute, text).1.into())
        }
        Value::Number(_) if attribute.unset.is_some() && scalar.integer() == attribute.unset => {
            Ok(Value::Null)
        }
        _ => codec.encode(scalar),
    };
    let encoded = match value {
        Value::List(items) => {
            let present = items.iter().filter(|item| !item.is_null());
            let mut items = present.map(encode).collect::<Result<Vec<_>, _>>()?;
            if attribute.collection == Collection::Set || attribute.any_order {
                items.sort();
            }
            Value::List(items)
        }
        Value::Map(entries) => {
            let present = entries.iter().filter(|(_, element)| !element.is_null());
            Value::Map(
                present
                    .map(|(key, element)| Ok((key.clone(), encode(element)?)))
                    .collect::<Result<_, String>>()?,
            )
        }
        scalar => encode(scalar)?,
    };
    let is_structure =
        attribute.collection == Collection::One && matches!(codec, Codec::Presence | Codec::Json { .. });
    Ok(if encoded.is_empty() && !attribute.nullable && !is_structure { Value::Null } else { encoded })
}
