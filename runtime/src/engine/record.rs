//! What the configuration set at the last apply, so that a later removal can be told from silence.

use provgen_core::{Collection, Value};
use serde::{Deserialize, Serialize};

use super::omitted::as_meant;
use crate::tables::{Attribute, Item, Resource};

/// The configuration's shape. A value is unknown in it, unless it helps to recognise an item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record(pub(super) Value);

impl Record {
    /// Takes the configuration as written. In the one that is planned, `ignore_changes` has put prior values.
    pub fn of(resource: &Resource, config: &Value) -> Self {
        Self(outline(resource.attributes, &as_meant(resource.attributes, config), false))
    }
}

fn outline(attributes: &[Attribute], config: &Value, in_item: bool) -> Value {
    let given = attributes.iter().filter(|attribute| !config.get(attribute.name).is_null());
    Value::object(given.map(|attribute| {
        let value = config.get(attribute.name);
        let in_item_below = in_item || attribute.collection != Collection::One;
        let recorded = match attribute.item {
            Item::Object(_, members) => {
                attribute.map_each(value, |object| outline(members, object, in_item_below))
            }
            Item::Scalar(_) if in_item && !attribute.sensitive => value.clone(),
            Item::Scalar(_) => Value::Unknown,
        };
        (attribute.name, recorded)
    }))
}
