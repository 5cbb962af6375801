//! A request has the subnet alone, and a reply has a list of interfaces.

use provgen_runtime::hooks::*;

use super::attr::network_interface::SUBNET_ID;
use super::attr::{DESKTOP_ID, ID, NETWORK_INTERFACE};
use super::msg::{create_desktop_request, desktop, network_interface};

pub async fn create(job: &Job<'_>) -> Result<()> {
    let subnet = SUBNET_ID.get(NETWORK_INTERFACE.value(job.planned));
    job.create(job.create_request().with(create_desktop_request::SUBNET_ID, subnet)).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let found = job.fetch().await?;
    let mut state = job.decode(&found);
    job.fill_from_id(&mut state)?;
    if let Some(interface) = found.get(desktop::NETWORK_INTERFACES).items().first() {
        SUBNET_ID.set(state.slot(NETWORK_INTERFACE.name()), interface.get(network_interface::SUBNET_ID));
    }
    Ok(state)
}

/// The official provider's id has the subnet's after a comma.
pub async fn import(job: &Job<'_>) -> Result<String> {
    Ok(job.id().unwrap_or_default().split(',').next().unwrap_or_default().to_owned())
}

pub fn upgrade(state: &mut Value, _version: i64) {
    ID.set(state, DESKTOP_ID.value(state).clone());
}
