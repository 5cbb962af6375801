//! An object's IAM policy, which is written whole under the etag of the last read.

use provgen_core::Value;
use tonic::Status;

use crate::hooks::Result;

const POLICY_MEMBER: &str = "$policy";
const FIRST_ETAG: &str = "ACAB";
const WITH_CONDITIONS: i64 = 3;

fn stored(object: &Value) -> Value {
    Some(object.get(POLICY_MEMBER).clone())
        .filter(|it| !it.is_null())
        .unwrap_or(Value::object([("etag", FIRST_ETAG.into())]))
}

fn check_version(policy: &Value, version: &Value) -> Result<()> {
    let has_condition =
        policy.get("bindings").items().iter().any(|binding| !binding.get("condition").is_null());
    match has_condition && version.integer() != Some(WITH_CONDITIONS) {
        true => Err(Status::invalid_argument("a policy with conditions needs version 3")),
        false => Ok(()),
    }
}

pub(crate) fn read(object: &Value, request: &Value) -> Result<Value> {
    let asked = [request.at("options.requestedPolicyVersion"), request.get("optionsRequestedPolicyVersion")];
    let policy = stored(object);
    check_version(&policy, asked.into_iter().max().unwrap_or(Value::NULL)).map(|()| policy)
}

/// Audit settings change only under a mask that names them, and bindings come back in another order.
pub(crate) fn write(object: &mut Value, request: &Value, serial: u32) -> Result<Value> {
    let (before, mut policy) = (stored(object), request.get("policy").clone());
    if !policy.get("etag").is_null() && policy.get("etag") != before.get("etag") {
        return Err(Status::aborted("there were concurrent policy changes"));
    }
    check_version(&policy, policy.get("version"))?;
    if !request.get("updateMask").items().contains(&"auditConfigs".into()) {
        policy.set("auditConfigs", before.get("auditConfigs"));
    }
    let bindings = policy.slot("bindings").items_mut();
    if bindings.iter().any(|binding| binding.get("role").is_empty() || binding.get("members").is_empty()) {
        return Err(Status::invalid_argument("a binding needs a role and a member"));
    }
    bindings.reverse();
    policy.set("etag", format!("{serial:08}"));
    object.set(POLICY_MEMBER, &policy);
    Ok(policy)
}
