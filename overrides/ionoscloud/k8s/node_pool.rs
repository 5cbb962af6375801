//! The server respells times, and installs patches.

use provgen_runtime::hooks::*;

use super::attr::{K8S_VERSION, maintenance_window};
use crate::hooks::kubernetes::{is_same_time, satisfies};

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    if K8S_VERSION.is(attribute) {
        return satisfies(left, right);
    }
    maintenance_window::TIME.is(attribute).then(|| is_same_time(left, right))
}
