//! A listener is asked for with an external or an internal address, and read back with neither block.

use provgen_runtime::hooks::*;

use super::attr::listener::internal_address_spec::{ADDRESS, IP_VERSION, SUBNET_ID};
use super::attr::listener::{EXTERNAL_ADDRESS_SPEC, INTERNAL_ADDRESS_SPEC};
use super::attr::{self, LISTENER};
use super::msg::network_load_balancer_type::INTERNAL;
use super::msg::{self, listener};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let is_internal = attr::TYPE.get(config).eq_ignore_ascii_case(INTERNAL);
    let needed = if is_internal { &INTERNAL_ADDRESS_SPEC } else { &EXTERNAL_ADDRESS_SPEC };
    let lacks_it = |listener: &Value| !listener.is_unknown() && needed.value(listener).is_null();
    if !attr::TYPE.value(config).is_unknown() && LISTENER.get(config).iter().any(lacks_it) {
        let detail = format!("Each needs `{}`, in a balancer of this `type`.", needed.name());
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
            INTERNAL => {
                SUBNET_ID.set(&mut spec, reply.get(listener::SUBNET_ID));
                INTERNAL_ADDRESS_SPEC.set(block, spec);
            }
            _ => EXTERNAL_ADDRESS_SPEC.set(block, spec),
        }
    }
    Ok(state)
}
