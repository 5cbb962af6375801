//! The group comes with its network. Once taken over, it is like any other.

#[path = "security_group.rs"]
mod group;

use provgen_runtime::hooks::*;

use super::msg::update_security_group_request::{DESCRIPTION, LABELS, RULE_SPECS, UPDATE_MASK};
use super::{api, attr, msg};

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    group::same(attribute, left, right)
}

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    group::validate(config, diagnostics);
}

pub fn encode(state: &mut Value) {
    group::encode(state);
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let request = Value::object([(msg::get_network_request::NETWORK_ID, attr::NETWORK_ID.sent(job.planned))]);
    let network = job.client.call(&api::network_service::GET, &request).await?;
    match network.get(msg::network::DEFAULT_SECURITY_GROUP_ID).text() {
        "" => return Err(Error::other("the network has no default security group")),
        id => job.claim(id),
    }
    let (wanted, fields) = (job.create_request(), [DESCRIPTION, LABELS, RULE_SPECS]);
    let request = Value::object(fields.map(|field| (field, wanted.get(field).clone())));
    job.call(&api::security_group_service::UPDATE, request.with(UPDATE_MASK, Value::from_iter(fields)))
        .await
        .map(drop)
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    group::read(job).await
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    group::update(job).await
}
