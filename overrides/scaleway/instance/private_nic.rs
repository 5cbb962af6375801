//! An interface takes addresses from IPAM, or else gets new ones.

use provgen_runtime::hooks::*;

use super::attr::{IP_IDS, IPAM_IP_IDS, PRIVATE_IPS};
use super::{api, attr, msg};

#[path = "private_nic/addresses.rs"]
mod addresses;

pub async fn create(job: &Job<'_>) -> Result<()> {
    let mut request = job.create_request();
    for id in IP_IDS.sent(job.planned).items() {
        request.slot(msg::create_private_nic_request::IPAM_IP_IDS).push(id.clone());
    }
    job.create(request).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let interface = job.fetch().await?;
    let mut state = job.decode(&interface);
    job.fill_from_id(&mut state)?;
    PRIVATE_IPS.set(&mut state, Value::List(addresses::of_interface(job, &interface).await?));
    // Another order, or one more address, is no reason to replace the interface.
    let asked = IPAM_IP_IDS.sent(job.expected());
    if !asked.items().is_empty() && asked.items().iter().all(|id| IPAM_IP_IDS.get(&state).contains(id)) {
        IPAM_IP_IDS.set(&mut state, asked);
    }
    Ok(state)
}
