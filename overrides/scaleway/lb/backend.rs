//! A health check needs a port, which users may leave to be the one that traffic goes to.

use provgen_runtime::hooks::*;

use super::attr::{FORWARD_PORT, HEALTH_CHECK_PORT};

pub fn encode(state: &mut Value) {
    if HEALTH_CHECK_PORT.get(state).is_none() {
        HEALTH_CHECK_PORT.set(state, FORWARD_PORT.value(state).clone());
    }
}
