//! The spec does not list a registry's states, so it is awaited by the one that is known to be final.

use provgen_runtime::hooks::*;

use super::attr::{METADATA, metadata};

pub fn ready(state: &Value) -> Readiness {
    match metadata::STATE.get(METADATA.value(state)).to_lowercase().as_str() {
        "running" => Readiness::Ready,
        "failed" => Readiness::Failed("the registry has failed".to_owned()),
        _ => Readiness::Pending("it to run".to_owned()),
    }
}
