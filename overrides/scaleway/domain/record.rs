//! Records have no calls of their own: each is added, set or deleted by a change to its zone.

#[path = "record/spelling.rs"]
mod spelling;
#[path = "zone/listing.rs"]
mod zones;

use provgen_runtime::hooks::*;

use super::attr::{DATA, DNS_ZONE, FQDN, NAME, PROJECT_ID, ROOT_ZONE, TYPE};
use super::msg::{record, record_change, update_dns_zone_records_request as request};
use super::{api, msg};

/// Another spelling of the same name is only recorded.
pub fn decide(change: &Proposal) -> Option<Effect> {
    let name = |name: &Value| spelling::relative_name(name.text(), DNS_ZONE.get(change.prior));
    let is_renamed =
        NAME.covers(change.path) && (change.new.is_unknown() || name(change.old) != name(change.new));
    is_renamed.then_some(Effect::Replace)
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    check_project(job).await?;
    let addition = Value::object([(msg::record_change_add::RECORDS, Value::List(vec![message(job)]))]);
    let reply = change(job, record_change::ADD, addition).await?;
    let made = reply.get(msg::update_dns_zone_records_response::RECORDS).items().first();
    job.claim_object(made.ok_or_else(|| Error::other("the reply has no record"))?);
    Ok(())
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = job.read().await?;
    let [zone, name, kind] = [&DNS_ZONE, &NAME, &TYPE].map(|attribute| attribute.get(&state).to_owned());
    let (data, expected) = (
        spelling::shown_data(DATA.get(&state), &kind),
        if job.is_lookup() { job.sought() } else { job.expected() },
    );
    // What two spellings mean depends on the zone and the type, which `same` does not see.
    let is_same_data = spelling::is_same_data(DATA.get(expected), &data, &kind, &zone);
    DATA.set(&mut state, if is_same_data { DATA.get(expected) } else { &data });
    if spelling::relative_name(NAME.get(expected), &zone) == name {
        NAME.set(&mut state, NAME.get(expected));
    }
    FQDN.set(&mut state, zones::name(&name, &zone));
    let zone = zones::find(&job.client, &zone).await?;
    ROOT_ZONE.set(&mut state, zone.get(msg::dns_zone::SUBDOMAIN).is_empty());
    PROJECT_ID.set(&mut state, zone.get(msg::dns_zone::PROJECT_ID));
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let (kind, zone) = (TYPE.get(job.prior), DNS_ZONE.get(job.prior));
    let is_same_data = spelling::is_same_data(DATA.get(job.prior), DATA.get(job.planned), kind, zone);
    if job.changed_paths().all(|path| NAME.covers(path) || DATA.covers(path) && is_same_data) {
        return Ok(());
    }
    let setting = picking(job)?.with(msg::record_change_set::RECORDS, Value::List(vec![message(job)]));
    change(job, record_change::SET, setting).await.map(drop)
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    job.fetch().await?;
    change(job, record_change::DELETE, picking(job)?).await.map(drop)
}

pub async fn find(job: &Job<'_>) -> Result<Option<String>> {
    let [zone, name, kind, data] =
        [&DNS_ZONE, &NAME, &TYPE, &DATA].map(|attribute| attribute.get(job.sought()));
    if zone.is_empty() || [name, kind, data].iter().all(|given| given.is_empty()) {
        return Ok(None);
    }
    let (name, request) =
        (spelling::relative_name(name, zone), Value::object([(request::DNS_ZONE, zone.into())]));
    let items = msg::list_dns_zone_records_response::RECORDS;
    let mut listed = job.client.list(&api::LIST_DNS_ZONE_RECORDS, &request, items).await?;
    listed.retain(|record| record.get(record::NAME).text() == name);
    let is_match = |record: &&Value| {
        let own_kind = record.get(record::TYPE).text();
        let own_data = spelling::shown_data(record.get(record::DATA).text(), own_kind);
        (kind.is_empty() || kind == own_kind)
            && (data.is_empty() || spelling::is_same_data(data, &own_data, own_kind, zone))
    };
    let ids =
        listed.iter().filter(is_match).map(|record| format!("{zone}/{}", record.get(record::ID).text()));
    let candidates = listed
        .iter()
        .map(|record| format!("{} {}", record.get(record::TYPE).text(), record.get(record::DATA).text()));
    exactly_one(&format!("like \"{} {kind} {data}\"", zones::name(&name, zone)), ids.collect(), candidates)
        .map(Some)
}

/// A record takes its zone's project, so a plan with another could never be met.
async fn check_project(job: &Job<'_>) -> Result<()> {
    let (name, wanted) = (DNS_ZONE.get(job.planned), PROJECT_ID.get(job.planned));
    if wanted.is_empty() {
        return Ok(());
    }
    match zones::find(&job.client, name).await {
        Ok(zone) if zone.get(msg::dns_zone::PROJECT_ID).text() != wanted => {
            Err(Error::other(format!("the DNS zone {name} is not in the project {wanted}")))
        }
        Err(error) if error.kind != ErrorKind::Gone => Err(error),
        _ => Ok(()),
    }
}

fn message(job: &Job) -> Value {
    let (planned, mut message) = (job.planned, job.create_request());
    let (zone, data) = (DNS_ZONE.get(planned), DATA.get(planned));
    let data = spelling::sent_data(data, TYPE.get(planned), zone);
    message.remove_at(request::DNS_ZONE);
    if let Some(geo_ip) = message.get_mut(record::GEO_IP_CONFIG) {
        geo_ip.set(msg::record_geo_ip_config::DEFAULT, data.as_str());
    }
    message.with(record::NAME, spelling::relative_name(NAME.get(planned), zone)).with(record::DATA, data)
}

fn picking(job: &Job) -> Result<Value> {
    let id = job.addressed(&api::LIST_DNS_ZONE_RECORDS, Value::Null)?.remove_at(record::ID);
    Ok(Value::object([(msg::record_change_set::ID, id)]))
}

async fn change(job: &Job<'_>, kind: &str, details: Value) -> Result<Value> {
    let request = Value::object([
        (request::DNS_ZONE, DNS_ZONE.sent(job.expected())),
        (request::CHANGES, Value::List(vec![Value::object([(kind, details)])])),
        (request::RETURN_ALL_RECORDS, false.into()),
    ]);
    job.client.call(&api::UPDATE_DNS_ZONE_RECORDS, &request).await
}
