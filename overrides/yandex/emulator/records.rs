//! The record sets of DNS zones.

use provgen_emulator::hooks::*;

use super::remove_item;

pub const ZONES: &str = "yandex.cloud.dns.v1.DnsZoneService";
const SETS: &str = "$record_sets";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    if !method.name.contains("RecordSet") {
        return store.standard(method, request);
    }
    let zone = store.object(ZONES, request.get("dns_zone_id").text())?;
    let (origin, mut sets) = (zone.get("zone").text().to_owned(), zone.get(SETS).clone());
    let given = |field| request.get(field).items().iter().map(|set| as_stored(set, &origin));
    match method.name.as_str() {
        "GetRecordSet" => {
            let sought = as_stored(request, &origin);
            return remove_item(&mut sets, "record set", |set| has_same_key(set, &sought));
        }
        "ListRecordSets" => return store.page(method, request, "record_sets", sets.items().iter()),
        "UpdateRecordSets" => {
            for old in given("deletions") {
                remove_item(&mut sets, "record set", |set| *set == old)?;
            }
            for new in given("additions") {
                if sets.items().iter().any(|set| has_same_key(set, &new)) {
                    return Err(Status::already_exists(format!("the record set {} exists", new.get("name"))));
                }
                sets.push(new);
            }
        }
        _ if given("deletions").chain(given("merges")).next().is_some() => {
            return Err(Status::unimplemented("the emulator upserts only by replacement"));
        }
        _ => {
            for new in given("replacements") {
                sets = sets.items().iter().filter(|set| !has_same_key(set, &new)).chain([&new]).collect();
            }
        }
    }
    zone.set(SETS, sets);
    Ok(Value::Null)
}

/// With its whole name, and its records in the server's own order.
fn as_stored(set: &Value, origin: &str) -> Value {
    let name = match set.get("name").text().to_lowercase() {
        apex if apex == "@" => origin.to_owned(),
        whole if whole.ends_with('.') => whole,
        relative => format!("{relative}.{origin}"),
    };
    let mut set = set.clone().with("name", name).with("type", set.get("type").text().to_uppercase());
    set.slot("data").items_mut().sort_by(|left, right| right.cmp(left));
    set
}

fn has_same_key(left: &Value, right: &Value) -> bool {
    ["name", "type"].iter().all(|field| left.get(field) == right.get(field))
}
