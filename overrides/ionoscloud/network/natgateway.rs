//! The server adds a prefix length to a gateway address that has none.

use provgen_runtime::hooks::*;

use super::attr::lans::GATEWAY_IPS;

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    let (left, right) = (left.items(), right.items());
    let is_completed = |whole: &Value, bare: &Value| whole.text().split('/').next() == Some(bare.text());
    let agree = |(left, right)| left == right || is_completed(left, right) || is_completed(right, left);
    GATEWAY_IPS.is(attribute).then(|| left.len() == right.len() && left.iter().zip(right).all(agree))
}
