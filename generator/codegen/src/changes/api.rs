//! Fields that came or went in the messages behind a provider, whether or not they are attributes.

use std::collections::{BTreeMap, BTreeSet};

use provgen_model::Api;
use serde::Serialize;

use crate::model::{Attribute, OnChange, Provider, walk};

#[derive(Debug, Serialize)]
pub struct FieldChanges {
    pub message: String,
    pub added: Vec<String>,
    pub removed: Vec<String>,
    /// The resources and data sources that send or get it.
    pub used_by: BTreeSet<String>,
}

pub fn field_changes(provider: &Provider, old: &Api, new: &Api) -> Vec<FieldChanges> {
    let of_resources = provider.resources.iter().map(|it| {
        let own =
            [Some(&it.get), Some(&it.create), it.update.as_ref(), it.delete.method()].into_iter().flatten();
        (
            &it.name,
            own.chain(it.hooks.iter().flat_map(|hooks| &hooks.methods))
                .chain(other_methods(&it.attributes))
                .collect::<Vec<_>>(),
        )
    });
    let of_queries = provider.queries.iter().map(|it| {
        (&it.name, [&it.method].into_iter().chain(it.hooks.iter().flat_map(|hooks| &hooks.methods)).collect())
    });
    let mut users: BTreeMap<&str, BTreeSet<String>> = BTreeMap::new();
    for (user, methods) in of_resources.chain(of_queries) {
        let mut pending: Vec<&str> = methods
            .into_iter()
            .filter_map(|name| new.method(name))
            .flat_map(|method| method.messages())
            .collect();
        while let Some(message) = pending.pop() {
            if users.entry(message).or_default().insert(user.clone()) {
                pending.extend(new.message(message).fields.iter().filter_map(|field| field.message_name()));
            }
        }
    }
    let changes = users.into_iter().filter(|(message, _)| old.messages.contains_key(*message)).map(
        |(message, used_by)| {
            let only_in = |this: &Api, that: &Api| {
                let names = this.message(message).fields.iter().map(|field| &field.name);
                names.filter(|name| that.message(message).field(name).is_none()).cloned().collect()
            };
            FieldChanges {
                message: message.to_owned(),
                added: only_in(new, old),
                removed: only_in(old, new),
                used_by,
            }
        },
    );
    changes.filter(|it| !it.added.is_empty() || !it.removed.is_empty()).collect()
}

fn other_methods(attributes: &[Attribute]) -> impl Iterator<Item = &String> {
    walk(attributes).into_iter().flat_map(|(_, attribute)| {
        let own = if let OnChange::Call(method, _) = &attribute.on_change { Some(method) } else { None };
        own.into_iter().chain(attribute.join.iter().map(|(method, _)| method))
    })
}
