//! The token that the provider itself calls with.

use provgen_runtime::hooks::*;

use super::attr::IAM_TOKEN;

pub async fn answer(client: &Client<'_>, _: &Value) -> Result<Value> {
    Ok(Value::object([(IAM_TOKEN.name(), client.token().await?.into())]))
}
