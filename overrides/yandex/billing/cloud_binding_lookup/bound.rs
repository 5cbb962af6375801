//! Whether an account pays for a cloud, for the resource and the data source alike.

use provgen_runtime::hooks::*;

use super::super::api::billing_account_service::LIST_BILLABLE_OBJECT_BINDINGS;
use super::super::attr::{BILLING_ACCOUNT_ID, CLOUD_ID, ID};
use super::super::msg::{self, billable_object, billable_object_binding::BILLABLE_OBJECT};

pub const KIND: &str = "cloud";

pub fn id(account: &str, cloud: &str) -> String {
    [account, KIND, cloud].join("/")
}

pub fn billable(cloud: &str) -> Value {
    Value::object([(billable_object::TYPE, KIND.into()), (billable_object::ID, cloud.into())])
}

pub async fn read(client: &Client<'_>, account: &str, cloud: &str) -> Result<Value> {
    let request =
        Value::object([(msg::list_billable_object_bindings_request::BILLING_ACCOUNT_ID, account.into())]);
    let items = msg::list_billable_object_bindings_response::BILLABLE_OBJECT_BINDINGS;
    let listed = client
        .list(&LIST_BILLABLE_OBJECT_BINDINGS, &request, items)
        .await
        .map_err(Error::about_the_object)?;
    let sought = billable(cloud);
    let is_it = |binding: &Value| {
        sought.entries().all(|(field, value)| binding.get(BILLABLE_OBJECT).get(field) == value)
    };
    if !listed.iter().any(is_it) {
        return Err(Error::new(ErrorKind::Gone, format!("the cloud {cloud} is not bound to {account}")));
    }
    Ok(Value::object([
        (ID.name(), id(account, cloud).into()),
        (BILLING_ACCOUNT_ID.name(), account.into()),
        (CLOUD_ID.name(), cloud.into()),
    ]))
}
