//! What the configuration set at the last apply, so that a later removal can be told from silence.

use provgen_core::{Collection, Value};
use serde::{Deserialize, Serialize};

use super::omitted::as_meant;
use super::upgrade::steps;
use crate::tables::{Attribute, Item, Resource};

/// The configuration's shape. A value is unknown in it, unless it helps to recognise an item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record(pub(super) Value);

impl Record {
    /// Takes the configuration as written. In the one that is planned, `ignore_changes` has put prior values.
    pub fn of(resource: &Resource, config: &Value) -> Self {
        Self(outline(resource.attributes, &as_meant(resource.attributes, config), false))
    }

    /// The record that was made at this schema version, under the names that attributes have now.
    pub fn upgraded(mut self, resource: &Resource, version: i64) -> Self {
        let migrations = steps(&resource.history, version).flat_map(|(_, migrations)| migrations);
        migrations.for_each(|migration| migration.apply(&mut self.0));
        Self(outline(resource.attributes, &self.0, false))
    }
}

fn outline(attributes: &[Attribute], config: &Value, in_item: bool) -> Value {
    let given = attributes.iter().filter(|attribute| !attribute.under_any_name(config).is_null());
    Value::object(given.map(|attribute| {
        let value = attribute.under_any_name(config);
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
