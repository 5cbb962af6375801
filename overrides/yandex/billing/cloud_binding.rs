//! A binding is an item of its account's list, and has the id `account/cloud/id`.

#[path = "cloud_binding_lookup/bound.rs"]
mod bound;

use provgen_runtime::hooks::*;

use super::api::billing_account_service::BIND_BILLABLE_OBJECT;
use super::attr::{BILLING_ACCOUNT_ID, CLOUD_ID};
use super::msg::bind_billable_object_request as bind;

pub async fn create(job: &Job<'_>) -> Result<()> {
    let (account, cloud) = (BILLING_ACCOUNT_ID.get(job.planned), CLOUD_ID.get(job.planned));
    job.claim(&bound::id(account, cloud));
    let request = Value::object([
        (bind::BILLING_ACCOUNT_ID, account.into()),
        (bind::BILLABLE_OBJECT, bound::billable(cloud)),
    ]);
    job.client.call(&BIND_BILLABLE_OBJECT, &request).await.map(drop)
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    match Vec::from_iter(job.id().unwrap_or_default().split('/'))[..] {
        [account, bound::KIND, cloud] => bound::read(&job.client, account, cloud).await,
        _ => Err(Error::other("the id must have the form <billing_account_id>/cloud/<cloud_id>")),
    }
}
