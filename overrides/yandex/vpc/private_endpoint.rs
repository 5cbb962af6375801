//! An address is asked for by its id or by its subnet, and read back with both.

use provgen_runtime::hooks::*;

use super::attr::endpoint_address::{ADDRESS, SUBNET_ID};
use super::attr::{ENDPOINT_ADDRESS, OBJECT_STORAGE, SERVICE_NAME};
use super::msg::{private_endpoint, private_endpoint_endpoint_address as address};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    if OBJECT_STORAGE.value(config).is_null() && SERVICE_NAME.value(config).is_null() {
        diagnostics.error(&Path::default(), "Invalid service", "Set `object_storage` or `service_name`.");
    }
    let wanted = ENDPOINT_ADDRESS.value(config);
    if !ADDRESS.get(wanted).is_empty() && SUBNET_ID.value(wanted).is_null() {
        diagnostics.error(&Path::of(ENDPOINT_ADDRESS.name()), "Invalid address", "It needs `subnet_id`.");
    }
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let endpoint = job.fetch().await?;
    let mut state = job.decode(&endpoint);
    job.fill_from_id(&mut state)?;
    let (found, block) = (endpoint.get(private_endpoint::ADDRESS), state.slot(ENDPOINT_ADDRESS.name()));
    SUBNET_ID.set(block, found.get(address::SUBNET_ID));
    ADDRESS.set(block, found.get(address::ADDRESS));
    Ok(state)
}
