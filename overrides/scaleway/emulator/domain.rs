//! DNS zones, which are known by their whole names, and the records in them.

use provgen_emulator::hooks::*;

use super::PROJECT;

const ZONES: &str = "/domain/v2beta1/dns-zones/{dns_zone}";
const NAME_SERVERS: [&str; 2] = ["ns0.dom.scw.cloud", "ns1.dom.scw.cloud"];

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let name = request.get("dns_zone").text();
    match method.name.as_str() {
        "CreateDnsZone" => add_zone(store, request.clone()),
        "ListDnsZones" => {
            let names = request.get("dns_zones").items();
            let agrees =
                |zone: &Value, field| request.get(field).is_empty() || request.get(field) == zone.get(field);
            let zones = store.all(ZONES).filter(|zone| {
                (names.is_empty() || names.contains(&name_of(zone).into()))
                    && agrees(zone, "domain")
                    && agrees(zone, "project_id")
            });
            store.page(method, request, "dns_zones", zones)
        }
        "UpdateDnsZone" => {
            let zone = store.object(ZONES, name)?.clone();
            let subdomain =
                request.get("new_dns_zone").text().strip_suffix(&format!(".{}", zone.get("domain").text()));
            let subdomain =
                subdomain.ok_or_else(|| Status::invalid_argument("a zone stays within its domain"))?;
            let renamed = add_zone(store, zone.with("subdomain", subdomain))?;
            store.remove(ZONES, name);
            Ok(renamed)
        }
        "DeleteDnsZone" => {
            store.object(ZONES, name)?;
            store.remove(ZONES, name);
            Ok(Value::empty_object())
        }
        "ListDnsZoneRecords" => {
            let records = store.object(ZONES, name)?.get("$records").clone();
            let agrees = |record: &Value, field| {
                matches!(request.get(field).text(), "" | "unknown") || request.get(field) == record.get(field)
            };
            let matching = records
                .items()
                .iter()
                .filter(|record| ["id", "name", "type"].iter().all(|field| agrees(record, field)));
            store.page(method, request, "records", matching)
        }
        "UpdateDnsZoneRecords" => change_records(store, request),
        _ => store.standard(method, request),
    }
}

fn name_of(zone: &Value) -> String {
    format!("{}.{}", zone.get("subdomain").text(), zone.get("domain").text())
        .trim_start_matches('.')
        .to_owned()
}

fn add_zone(store: &mut Store, mut zone: Value) -> Result<Value> {
    let name = name_of(&zone);
    if store.find(ZONES, &name).is_some() {
        return Err(Status::already_exists(format!("the zone {name} already exists")));
    }
    zone.set("ns", Value::from_iter(NAME_SERVERS));
    zone.set("ns_default", Value::from_iter(NAME_SERVERS));
    zone.set("status", "active");
    zone.set("updated_at", store.now());
    store.insert(ZONES, &name, zone.clone());
    Ok(zone)
}

fn change_records(store: &mut Store, request: &Value) -> Result<Value> {
    let name = request.get("dns_zone").text();
    if store.find(ZONES, name).is_none() && !request.get("disallow_new_zone_creation").is_true() {
        // Every domain counts as registered, in the default project.
        let (subdomain, domain) =
            name.rmatch_indices('.').nth(1).map_or(("", name), |(dot, _)| (&name[..dot], &name[dot + 1..]));
        add_zone(
            store,
            Value::object([
                ("subdomain", subdomain.into()),
                ("domain", domain.into()),
                ("project_id", PROJECT.into()),
            ]),
        )?;
    }
    let mut records = store.object(ZONES, name)?.get("$records").items().to_vec();
    let mut written = Vec::new();
    for (kind, change) in request.get("changes").items().iter().flat_map(Value::entries) {
        let id = change.get("id");
        match kind.as_str() {
            "add" => {}
            "clear" => records.clear(),
            _ if id.is_null() => {
                return Err(Status::unimplemented("the emulator picks a record only by its id"));
            }
            _ if records.iter().all(|record| record.get("id") != id) => {
                return Err(Status::not_found("record not found"));
            }
            _ => records.retain(|record| record.get("id") != id),
        }
        for record in change.get("records").items() {
            let id = if id.is_null() { store.new_id().into() } else { id.clone() };
            let record = respelt(record.clone()).with("id", id);
            records.push(record.clone());
            written.push(record);
        }
    }
    store.object(ZONES, name)?.set("$records", Value::List(records.clone()));
    let shown = if *request.get("return_all_records") == Value::Bool(false) { written } else { records };
    Ok(Value::object([("records", Value::List(shown))]))
}

fn respelt(record: Value) -> Value {
    let data = record.get("data").text().to_owned();
    match record.get("type").text() {
        "MX" => {
            let priority = record.get("priority").integer().unwrap_or_default();
            record.with("data", format!("{priority} {data}"))
        }
        "TXT" if !data.starts_with('"') => record.with("data", format!("\"{data}\"")),
        "SRV" => record
            .with("priority", data.split(' ').next().and_then(|first| first.parse().ok()).unwrap_or(0_i64)),
        _ => record,
    }
}
