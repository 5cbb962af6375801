//! A replica's two blocks are one list of endpoints in the API.

use provgen_runtime::hooks::*;

use super::msg::{create_read_replica_endpoint_request, create_read_replica_request, endpoint, read_replica};
use super::{api, attr};
use crate::hooks::rdb_endpoints::{self as endpoints, PrivateBlock};

static PRIVATE: PrivateBlock = PrivateBlock {
    network: &attr::private_network::PRIVATE_NETWORK_ID,
    address: &attr::private_network::SERVICE_IP,
};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    PRIVATE.validate(config, diagnostics);
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let specs: Value = direct_spec(job.planned).into_iter().chain(PRIVATE.spec(job.planned)).collect();
    job.create(job.create_request().with(create_read_replica_request::ENDPOINT_SPEC, specs)).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let reply = job.fetch().await?;
    let (mut state, all) = (job.decode(&reply), reply.get(read_replica::ENDPOINTS));
    job.fill_from_id(&mut state)?;
    let direct = endpoints::of_kind(all, endpoint::DIRECT_ACCESS).next().map(endpoints::decode);
    attr::DIRECT_ACCESS.set(&mut state, direct.unwrap_or_default());
    attr::PRIVATE_NETWORK.set(&mut state, PRIVATE.decode(all, job.expected()));
    Ok(state)
}

/// An endpoint cannot be changed, only made anew.
pub async fn update(job: &Job<'_>) -> Result<()> {
    let existing = job.fetch().await?.remove_at(read_replica::ENDPOINTS);
    let kinds = [
        (job.changed(&attr::DIRECT_ACCESS), endpoint::DIRECT_ACCESS, direct_spec(job.planned)),
        (job.changed(&attr::PRIVATE_NETWORK), endpoint::PRIVATE_NETWORK, PRIVATE.spec(job.planned)),
    ];
    let mut specs = Vec::new();
    for (_, kind, spec) in kinds.into_iter().filter(|(is_changed, ..)| *is_changed) {
        endpoints::remove(job, &existing, kind).await?;
        specs.extend(spec);
    }
    if !specs.is_empty() {
        let request =
            Value::object([(create_read_replica_endpoint_request::ENDPOINT_SPEC, Value::List(specs))]);
        job.call(&api::CREATE_READ_REPLICA_ENDPOINT, request).await?;
    }
    Ok(())
}

fn direct_spec(state: &Value) -> Option<Value> {
    (!attr::DIRECT_ACCESS.value(state).is_null()).then(|| endpoints::public_spec(endpoint::DIRECT_ACCESS))
}
