//! A VPC has an ACL for each IP version. The server adds rules of its own, and marks whose each one is.

use provgen_runtime::hooks::*;

use super::attr::{DEFAULT_POLICY, IS_IPV6, RULES, rules};
use super::{api, msg};

const SCOPE: &str = "(Rule scope: ";
const OWN_SCOPE: &str = "(Rule scope: client)";

/// An import leaves the version unset, and every request needs it.
pub fn encode(state: &mut Value) {
    IS_IPV6.set(state, IS_IPV6.get(state));
}

/// The id does not say which version an import means: it is IPv4, unless only the other ACL is in use.
pub async fn read(job: &Job<'_>) -> Result<Value> {
    if job.is_lookup() {
        return read_version(job, IS_IPV6.get(job.sought())).await;
    }
    let is_ipv6 = IS_IPV6.value(job.expected());
    let acl = read_version(job, is_ipv6.is_true()).await?;
    let is_unused = RULES.get(&acl).is_empty() && DEFAULT_POLICY.get(&acl) == "accept";
    if is_unused && is_ipv6.is_null() { read_version(job, true).await } else { Ok(acl) }
}

async fn read_version(job: &Job<'_>, is_ipv6: bool) -> Result<Value> {
    let version = Value::object([(msg::get_acl_request::IS_IPV6, is_ipv6.into())]);
    let acl = job.call(&api::GET_ACL, version).await.map_err(Error::about_the_object)?;
    let mut state = job.decode(&acl);
    job.fill_from_id(&mut state)?;
    let own: Value = RULES.get(&state).iter().filter_map(as_written).collect();
    RULES.set(&mut state, own);
    Ok(state)
}

/// Nothing for a rule that is not the user's.
fn as_written(rule: &Value) -> Option<Value> {
    let description = rules::DESCRIPTION.get(rule);
    match description.strip_prefix(OWN_SCOPE) {
        Some(rest) => {
            Some(rule.clone().with(rules::DESCRIPTION.name(), rest.strip_prefix(' ').unwrap_or(rest)))
        }
        None => (!description.starts_with(SCOPE)).then(|| rule.clone()),
    }
}
