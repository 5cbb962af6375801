//! Reads attributes out of a reply. What the reply lacks is null.

use provgen_core::{Collection, Value};

use crate::client::Client;
use crate::tables::{Attribute, Item, Source};
use crate::{BoxFuture, Result};

pub(super) fn decode(attributes: &[Attribute], message: &Value) -> Value {
    Value::object(attributes.iter().filter_map(|attribute| {
        let Source::Reply(path) = attribute.read else { return None };
        let found = message.at(path);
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

/// Adds to a reply the objects that it only refers to.
pub(super) fn join<'a>(
    client: &'a Client<'a>,
    attributes: &'static [Attribute],
    message: &'a mut Value,
) -> BoxFuture<'a, Result<()>> {
    Box::pin(async move {
        for attribute in attributes.iter().filter(|attribute| has_join(attribute)) {
            let Source::Reply(path) = attribute.read else { continue };
            if let Some(join) = attribute.join.filter(|join| !message.get(join.field).is_empty()) {
                let request = Value::object([(join.field, message.get(join.field).clone())]);
                *message.slot_at(path) = client.call(join.method, &request).await?;
            }
            if !message.at(path).is_null() {
                for inner in attribute.collection.each_mut(message.slot_at(path)) {
                    join(client, attribute.members(), inner).await?;
                }
            }
        }
        Ok(())
    })
}

fn has_join(attribute: &Attribute) -> bool {
    attribute.join.is_some() || attribute.members().iter().any(has_join)
}
