//! A listener is asked for with an external or an internal address, and read back with neither block.

use provgen_runtime::hooks::*;

use super::attr::LISTENER;
use super::attr::listener::internal_address_spec::{ADDRESS, IP_VERSION, SUBNET_ID};
use super::attr::listener::{EXTERNAL_ADDRESS_SPEC, INTERNAL_ADDRESS_SPEC};
use super::msg::{self, listener};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let has_no_address = |listener: &Value| {
        !listener.is_unknown()
            && [&EXTERNAL_ADDRESS_SPEC, &INTERNAL_ADDRESS_SPEC]
                .iter()
                .all(|spec| spec.value(listener).is_null())
    };
    if LISTENER.get(config).iter().any(has_no_address) {
        let detail =
            "Each needs `external_address_spec` or `internal_address_spec`, which may be empty if external.";
        diagnostics.error(&Path::of(LISTENER.name()), "Invalid listener", detail);
    }
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    use msg::network_load_balancer::{LISTENERS, TYPE};
    let balancer = job.fetch().await?;
    let mut state = job.decode(&balancer);
    job.fill_from_id(&mut state)?;
    for (block, reply) in LISTENER.get_mut(&mut state).iter_mut().zip(balancer.get(LISTENERS).items()) {
        let mut spec = Value::empty_object();
        ADDRESS.set(&mut spec, reply.get(listener::ADDRESS));
        IP_VERSION.set(&mut spec, reply.get(listener::IP_VERSION).text().to_lowercase());
        match balancer.get(TYPE).text() {
            msg::network_load_balancer_type::INTERNAL => {
                SUBNET_ID.set(&mut spec, reply.get(listener::SUBNET_ID));
                INTERNAL_ADDRESS_SPEC.set(block, spec);
            }
            _ => EXTERNAL_ADDRESS_SPEC.set(block, spec),
        }
    }
    Ok(state)
}
