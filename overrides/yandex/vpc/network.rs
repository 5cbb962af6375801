//! A network's subnets are not part of it in the API.

use provgen_runtime::hooks::*;

use super::api::network_service::LIST_SUBNETS;
use super::{attr, msg};

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = job.read().await?;
    let request = job.addressed(&LIST_SUBNETS, Value::Null)?;
    let subnets =
        job.client.list(&LIST_SUBNETS, &request, msg::list_network_subnets_response::SUBNETS).await?;
    let mut ids: Vec<&Value> = subnets.iter().map(|subnet| subnet.get(msg::subnet::ID)).collect();
    ids.sort();
    attr::SUBNET_IDS.set(&mut state, Value::from_iter(ids));
    Ok(state)
}
