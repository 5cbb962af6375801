//! Writes a policy, with no call.

use provgen_runtime::hooks::*;

use super::attr::binding::{MEMBERS, ROLE};
use super::attr::{BINDING, ID, POLICY_DATA};
use crate::hooks::iam_policy::{Policy, print};

pub async fn answer(_: &Client<'_>, arguments: &Value) -> Result<Value> {
    let mut policy = Policy::new();
    for binding in BINDING.get(arguments) {
        for member in MEMBERS.get(binding).iter().map(Value::text) {
            if member.split_once(':').is_none_or(|(kind, id)| kind.is_empty() || id.is_empty()) {
                return Err(Error::other(format!("the member {member:?} must have the form `type:id`")));
            }
            policy.insert((ROLE.get(binding).to_owned(), member.to_owned()));
        }
    }
    let text = Value::from(print(&policy));
    Ok(Value::object([(ID.name(), text.clone()), (POLICY_DATA.name(), text)]))
}
