//! The clients that a load balancer's ACL is for. Users leave them out to mean all, which the API must be told.

use provgen_runtime::hooks::*;

use super::match_::{IP_SUBNET, IPS_EDGE_SERVICES};

const EVERYONE: &str = "0.0.0.0/0";

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    let is_everyone = |subnets: &Value| subnets.items().iter().all(|subnet| subnet.text() == EVERYONE);
    (IP_SUBNET.is(attribute) && is_everyone(left) && is_everyone(right)).then_some(true)
}

pub fn fill(condition: &mut Value) {
    if IP_SUBNET.get(condition).is_empty() && !IPS_EDGE_SERVICES.get(condition) {
        IP_SUBNET.set(condition, Value::from_iter([EVERYONE]));
    }
}
