//! A resource in a stack's state. Pulumi has no private data, so the provider's notes are among the outputs.

use provgen_core::Value;

use super::TIMEOUTS;
use super::names::{attribute_name, property_name};
use super::secrets::{mark, revealed, secret};
use super::values::{from_pulumi, to_pulumi};
use crate::engine::{self, Record};
use crate::tables::{Attribute, History, Migration, Resource};
use crate::{Error, Result};

/// Pulumi shows no property whose name starts with two underscores.
const NOTES: &str = "__provgen";

#[derive(Default)]
pub struct Stored {
    pub state: Value,
    /// Missing from an import until the first update.
    pub record: Option<Record>,
    /// Whether the last update failed. Pulumi has stored its inputs all the same, so they are not the record.
    pub is_behind: bool,
    /// Whether its creation failed.
    pub is_unfinished: bool,
}

impl Stored {
    /// Whether these outputs are of an object that this provider has made or read.
    pub(super) fn is_ours(outputs: &Value) -> bool {
        !outputs.get(NOTES).is_null()
    }

    pub fn open(resource: &Resource, outputs: &Value, old_inputs: &Value) -> Result<Self> {
        let outputs = revealed(outputs);
        let (notes, present) = (outputs.get(NOTES), resource.history.version());
        let version = notes.get("schema").integer().unwrap_or(present);
        let converted = |bag: &Value| {
            if version == present {
                return Ok(from_pulumi(resource.attributes, bag));
            }
            let mut old = under_old_names(resource.attributes, &resource.history, bag);
            engine::upgrade(resource, &mut old, version)?;
            Ok::<_, Error>(from_pulumi(resource.attributes, &to_pulumi(resource.attributes, &old)))
        };
        let record = match notes.get("record") {
            Value::Text(json) => serde_json::from_str::<Record>(json)
                .map(|record| Some(record.upgraded(resource, version)))
                .map_err(|_| Error::other(format!("The state's {NOTES} is damaged.")))?,
            _ if notes.get("adopted").is_true() || notes.is_null() => None,
            _ => Some(Record::of(resource, &converted(&revealed(old_inputs))?)),
        };
        Ok(Self {
            state: converted(&outputs)?,
            record,
            is_behind: !notes.get("record").is_null(),
            is_unfinished: notes.get("unfinished").is_true(),
        })
    }

    /// What is a secret in any of the `models` is one in the outputs too.
    pub fn outputs(&self, resource: &Resource, models: &[&Value]) -> Value {
        let mut outputs = to_pulumi(resource.attributes, &self.state);
        outputs.remove_at(TIMEOUTS);
        mark(resource.attributes, &mut outputs, models);
        let record = self.record.as_ref().filter(|_| self.is_behind);
        let notes = [
            ("schema", resource.history.version().into()),
            ("adopted", self.record.is_none().into()),
            ("unfinished", self.is_unfinished.into()),
            ("record", record.map_or(Value::Null, |it| secret(&serde_json::json!(it).to_string().into()))),
        ];
        outputs.with(NOTES, Value::object(notes.into_iter().filter(|(_, note)| !note.is_empty())))
    }
}

/// A bag of an earlier release, under the attributes' names of that time. A map's keys are no names.
fn under_old_names(attributes: &[Attribute], history: &History, bag: &Value) -> Value {
    let Value::Map(members) = bag else { return bag.clone() };
    let member = |(property, value): (&String, &Value)| {
        let known = attributes.iter().find(|it| property_name(it.name) == *property);
        let name = known.map_or_else(|| attribute_name(property), |it| it.name.to_owned());
        let renames = history.upgrades.iter().copied().flatten();
        let present = renames.fold(name.as_str(), |name, migration| match migration {
            Migration::Rename(path, new) if path.rsplit('.').next() == Some(name) => new,
            _ => name,
        });
        let value = match known.or_else(|| attributes.iter().find(|it| it.name == present)) {
            Some(holder) if holder.codec().is_none() => {
                holder.map_each(value, |object| under_old_names(holder.members(), history, object))
            }
            _ => value.clone(),
        };
        (name, value)
    };
    Value::Map(members.iter().map(member).collect())
}

#[cfg(test)]
mod tests {
    use provgen_core::{Collection, Syntax};

    use super::*;
    use crate::tables::Item;

    #[test]
    fn an_old_state_gets_its_attributes_names_and_keeps_its_keys() {
        const DISK: &[Attribute] =
            &[Attribute { name: "tags", collection: Collection::Map, ..Attribute::BLANK }];
        let attributes =
            [Attribute { name: "disk", item: Item::Object(Syntax::Nested, DISK), ..Attribute::BLANK }];
        let upgrades: &[&[_]] =
            &[&[Migration::Rename("boot_disk.all_labels", "tags"), Migration::Rename("boot_disk", "disk")]];
        let bag = Value::from_json(r#"{"bootDisk": {"allLabels": {"myKey": "a"}}}"#).unwrap();
        let old = under_old_names(&attributes, &History { upgrades, ..History::NONE }, &bag);
        assert_eq!(old.to_string(), r#"{"boot_disk":{"all_labels":{"myKey":"a"}}}"#);
    }
}
