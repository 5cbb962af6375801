//! Format schemas, models and shard groups, each of which has a name and methods of its own.

use provgen_runtime::hooks::*;

use super::super::api::{cluster_service, format_schema_service, ml_model_service};
use super::super::attr::format_schema::{NAME, TYPE};
use super::super::attr::{FORMAT_SCHEMA, ML_MODEL, SHARD_GROUP};
use crate::hooks::mdb;
use crate::hooks::mdb_children::named;

struct Part {
    blocks: &'static Handle<Items>,
    list: &'static Method,
    create: &'static Method,
    update: &'static Method,
    delete: &'static Method,
}

static PARTS: [Part; 3] = [
    Part {
        blocks: &FORMAT_SCHEMA,
        list: &format_schema_service::LIST,
        create: &format_schema_service::CREATE,
        update: &format_schema_service::UPDATE,
        delete: &format_schema_service::DELETE,
    },
    Part {
        blocks: &ML_MODEL,
        list: &ml_model_service::LIST,
        create: &ml_model_service::CREATE,
        update: &ml_model_service::UPDATE,
        delete: &ml_model_service::DELETE,
    },
    Part {
        blocks: &SHARD_GROUP,
        list: &cluster_service::LIST_SHARD_GROUPS,
        create: &cluster_service::CREATE_SHARD_GROUP,
        update: &cluster_service::UPDATE_SHARD_GROUP,
        delete: &cluster_service::DELETE_SHARD_GROUP,
    },
];

/// Inner blocks, and their lists in the API.
const PLURALS: [(&str, &str); 2] = [("external_shard", "external_shards"), ("replica", "replicas")];

pub async fn read(job: &Job<'_>, state: &mut Value) -> Result<()> {
    for part in &PARTS {
        let listed = Value::List(mdb::list(job, part.list).await?);
        part.blocks.set(state, renamed(&listed, PLURALS.map(|(block, list)| (list, block))));
    }
    Ok(())
}

pub async fn update(job: &Job<'_>, current: &Value) -> Result<()> {
    for part in PARTS.iter().filter(|part| job.prior.is_null() || job.changed(part.blocks)) {
        let [existing, wanted] = [current, job.planned]
            .map(|state| renamed(&part.blocks.value(state).without_unknowns(), PLURALS));
        let field = format!("{}_name", part.blocks.name());
        let picking = |item: &Value| Value::object([(field.as_str(), NAME.value(item).clone())]);
        // No update changes a type.
        let partner = |items: &Value, item: &Value| {
            named(items.items(), item).filter(|other| TYPE.value(other) == TYPE.value(item))
        };
        // No plan has shown the deletion of what a backup has brought.
        let may_go = |item: &&Value| !job.prior.is_null() || named(wanted.items(), item).is_some();
        for item in existing.items().iter().filter(may_go).filter(|item| partner(&wanted, item).is_none()) {
            job.call(part.delete, picking(item)).await?;
        }
        for item in wanted.items() {
            if let Some(old) = partner(&existing, item) {
                mdb::update(job, part.update, mdb::with_differences(picking(item), &old, item)).await?;
            } else {
                let mut request = item.clone().with(&field, NAME.value(item));
                request.remove_at(NAME.name());
                job.call(part.create, request).await?;
            }
        }
    }
    Ok(())
}

/// Without the members that are empty, which a state may hold either way, and those that only the state has.
pub fn renamed<const N: usize>(value: &Value, names: [(&str, &str); N]) -> Value {
    let Value::Map(members) = value else { return value.map_elements(|item| renamed(item, names)) };
    let is_said = |member: &Value| matches!(member, Value::Bool(_) | Value::Number(_)) || !member.is_empty();
    let sent = members.iter().filter(|(name, member)| is_said(member) && !name.ends_with(WRITE_ONLY_VERSION));
    Value::object(sent.map(|(name, member)| {
        let new_name = names.iter().find(|(old, _)| old == name).map_or(name.as_str(), |(_, new)| new);
        (new_name, renamed(member, names))
    }))
}
