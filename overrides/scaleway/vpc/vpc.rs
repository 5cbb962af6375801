//! Routing and the propagation of routes each have a call that turns them on, and none to turn them off.

#[path = "vpc/filters.rs"]
mod filters;

use provgen_runtime::hooks::*;

use super::attr::{self, ENABLE_CUSTOM_ROUTES_PROPAGATION, ENABLE_ROUTING};
use super::{api, msg};

pub fn decide(change: &Proposal) -> Option<Effect> {
    let is_switch =
        ENABLE_ROUTING.covers(change.path) || ENABLE_CUSTOM_ROUTES_PROPAGATION.covers(change.path);
    (is_switch && *change.new == Value::Bool(false)).then(|| {
        Effect::Refuse("Once on, it cannot be turned off. Set it to true, or leave it out.".to_owned())
    })
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(job.create_request()).await?;
    let is_off = async || job.read().await.map(|vpc| !ENABLE_CUSTOM_ROUTES_PROPAGATION.get(&vpc));
    if ENABLE_CUSTOM_ROUTES_PROPAGATION.get(job.planned) && is_off().await? {
        job.call(&api::ENABLE_CUSTOM_ROUTES_PROPAGATION, Value::Null).await?;
    }
    Ok(())
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    for (switch, method) in [
        (&ENABLE_ROUTING, &api::ENABLE_ROUTING),
        (&ENABLE_CUSTOM_ROUTES_PROPAGATION, &api::ENABLE_CUSTOM_ROUTES_PROPAGATION),
    ] {
        if job.changed(switch) && switch.get(job.planned) {
            job.call(method, Value::Null).await?;
        }
    }
    Ok(())
}

pub async fn find(job: &Job<'_>) -> Result<Option<String>> {
    filters::find(job, &api::LIST_VP_CS, msg::list_vp_cs_response::VPCS, &[attr::IS_DEFAULT.name()]).await
}
