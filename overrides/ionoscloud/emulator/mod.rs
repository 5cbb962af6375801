//! What IONOS's servers do that their specs do not say. No provider links this.

mod compute;
mod services;

use provgen_emulator::hooks::*;

pub struct Cloud;

impl Behaviour for Cloud {
    fn answer(&self, store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
        let is_compute = [
            "/servers",
            "/volumes",
            "/snapshots",
            "/images",
            "/templates",
            "/locations",
            "/lans",
            "/securitygroups",
        ]
        .iter()
        .any(|part| method.service.contains(part))
            || method.service.ends_with("{datacenterId}");
        if is_compute && store.document_of(method) == "cloud" {
            compute::answer(store, method, request)
        } else {
            services::answer(store, method, request)
        }
    }

    fn deleted(&self, store: &mut Store, service: &str, object: &Value) {
        compute::deleted(store, service, object);
    }
}
