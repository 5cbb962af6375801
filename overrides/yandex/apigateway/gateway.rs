//! Domains are attached and detached one at a time, by methods of their own.

#[path = "gateway/variables.rs"]
mod variables;

use provgen_runtime::hooks::*;

use super::api::api_gateway_service::{ADD_DOMAIN, REMOVE_DOMAIN, UPDATE};
use super::attr::custom_domains::{CERTIFICATE_ID, DOMAIN_ID, FQDN};
use super::attr::{CANARY, CUSTOM_DOMAINS, SPEC, VARIABLES, canary};
use super::msg::update_api_gateway_request::OPENAPI_SPEC;
use super::msg::{self, add_domain_request, api_gateway, attached_domain};
use crate::hooks::masks;

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(with_variables(job.create_request(), job.planned)).await?;
    attach(job, CUSTOM_DOMAINS.get(job.planned)).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let (gateway, written) = (job.fetch().await?, job.expected());
    let mut state = job.decode(&gateway);
    job.fill_from_id(&mut state)?;
    let found = variables::decode(gateway.get(api_gateway::VARIABLES), VARIABLES.value(written));
    VARIABLES.set(&mut state, found);
    let of_canary = gateway.get(api_gateway::CANARY).get(msg::canary::VARIABLES);
    if !of_canary.is_empty() {
        let found = variables::decode(of_canary, canary::VARIABLES.value(CANARY.value(written)));
        canary::VARIABLES.set(state.slot(CANARY.name()), found);
    }
    let domains = gateway.get(api_gateway::ATTACHED_DOMAINS).items().iter().map(|domain| {
        Value::object([
            (FQDN.name(), domain.get(attached_domain::DOMAIN).clone()),
            (CERTIFICATE_ID.name(), domain.get(attached_domain::CERTIFICATE_ID).clone()),
            (DOMAIN_ID.name(), domain.get(attached_domain::DOMAIN_ID).clone()),
        ])
    });
    CUSTOM_DOMAINS.set(&mut state, Value::from_iter(domains));
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    if !job.changed_paths().all(|path| CUSTOM_DOMAINS.covers(path)) {
        let request = job.update_request().unwrap_or_default().with(OPENAPI_SPEC, SPEC.sent(job.planned));
        let more = job.changed(&VARIABLES).then_some(api_gateway::VARIABLES);
        job.call(&UPDATE, masks::of_whole_fields(with_variables(request, job.planned), more.as_slice()))
            .await?;
    }
    let (removed, added) = job.delta(&CUSTOM_DOMAINS);
    for domain in removed {
        let request = Value::object([(msg::remove_domain_request::DOMAIN_ID, DOMAIN_ID.sent(&domain))]);
        job.call(&REMOVE_DOMAIN, request).await?;
    }
    attach(job, &added).await
}

async fn attach(job: &Job<'_>, domains: &[Value]) -> Result<()> {
    for domain in domains {
        let request = Value::object([
            (add_domain_request::DOMAIN_NAME, FQDN.sent(domain)),
            (add_domain_request::CERTIFICATE_ID, CERTIFICATE_ID.sent(domain)),
        ]);
        job.call(&ADD_DOMAIN, request).await?;
    }
    Ok(())
}

fn with_variables(mut request: Value, planned: &Value) -> Value {
    if !request.get(api_gateway::CANARY).is_null() {
        let of_canary = variables::encode(canary::VARIABLES.value(CANARY.value(planned)));
        request.slot(api_gateway::CANARY).set(msg::canary::VARIABLES, of_canary);
    }
    request.with(api_gateway::VARIABLES, variables::encode(VARIABLES.value(planned)))
}
