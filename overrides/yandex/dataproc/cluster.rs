//! A cluster's subclusters are objects of another service.

use provgen_runtime::hooks::*;

use super::api::subcluster_service::{CREATE, DELETE, UPDATE};
use super::attr::CLUSTER_CONFIG;
use super::attr::cluster_config::SUBCLUSTER_SPEC;
use super::attr::cluster_config::subcluster_spec::{ASSIGN_PUBLIC_IP, ID, ROLE, SUBNET_ID, resources};
use super::msg::update_subcluster_request::{AUTOSCALING_CONFIG, HOSTS_COUNT, RESOURCES, SUBCLUSTER_ID};
use crate::hooks::mdb;
use crate::hooks::mdb_children::named;

/// A subcluster can be added, but only one that comes with the cluster can have public addresses.
pub fn decide(change: &Proposal) -> Option<Effect> {
    let is_fixed =
        [&ROLE, &SUBNET_ID, &resources::DISK_TYPE_ID].iter().any(|member| member.covers(change.path));
    let is_public = ASSIGN_PUBLIC_IP.covers(change.path) && (change.old.is_true() || change.new.is_true());
    (is_fixed && !change.old.is_null() || is_public).then_some(Effect::Replace)
}

/// Adds before it deletes, so that the data always has a place.
pub async fn update(job: &Job<'_>) -> Result<()> {
    let mut request = job.update_request().unwrap_or_default();
    request.remove_at("config_spec.subclusters_spec");
    mdb::update(job, &super::api::cluster_service::UPDATE, request).await?;
    let [existing, wanted] =
        [job.prior, job.planned].map(|state| SUBCLUSTER_SPEC.get(CLUSTER_CONFIG.value(state)));
    let picking = |subcluster: &Value| Value::object([(SUBCLUSTER_ID, ID.value(subcluster).clone())]);
    for subcluster in wanted {
        let mut spec = job.encode(&SUBCLUSTER_SPEC, subcluster);
        let Some(old) = named(existing, subcluster) else {
            spec.remove_at(ASSIGN_PUBLIC_IP.name());
            job.call(&CREATE, spec).await?;
            continue;
        };
        let (before, mut request) = (job.encode(&SUBCLUSTER_SPEC, &old), picking(&old));
        // The mask names each of these only as a whole.
        for field in [RESOURCES, HOSTS_COUNT, AUTOSCALING_CONFIG] {
            request.set(field, spec.get(field));
            if before.get(field) != spec.get(field) {
                request.slot("update_mask").push(field.into());
            }
        }
        mdb::update(job, &UPDATE, request).await?;
    }
    for subcluster in existing.iter().filter(|subcluster| named(wanted, subcluster).is_none()) {
        job.call(&DELETE, picking(subcluster)).await?;
    }
    Ok(())
}
