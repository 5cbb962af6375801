//! The API leaves a domain's address to be worked out.

use provgen_runtime::hooks::*;

use super::attr::{HOSTNAME, URL};

pub fn decode(state: &mut Value) {
    URL.set(state, format!("https://{}", HOSTNAME.get(state)));
}
