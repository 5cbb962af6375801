//! Only the address itself says which IP version it is.

use provgen_runtime::hooks::*;

use super::attr::{IP_ADDRESS, IS_IPV6};

pub fn decode(state: &mut Value) {
    IS_IPV6.set(state, IP_ADDRESS.get(state).contains(':'));
}
