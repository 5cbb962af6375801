use provgen_runtime::hooks::*;

use super::attr::IPV6_CIDR_BLOCK;

/// Any assigned block satisfies `AUTO`. The reverse does not hold, so a refresh shows the block itself.
pub fn same(attribute: &Attribute, held: &Value, wanted: &Value) -> Option<bool> {
    (IPV6_CIDR_BLOCK.is(attribute) && wanted.text() == "AUTO").then(|| !held.is_empty())
}
