//! A Redis cluster's endpoints, and the migrations that change its size and version.

#[path = "cluster/endpoints.rs"]
mod endpoints;

use provgen_runtime::hooks::*;

use super::msg::{
    cluster, cluster_status, create_cluster_request, migrate_cluster_request as migration,
    set_endpoints_request,
};
use super::{api, attr, msg};
use crate::hooks::{files, ranges};

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    let node_type = attr::NODE_TYPE.is(attribute).then(|| left.text().eq_ignore_ascii_case(right.text()));
    node_type.or_else(|| attr::acl::IP.is(attribute).then(|| ranges::same(left, right)))
}

/// A standalone node cannot become a cluster.
pub fn decide(change: &Proposal) -> Option<Effect> {
    (attr::CLUSTER_SIZE.covers(change.path) && change.old.integer() == Some(1)).then_some(Effect::Replace)
}

pub fn encode(state: &mut Value) {
    ranges::widen(attr::ACL.get_mut(state), &attr::acl::IP);
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let mut request = job.create_request();
    if !attr::PRIVATE_NETWORK.get(job.planned).is_empty() {
        request.set(create_cluster_request::ENDPOINTS, endpoints::specs(job.planned, &[]));
    }
    job.create(request).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let reply = job.fetch().await?;
    let mut state = job.decode(&reply);
    job.fill_from_id(&mut state)?;
    endpoints::decode(job, reply.get(cluster::ENDPOINTS).items(), &mut state);
    let (certificate, addresses) = match attr::STATUS.get(&state) {
        cluster_status::READY => {
            let certificate = match attr::TLS_ENABLED.get(&state) {
                true => files::download(job, &api::GET_CLUSTER_CERTIFICATE).await?,
                false => Value::Null,
            };
            (certificate, endpoints::private_ips(job, &reply).await?)
        }
        _ => {
            let known = job.expected().without_unknowns();
            (attr::CERTIFICATE.value(&known).clone(), attr::PRIVATE_IPS.value(&known).clone())
        }
    };
    attr::CERTIFICATE.set(&mut state, certificate);
    attr::PRIVATE_IPS.set(&mut state, addresses);
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    // The server allows one migration in a call.
    let migrations = [
        (job.changed(&attr::CLUSTER_SIZE), migration::CLUSTER_SIZE, attr::CLUSTER_SIZE.sent(job.planned)),
        (job.changed(&attr::VERSION), migration::VERSION, attr::VERSION.sent(job.planned)),
        (job.changed(&attr::NODE_TYPE), migration::NODE_TYPE, attr::NODE_TYPE.sent(job.planned)),
    ];
    for (_, field, value) in migrations.into_iter().filter(|(is_changed, ..)| *is_changed) {
        job.settled().await?;
        job.call(&api::MIGRATE_CLUSTER, Value::object([(field, value)])).await?;
    }
    if job.changed(&attr::PRIVATE_NETWORK) {
        job.settled().await?;
        let specs = endpoints::specs(job.planned, job.fetch().await?.get(cluster::ENDPOINTS).items());
        job.call(&api::SET_ENDPOINTS, Value::object([(set_endpoints_request::ENDPOINTS, specs)])).await?;
    }
    Ok(())
}
