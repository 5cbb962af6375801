//! Application load balancers, whose listeners get the addresses that they leave open.

use provgen_emulator::hooks::*;

use super::networks::{private_address, public_address};

pub const BALANCERS: &str = "yandex.cloud.apploadbalancer.v1.LoadBalancerService";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let mask = request.get("update_mask").items();
    let sets_listeners = mask.is_empty() || mask.contains(&"listener_specs".into());
    if !(sets_listeners && ["Create", "Update"].contains(&method.name.as_str())) {
        return store.standard(method, request);
    }
    store.standard_then(method, request, |store, balancer| {
        let listeners = balancer.slot("listeners").items_mut().iter_mut();
        let endpoints = listeners.flat_map(|listener| listener.slot("endpoints").items_mut());
        let listener_specs = request.get("listener_specs").items().iter();
        for (endpoint, spec) in endpoints.zip(listener_specs.flat_map(|it| it.get("endpoint_specs").items()))
        {
            let addresses = spec.get("address_specs").items().iter().map(|spec| allocated(store, spec));
            endpoint.set("addresses", Value::from_iter(addresses));
        }
        Ok(())
    })
}

fn allocated(store: &mut Store, spec: &Value) -> Value {
    Value::object(spec.entries().map(|(name, wanted)| {
        let (kind, mut address) = (name.trim_end_matches("_spec"), wanted.clone());
        let free = match kind {
            "internal_ipv4_address" => private_address(store),
            "external_ipv4_address" => public_address(store),
            _ => format!("2001:db8:1::{:x}", store.next_serial()),
        };
        fill(&mut address, "address", free);
        (kind, address)
    }))
}
