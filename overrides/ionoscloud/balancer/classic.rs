//! NICs join and leave a load balancer by calls of their own.

use std::collections::BTreeSet;

use provgen_runtime::hooks::*;

use super::attr::NIC_IDS;
use super::{api, msg};
use crate::hooks::links::{Links, ids_of};

static NICS: Links = Links {
    list: &api::DATACENTERS_LOADBALANCERS_BALANCEDNICS_GET,
    add: &api::DATACENTERS_LOADBALANCERS_BALANCEDNICS_POST,
    remove: &api::DATACENTERS_LOADBALANCERS_BALANCEDNICS_DELETE,
    to_add: |balancer, nic| balancer.with(msg::datacenters_loadbalancers_balancednics_post_request::ID, nic),
    to_remove: |balancer, nic| {
        balancer.with(msg::datacenters_loadbalancers_balancednics_delete_request::NIC_ID, nic)
    },
};

/// `nic_ids` is a list, but the server keeps no order.
pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    NIC_IDS.is(attribute).then(|| BTreeSet::from_iter(left.items()) == BTreeSet::from_iter(right.items()))
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(job.create_request()).await?;
    NICS.change(job, &[], NIC_IDS.get(job.planned)).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = job.read().await?;
    NIC_IDS.set(&mut state, ids_of(&NICS.objects(job).await?));
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    if job.changed(&NIC_IDS) {
        NICS.change(job, NIC_IDS.get(job.prior), NIC_IDS.get(job.planned)).await?;
    }
    Ok(())
}
