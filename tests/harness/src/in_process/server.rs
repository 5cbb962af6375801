//! Law 2, from the server's side: what was planned arrives, and nothing else changes.

use std::collections::BTreeMap;

use provgen_core::{Codec, Collection, Path, Step, Value};
use provgen_emulator::Call;
use provgen_runtime::engine::canonical;
use provgen_runtime::tables::{Attribute, Resource, UpdateStyle};

use super::field::Field;
use crate::law::{Held, Law, hold};
use crate::workspace::leaves;

type Objects = BTreeMap<String, BTreeMap<String, Value>>;

/// A refresh shows whether most values arrived. One that is never read back has to be seen in a request.
pub(super) fn check_sent(
    resource: &Resource,
    field: &Field,
    prior: &Value,
    config: &Value,
    calls: &[Call],
) -> Held {
    // What no request has may only steer the hooks, unless it is a secret.
    let Attribute { create, update, .. } = field.attribute();
    let is_switch = create.or(*update).is_none() && !field.attribute().sensitive;
    if field.is_read_back() || field.is_only_recorded() || is_switch || !field.is_scalar() {
        return Ok(());
    }
    let old = field.meaning(prior);
    let is_sent_as_it_is = resource.hooks.encode.is_none()
        && field.chain.iter().all(|link| if prior.is_null() { link.create } else { link.update }.is_some());
    for new in field.meaning(config).iter().filter(|new| !old.contains(new)) {
        // Protobuf leaves out an enum's zero, which is its first value.
        if matches!(field.attribute().codec(), Some(Codec::Enum { variants, .. })
            if resource.create.http.is_none() && variants.first().is_some_and(|zero| zero.api == new.text()))
        {
            continue;
        }
        let is_carried = |part: &&Value| calls.iter().any(|call| leaves(&call.request).contains(part));
        // A merge patch need not repeat the entries of a map that stay as they were.
        let mut new = new.clone();
        if let (Value::Map(entries), UpdateStyle::Merge) = (&mut new, resource.update_style) {
            entries.retain(|key, entry| old.iter().all(|map| map.get(key) != entry));
        }
        let has_arrived = !calls.is_empty()
            && (!is_sent_as_it_is || leaves(&new).iter().filter(|part| !part.is_empty()).all(is_carried));
        hold!(has_arrived, Law::DoesWhatItShows, field.path, "no request carried its new value");
    }
    Ok(())
}

/// An update empties no field of the stored object that the resource leaves alone.
pub(super) fn check_unmanaged(resource: &Resource, state: &Value, before: &Objects, after: &Objects) -> Held {
    let picked = resource.parts_of(&resource.whole_id(state)).unwrap_or_default();
    let id = resource.id.iter().map(|part| picked.get(part.field).bare()).collect::<Vec<_>>().join(":");
    let [before, after] = [before, after].map(|objects| objects.get(resource.get.service.name)?.get(&id));
    let Some((before, after)) = before.zip(after) else { return Ok(()) };
    let paths =
        resource.attributes.iter().flat_map(|it| [it.reply_path(), it.create, it.update, Some(it.name)]);
    let managed: Vec<&str> = paths.flatten().collect();
    let mut before = before.clone();
    resource.manners.hook_fields.iter().for_each(|path| drop(before.remove_at(path)));
    check_fields_kept(&before, after, "", &managed)
}

fn check_fields_kept(before: &Value, after: &Value, prefix: &str, managed: &[&str]) -> Held {
    // The emulator's own notes on an object begin with a dollar sign.
    let fields = before.entries().filter(|(name, _)| !name.starts_with('$'));
    for (name, old) in fields.filter(|(_, old)| !leaves(old).iter().all(|leaf| leaf.is_empty())) {
        let (path, new) = (format!("{prefix}{name}"), after.get(name));
        let inner = format!("{path}.");
        if managed.iter().any(|known| known.starts_with(&inner)) {
            check_fields_kept(old, new, &inner, managed)?;
        } else if new.is_empty() && !managed.contains(&path.as_str()) {
            let detail =
                format!("the update emptied the server's {path}, which was {old} and is not managed");
            return Err(Law::DoesWhatItShows.broken(detail));
        }
    }
    Ok(())
}

/// Whether the resource's hook takes what the server holds for what is wanted, as any address is for `AUTO`.
pub(super) fn is_satisfied(resource: &Resource, attribute: &Attribute, held: &Value, wanted: &Value) -> bool {
    resource.hooks.same.and_then(|same| same(attribute, held, wanted)) == Some(true)
}

/// Each argument that the plan knew is as planned when it is read again, configured or not.
pub(super) fn check_as_planned(
    resource: &Resource,
    attributes: &[Attribute],
    planned: &Value,
    actual: &Value,
    holder: &Path,
) -> Held {
    for attribute in attributes.iter().filter(|attribute| attribute.mode.is_settable()) {
        let (path, planned, actual) =
            (holder.member(attribute.name), planned.get(attribute.name), actual.get(attribute.name));
        let is_same = match attribute.collection {
            _ if planned.is_unknown() => true,
            _ if attribute.codec().is_some() => {
                canonical(attribute, planned) == canonical(attribute, actual)
                    || is_satisfied(resource, attribute, actual, planned)
            }
            Collection::One => {
                check_as_planned(resource, attribute.members(), planned, actual, &path).map(|()| true)?
            }
            collection => {
                let (plans, items) = (collection.each(planned), collection.each(actual));
                for (index, (plan, item)) in plans.iter().zip(&items).enumerate() {
                    check_as_planned(
                        resource,
                        attribute.members(),
                        plan,
                        item,
                        &path.then(Step::Index(index)),
                    )?;
                }
                plans.len() == items.len()
            }
        };
        hold!(
            is_same,
            Law::DoesWhatItShows,
            path,
            "it was planned as {planned}, but the server has {actual}"
        );
    }
    Ok(())
}
