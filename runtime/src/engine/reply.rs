//! Reads attributes out of a reply. What the reply lacks is null.

use provgen_core::{Collection, Value};

use super::Job;
use crate::tables::{Attribute, Item, Twist};
use crate::{BoxFuture, Result};

pub(super) fn decode(attributes: &[Attribute], message: &Value) -> Value {
    decode_at(attributes, message, Attribute::reply_path)
}

/// The arguments that a create request was made from.
pub fn arguments_in(attributes: &[Attribute], request: &Value) -> Value {
    decode_at(attributes, request, |attribute| attribute.create)
}

fn decode_at(
    attributes: &[Attribute],
    message: &Value,
    path_of: fn(&Attribute) -> Option<&'static str>,
) -> Value {
    let decode = |members, object: &Value| decode_at(members, object, path_of);
    Value::object(attributes.iter().filter_map(|attribute| {
        let path = path_of(attribute)?;
        let found = &match attribute.pairs {
            Some((key, element)) => Value::object(
                message
                    .gathered(path)
                    .items()
                    .iter()
                    .map(|item| (item.get(key).text(), item.get(element).clone())),
            ),
            None if attribute.chooses() => attribute
                .alternatives()
                .find(|field| !message.get(field).is_null())
                .map_or(Value::Null, Value::from),
            None => match (attribute.twist, message.gathered(path)) {
                (Some(Twist::Implied(first)), Value::Null) => (*first).into(),
                (Some(Twist::KeyedBy(member)), Value::Map(entries)) => {
                    entries.into_iter().map(|(key, item)| item.with(member, key)).collect()
                }
                (Some(Twist::Flagged(flag)), object) if !object.get(flag).is_true() => Value::Null,
                (_, found) => found,
            },
        };
        let value = match (attribute.item, attribute.share) {
            (Item::Scalar(codec), _) if attribute.collection == Collection::One => codec.decode(found),
            (Item::Scalar(codec), _) => attribute.map_each(found, |element| codec.decode(element)),
            (Item::Object(_, members), Some((field, value))) => {
                let share = found.items().iter().filter(|item| item.get(field).text() == value);
                share.map(|item| decode(members, item)).collect()
            }
            (Item::Object(_, members), None) => attribute.map_each(found, |object| decode(members, object)),
        };
        Some((attribute.name, value))
    }))
}

/// Adds to a reply those of the other calls that its attributes are read with, each made once.
pub(super) fn join<'a>(
    job: &'a Job<'a>,
    attributes: &'static [Attribute],
    message: &'a mut Value,
) -> BoxFuture<'a, Result<()>> {
    Box::pin(async move {
        for attribute in attributes.iter().filter(|attribute| has_join(attribute)) {
            let Some(path) = attribute.reply_path() else { continue };
            let place = path.split('.').next().unwrap_or(path);
            if let Some(join) = attribute.join.filter(|_| message.get(place).is_null()) {
                let request = match join.field {
                    Some(field) if message.get(field).is_empty() => continue,
                    // A path may need the object's locality or parents as well.
                    Some(field) if join.method.http.is_some() => {
                        job.addressed(join.method, Value::Null)?.with(field, message.get(field))
                    }
                    Some(field) => Value::object([(field, message.get(field).clone())]),
                    None => job.addressed(join.method, Value::Null)?,
                };
                message.set(place, job.client.read(join.method, &request).await?);
            }
            if !message.at(path).is_null() {
                for inner in attribute.collection.each_mut(message.slot_at(path)) {
                    join(job, attribute.members(), inner).await?;
                }
            }
        }
        Ok(())
    })
}

fn has_join(attribute: &Attribute) -> bool {
    attribute.join.is_some() || attribute.members().iter().any(has_join)
}
