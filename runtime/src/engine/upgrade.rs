//! Brings what an earlier release stored up to the present schema.

use provgen_core::{FIRST_SCHEMA_VERSION, Value, rescale};

use crate::tables::{History, Migration, Resource};
use crate::{Error, Result};

/// Takes a state as its tool stored it. Another provider's, once its hook has run, counts as our first version.
pub fn upgrade(resource: &Resource, state: &mut Value, version: i64) -> Result<()> {
    let (history, present) = (&resource.history, resource.history.version());
    if version > present {
        return Err(Error::other(format!(
            "A newer version of this provider wrote this state: its schema version is {version}, and this \
             provider's is {present}. Upgrade the provider."
        )));
    }
    let hook = |state: &mut Value, from| resource.hooks.upgrade.iter().for_each(|hook| hook(state, from));
    if version < FIRST_SCHEMA_VERSION {
        // The other provider stores its default, which would show as a change to every resource.
        if let Some(name) = resource.manners.deletion_policy.filter(|name| state.get(name).text() == "DELETE")
        {
            state.remove_at(name);
        }
        hook(state, version);
    }
    for (from, migrations) in steps(history, version) {
        migrations.iter().for_each(|migration| migration.apply(state));
        hook(state, from);
    }
    Ok(())
}

/// The steps still to take, each with the version that it leaves.
pub(super) fn steps(history: &History, version: i64) -> impl Iterator<Item = (i64, &'static [Migration])> {
    (FIRST_SCHEMA_VERSION..).zip(history.upgrades.iter().copied()).filter(move |(from, _)| *from >= version)
}

impl Migration {
    pub(super) fn apply(&self, state: &mut Value) {
        let (Self::Rename(path, _) | Self::Retype(path, _) | Self::Rescale(path, ..)) = self;
        at_holders(state, path, &|holder, name| match *self {
            Self::Retype(_, retype) => holder.set(name, retype.apply(holder.get(name))),
            Self::Rescale(_, from, to) => holder.set(name, rescale(holder.get(name), from, to)),
            Self::Rename(_, new_name) => {
                // While the old name was an alias, the new one may have had the value.
                let value = holder.remove_at(name);
                if holder.get(new_name).is_empty() && !value.is_null() {
                    holder.set(new_name, value);
                }
            }
        });
    }
}

/// Visits each object that has the path's last name. A path passes through lists, and `*` through a map.
fn at_holders(value: &mut Value, path: &str, visit: &dyn Fn(&mut Value, &str)) {
    match (value, path.split_once('.')) {
        (Value::List(items), _) => items.iter_mut().for_each(|item| at_holders(item, path, visit)),
        (Value::Map(entries), Some(("*", rest))) => {
            entries.values_mut().for_each(|entry| at_holders(entry, rest, visit))
        }
        (Value::Map(members), Some((name, rest))) => {
            members.get_mut(name).into_iter().for_each(|member| at_holders(member, rest, visit))
        }
        (holder @ Value::Map(_), None) => visit(holder, path),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use provgen_core::Retype;

    use super::*;

    #[test]
    fn a_migration_reaches_every_item_and_entry() {
        let json = |text| Value::from_json(text).unwrap();
        let mut state =
            json(r#"{"disks": [{"gb": "1"}, {"gb": null}], "boxes": {"a": {"gb": 2, "size": []}}}"#);
        for migration in [
            Migration::Retype("disks.gb", Retype::Number),
            Migration::Rescale("disks.gb", 1024, 1),
            Migration::Rename("disks.gb", "size"),
            Migration::Rename("boxes.*.gb", "size"),
            Migration::Rename("absent.gb", "size"),
        ] {
            migration.apply(&mut state);
        }
        assert_eq!(state, json(r#"{"disks": [{"size": 1024}, {}], "boxes": {"a": {"size": 2}}}"#));
    }
}
