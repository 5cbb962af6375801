//! What a ClickHouse cluster holds by name: format schemas, models, shard groups, dictionaries and extensions.

use provgen_emulator::hooks::*;

use super::clickhouse::CLUSTERS;
use super::warehouses::{self, add_named, named};
use super::{remove_item, save};

const GROUPS: &str = "shard_groups";
const DICTIONARY: &str = "external_dictionary";
/// A part of the methods' full names, the noun in requests, and the list in replies.
const KINDS: [(&str, &str, &str); 5] = [
    ("FormatSchemaService", "format_schema", "format_schemas"),
    ("MlModelService", "ml_model", "ml_models"),
    ("ClusterExtensionService", "extension", "extensions"),
    ("ShardGroup", "shard_group", GROUPS),
    ("ExternalDictionar", DICTIONARY, "external_dictionaries"),
];

pub fn kind_of(method: &Method) -> Option<(&'static str, &'static str)> {
    let own = method.full_name().strip_prefix(CLUSTERS.trim_end_matches("ClusterService"))?.to_owned();
    KINDS.iter().find(|(mark, ..)| own.contains(mark)).map(|(_, noun, items)| (*noun, *items))
}

pub fn answer(
    store: &mut Store,
    method: &Method,
    request: &Value,
    (noun, items): (&str, &str),
) -> Result<Value> {
    let mut cluster = warehouses::cluster(store, CLUSTERS, request)?;
    let (list, field) = (cluster.slot(&format!("${items}")), format!("{noun}_name"));
    let name = request.get(&field);
    let verb =
        ["List", "Create", "Update", "Delete", "Set"].into_iter().find(|verb| method.name.starts_with(verb));
    let reply = match verb {
        Some("List") => {
            return store.page(method, request, items, without_passwords(list).items().iter().rev());
        }
        Some("Create") => {
            let mut item = if noun == DICTIONARY {
                request.get(noun).clone()
            } else {
                request.clone().with("name", name)
            };
            item.remove_at(&field);
            add_named(list, item.clone())?;
            item
        }
        Some("Update") => {
            let item = named(list, name)?;
            warehouses::write_masked(item, request, request, "");
            item.clone()
        }
        Some("Delete") => remove_item(list, noun, |item| item.get("name") == name)?,
        Some("Set") => {
            *list = request.get("extension_specs").clone();
            list.items_mut().iter_mut().for_each(|extension| fill(extension, "version", "1.0"));
            Value::empty_object()
        }
        _ => named(list, name)?.clone(),
    };
    let cluster = save(store, CLUSTERS, cluster)?;
    Ok(if noun == DICTIONARY { cluster } else { without_passwords(&reply) })
}

pub fn check_ungrouped(cluster: &Value, shard: &Value) -> Result<()> {
    let groups = cluster.get(&format!("${GROUPS}")).items();
    if groups.iter().any(|group| group.get("shard_names").items().contains(shard)) {
        return Err(Status::failed_precondition(format!("the shard {shard} is in a group")));
    }
    Ok(())
}

pub fn without_passwords(value: &Value) -> Value {
    let Value::Map(members) = value else { return value.map_elements(without_passwords) };
    let shown = members.iter().filter(|(name, _)| !name.ends_with("password"));
    Value::object(shown.map(|(name, member)| (name.as_str(), without_passwords(member))))
}
