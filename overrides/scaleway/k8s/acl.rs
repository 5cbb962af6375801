use provgen_runtime::hooks::*;

use super::api;
use super::attr::{
    ACL_RULES, NO_IP_ALLOWED,
    acl_rules::{IP, SCALEWAY_RANGES},
};
use super::msg::{acl_rule_request as rule, set_cluster_acl_rules_request::ACLS};
use crate::hooks::ranges;

/// Having no rule locks everyone out, so it must be asked for.
pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let rules = ACL_RULES.value(config);
    let is_known = !rules.is_unknown() && !NO_IP_ALLOWED.value(config).is_unknown();
    if is_known && rules.items().is_empty() != NO_IP_ALLOWED.get(config) {
        diagnostics.error(
            &Path::of(ACL_RULES.name()),
            "Invalid acl_rules",
            "Set either `acl_rules` or `no_ip_allowed = true`.",
        );
    }
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    IP.is(attribute).then(|| ranges::same(left, right))
}

pub fn encode(state: &mut Value) {
    ranges::widen(ACL_RULES.get_mut(state), &IP);
    // A rule takes one of the two, and `false` would count.
    for item in
        ACL_RULES.get_mut(state).iter_mut().filter(|item| *SCALEWAY_RANGES.value(item) == false.into())
    {
        SCALEWAY_RANGES.set(item, Value::Null);
    }
}

pub fn decode(state: &mut Value) {
    NO_IP_ALLOWED.set(state, ACL_RULES.get(state).is_empty());
}

/// Puts back the two rules that a new cluster has.
pub async fn delete(job: &Job<'_>) -> Result<()> {
    job.fetch().await?;
    let rules = [(rule::IP, "0.0.0.0/0".into()), (rule::SCALEWAY_RANGES, true.into())];
    let rules: Value = rules.into_iter().map(|member| Value::object([member])).collect();
    job.call(&api::SET_CLUSTER_ACL_RULES, Value::object([(ACLS, rules)])).await.map(drop)
}
