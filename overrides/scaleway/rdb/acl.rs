use provgen_runtime::hooks::*;

use super::attr::{ACL_RULES, acl_rules::IP};
use super::{api, msg};
use crate::hooks::ranges;

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    IP.is(attribute).then(|| ranges::same(left, right))
}

pub fn encode(state: &mut Value) {
    ranges::widen(ACL_RULES.get_mut(state), &IP);
}

/// Rules are deleted by their ranges.
pub async fn delete(job: &Job<'_>) -> Result<()> {
    let ranges: Value = ACL_RULES.get(&job.read().await?).iter().map(|rule| IP.get(rule)).collect();
    if !ranges.is_empty() {
        let request = Value::object([(msg::delete_instance_acl_rules_request::ACL_RULE_IPS, ranges)]);
        job.call(&api::DELETE_INSTANCE_ACL_RULES, request).await?;
    }
    Ok(())
}
