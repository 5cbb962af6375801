//! The API reports a cluster in `de/fra/2` as being in `de/fra`.

use provgen_runtime::hooks::*;

use super::attr::LOCATION;

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    let is_in_frankfurt = |location: &Value| matches!(location.text(), "de/fra" | "de/fra/2");
    (LOCATION.is(attribute) && is_in_frankfurt(left) && is_in_frankfurt(right)).then_some(true)
}
