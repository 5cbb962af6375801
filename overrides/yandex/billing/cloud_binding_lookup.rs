//! Fails unless the binding exists.

#[path = "cloud_binding_lookup/bound.rs"]
mod bound;

use provgen_runtime::hooks::*;

use super::attr::{BILLING_ACCOUNT_ID, CLOUD_ID};

pub async fn answer(client: &Client<'_>, arguments: &Value) -> Result<Value> {
    bound::read(client, BILLING_ACCOUNT_ID.get(arguments), CLOUD_ID.get(arguments)).await
}
