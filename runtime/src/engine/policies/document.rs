//! An IAM policy in one order, so that two which grant the same compare equal.

use std::collections::{BTreeMap, BTreeSet};

use provgen_core::{Leeway, Value};

pub(super) const BINDINGS: &str = "bindings";
pub(super) const ROLE: &str = "role";
pub(super) const MEMBERS: &str = "members";
pub(super) const CONDITION: &str = "condition";
pub(super) const AUDITS: &str = "auditConfigs";
const CONDITION_MEMBERS: [&str; 3] = ["title", "description", "expression"];

pub(super) fn condition_key(condition: &Value) -> [&str; 3] {
    CONDITION_MEMBERS.map(|name| condition.get(name).text())
}

/// With one binding for each role and condition, none empty, and neither an etag nor a version.
pub fn normalised(policy: &Value) -> Value {
    let mut grants: BTreeMap<(&str, [&str; 3]), BTreeSet<&Value>> = BTreeMap::new();
    for binding in policy.get(BINDINGS).items() {
        let key = (binding.get(ROLE).text(), condition_key(binding.get(CONDITION)));
        grants.entry(key).or_default().extend(binding.get(MEMBERS).items());
    }
    let bindings =
        grants.into_iter().filter(|(_, members)| !members.is_empty()).map(|((role, condition), members)| {
            let condition = Value::object(CONDITION_MEMBERS.into_iter().zip(condition.map(Value::from)));
            Value::object([
                (ROLE, role.into()),
                (MEMBERS, members.into_iter().collect()),
                (CONDITION, condition),
            ])
        });
    tidied(&Value::object([(BINDINGS, bindings.collect()), (AUDITS, policy.get(AUDITS).clone())]))
}

/// Servers change the case of members' addresses.
pub(super) fn meaning(policy: &Value) -> Value {
    let mut policy = policy.clone();
    for binding in policy.slot(BINDINGS).items_mut() {
        binding.set(MEMBERS, Leeway::Case.fold(binding.get(MEMBERS)));
    }
    normalised(&policy)
}

/// No list in a policy has an order.
fn tidied(value: &Value) -> Value {
    let mut value = value.map_elements(tidied);
    value.items_mut().sort();
    if let Value::Map(members) = &mut value {
        members.retain(|_, member| !member.is_empty());
    }
    value
}
