//! Blocked addresses are made in bulk and listed by domain, though their id does not name it.

use provgen_runtime::hooks::*;

use super::api::{BULK_CREATE_BLOCKLISTS, GET_DOMAIN, LIST_BLOCKLISTS, LIST_DOMAINS};
use super::attr::{DOMAIN_ID, EMAIL, PROJECT_ID, REGION};
use super::msg::{
    blocklist, bulk_create_blocklists_request as bulk, bulk_create_blocklists_response, domain,
    get_domain_request, list_blocklists_request as listing, list_blocklists_response, list_domains_response,
};

pub async fn create(job: &Job<'_>) -> Result<()> {
    let project = PROJECT_ID.value(job.planned);
    if !project.text().is_empty() {
        let domains = domains(job, &REGION.sent(job.planned), &DOMAIN_ID.sent(job.planned)).await?;
        if domains.iter().any(|domain| domain.get(domain::PROJECT_ID) != project) {
            return Err(Error::other(format!("its domain is not in the project {project}")));
        }
    }
    let request = job.create_request().with(bulk::EMAILS, Value::List(vec![EMAIL.sent(job.planned)]));
    let reply = job.client.call(&BULK_CREATE_BLOCKLISTS, &request).await?;
    let made = reply.get(bulk_create_blocklists_response::BLOCKLISTS).items().first();
    job.claim_object(made.ok_or_else(|| Error::other("the reply has no blocked address"))?);
    Ok(())
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = Value::empty_object();
    job.fill_from_id(&mut state)?;
    let (region, id) = (REGION.sent(&state), job.id().unwrap_or_default());
    for domain in domains(job, &region, &DOMAIN_ID.sent(job.expected())).await? {
        let request = Value::object([
            (listing::REGION, region.clone()),
            (listing::DOMAIN_ID, domain.get(domain::ID).clone()),
        ]);
        let listed =
            job.client.list(&LIST_BLOCKLISTS, &request, list_blocklists_response::BLOCKLISTS).await?;
        if let Some(found) =
            listed.iter().find(|item| id.rsplit('/').next() == Some(item.get(blocklist::ID).text()))
        {
            state = job
                .decode(found)
                .with(EMAIL.name(), found.get(blocklist::EMAIL))
                .with(PROJECT_ID.name(), domain.get(domain::PROJECT_ID));
            job.fill_from_id(&mut state)?;
            return Ok(state);
        }
    }
    Err(Error::new(ErrorKind::Gone, "no domain blocks it"))
}

/// The domain with this id, if it is still there. An import has no id, and gets all the region's.
async fn domains(job: &Job<'_>, region: &Value, id: &Value) -> Result<Vec<Value>> {
    let in_region = Value::object([(get_domain_request::REGION, region.clone())]);
    if id.is_null() {
        return job.client.list(&LIST_DOMAINS, &in_region, list_domains_response::DOMAINS).await;
    }
    match job.client.call(&GET_DOMAIN, &in_region.with(get_domain_request::DOMAIN_ID, id)).await {
        Err(error) if error.kind == ErrorKind::NotFound => Ok(Vec::new()),
        found => Ok(vec![found?]),
    }
}
