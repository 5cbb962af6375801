//! Network load balancers, whose listeners show their addresses without the specs that asked for them.

use provgen_emulator::hooks::*;

use super::networks::{private_address, public_address};

pub const BALANCERS: &str = "yandex.cloud.loadbalancer.v1.NetworkLoadBalancerService";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let mask = request.get("update_mask").items();
    let kind = match method.name.as_str() {
        "Create" => request.get("type").clone(),
        "Update" if mask.is_empty() || mask.contains(&"listener_specs".into()) => {
            store.object(BALANCERS, request.get("network_load_balancer_id").text())?.get("type").clone()
        }
        _ => return store.standard(method, request),
    };
    let (is_internal, specs) = (kind.text() == "INTERNAL", request.get("listener_specs").items());
    let address_spec = if is_internal { "internal_address_spec" } else { "external_address_spec" };
    if specs.iter().any(|spec| spec.get(address_spec).is_null()) {
        return Err(Status::invalid_argument(format!("each listener of this balancer needs {address_spec}")));
    }
    store.standard_then(method, request, |store, balancer| {
        for (listener, spec) in balancer.slot("listeners").items_mut().iter_mut().zip(specs) {
            spec.get(address_spec).entries().for_each(|(name, value)| listener.set(name, value));
            fill(
                listener,
                "address",
                if is_internal { private_address(store) } else { public_address(store) },
            );
            fill(listener, "ip_version", "IPV4");
            fill(listener, "target_port", spec.get("port"));
        }
        Ok(())
    })
}
