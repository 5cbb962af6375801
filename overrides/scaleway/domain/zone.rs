//! A zone is made from a domain and a subdomain, and is known from then on by the two joined.

#[path = "zone/listing.rs"]
mod zones;

use provgen_runtime::hooks::*;

use super::attr::{DOMAIN, ID, PROJECT_ID, STATUS, SUBDOMAIN};
use super::{api, msg};

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    [DOMAIN.name(), SUBDOMAIN.name()]
        .contains(&attribute.name)
        .then(|| left.text().eq_ignore_ascii_case(right.text()))
}

pub fn encode(state: &mut Value) {
    for part in [&DOMAIN, &SUBDOMAIN] {
        if let Some(Value::Text(text)) = state.get_mut(part.name()) {
            text.make_ascii_lowercase();
        }
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.client.call(&api::CREATE_DNS_ZONE, &job.create_request()).await?;
    job.claim(&name_of(job.planned));
    Ok(())
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let known = if job.is_lookup() { job.sought() } else { job.expected() };
    let name = match DOMAIN.get(known) {
        "" => job.id().unwrap_or_default().to_lowercase(),
        _ => name_of(known),
    };
    let zone = zones::find(&job.client, &name).await?;
    Ok(job.decode(&zone).with(ID.name(), name))
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let request = picking(job.prior).with(msg::update_dns_zone_request::NEW_DNS_ZONE, name_of(job.planned));
    job.client.call(&api::UPDATE_DNS_ZONE, &request).await.map(drop)
}

/// A zone is pending for a while after its records are deleted.
pub async fn delete(job: &Job<'_>) -> Result<()> {
    let pacer = Pacer::start();
    while STATUS.get(&read(job).await?) == "pending" {
        job.client.pause(pacer.next_pause()).await?;
    }
    job.client
        .call(&api::DELETE_DNS_ZONE, &picking(job.prior))
        .await
        .map(drop)
        .map_err(Error::about_the_object)
}

/// An id cannot be empty, so `@` stands for the subdomain of a domain's own zone.
pub async fn find(job: &Job<'_>) -> Result<Option<String>> {
    let (subdomain, domain) = (SUBDOMAIN.get(job.sought()), DOMAIN.get(job.sought()));
    Ok((subdomain.is_empty() && !domain.is_empty()).then(|| "@".to_owned()))
}

fn name_of(state: &Value) -> String {
    zones::name(SUBDOMAIN.get(state), DOMAIN.get(state))
}

fn picking(state: &Value) -> Value {
    Value::object([
        (msg::update_dns_zone_request::DNS_ZONE, name_of(state).into()),
        (msg::update_dns_zone_request::PROJECT_ID, PROJECT_ID.sent(state)),
    ])
}
