//! Gathers an instance's attributes from its endpoints, its users, its certificate and IPAM.

use provgen_runtime::hooks::*;

use super::msg::{
    endpoint, endpoint_private_network, instance, instance_status as status, list_users_response,
    read_replica, resource_type, user,
};
use super::{PRIVATE, api, attr};
use crate::hooks::rdb_endpoints::{decode, is_from_ipam, of_kind};
use crate::hooks::{files, managed_ips};

/// In these, the instance cannot answer for its users or its certificate.
const OFFLINE: [&str; 4] = [status::PROVISIONING, status::INITIALIZING, status::DELETING, status::ERROR];

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let reply = job.fetch().await?;
    let mut state = job.decode(&reply);
    job.fill_from_id(&mut state)?;
    attr::PRIVATE_NETWORK.set(&mut state, PRIVATE.decode(reply.get(instance::ENDPOINTS), job.expected()));
    decode_other_endpoints(&reply, &mut state);
    for known in [&attr::USER_NAME, &attr::CERTIFICATE] {
        known.set(&mut state, known.get(job.expected()));
    }
    attr::PRIVATE_IP.set(&mut state, attr::PRIVATE_IP.value(job.expected()).without_unknowns());
    if OFFLINE.contains(&attr::STATUS.get(&state)) {
        return Ok(state);
    }
    attr::CERTIFICATE.set(&mut state, files::download(job, &api::GET_INSTANCE_CERTIFICATE).await?);
    if attr::USER_NAME.get(&state).is_empty() {
        attr::USER_NAME.set(&mut state, only_administrator(job).await?);
    }
    let addresses = private_ips(job, &reply, &state).await?;
    attr::PRIVATE_IP.set(&mut state, Value::List(addresses));
    Ok(state)
}

fn decode_other_endpoints(reply: &Value, state: &mut Value) {
    let endpoints = reply.get(instance::ENDPOINTS);
    if let Some(public) = of_kind(endpoints, endpoint::LOAD_BALANCER).next() {
        let address = Some(public.get(endpoint::IP)).filter(|ip| !ip.is_empty());
        attr::LOAD_BALANCER.set(state, decode(public));
        attr::ENDPOINT_IP.set(state, address.unwrap_or(public.get(endpoint::HOSTNAME)));
        attr::ENDPOINT_PORT.set(state, public.get(endpoint::PORT));
    }
    let replicas = reply.get(instance::READ_REPLICAS).items().iter();
    let of_replicas = replicas.flat_map(|replica| replica.get(read_replica::ENDPOINTS).items());
    attr::READ_REPLICAS.set(state, of_replicas.map(decode).collect::<Value>());
}

pub async fn users(job: &Job<'_>) -> Result<Vec<Value>> {
    let request = job.addressed(&api::LIST_USERS, Value::Null)?;
    job.client.list(&api::LIST_USERS, &request, list_users_response::USERS).await
}

/// The API does not say which user came first, and a wrong guess would replace the instance.
async fn only_administrator(job: &Job<'_>) -> Result<Value> {
    let mut administrators = users(job).await?;
    administrators.retain(|found| found.get(user::IS_ADMIN).is_true());
    Ok(if let [only] = &administrators[..] { only.get(user::NAME).clone() } else { Value::Null })
}

async fn private_ips(job: &Job<'_>, reply: &Value, state: &Value) -> Result<Vec<Value>> {
    let private = of_kind(reply.get(instance::ENDPOINTS), endpoint::PRIVATE_NETWORK).next();
    let Some(private) = private.filter(|found| is_from_ipam(found)) else { return Ok(Vec::new()) };
    let network = private.get(endpoint::PRIVATE_NETWORK).get(endpoint_private_network::PRIVATE_NETWORK_ID);
    managed_ips::in_network(
        job,
        attr::REGION.get(state),
        resource_type::RDB_INSTANCE,
        reply.get(instance::ID),
        network,
    )
    .await
}
