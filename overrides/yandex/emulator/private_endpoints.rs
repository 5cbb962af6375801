//! Private endpoints, which show their address by its id, its subnet and its number.

use provgen_emulator::hooks::*;

use super::networks::{ADDRESSES, private_address};

pub const ENDPOINTS: &str = "yandex.cloud.vpc.v1.privatelink.PrivateEndpointService";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    if !["Create", "Update"].contains(&method.name.as_str()) {
        return store.standard(method, request);
    }
    store.standard_then(method, request, |store, endpoint| {
        let spec = request.get("address_spec");
        if !spec.is_null() || endpoint.get("address").is_null() {
            let reserved = store.find(ADDRESSES, spec.get("address_id").text());
            let known =
                reserved.map_or(spec.get("internal_ipv4_address_spec"), |it| it.get("internal_ipv4_address"));
            let mut address = known.clone().with("address_id", spec.get("address_id"));
            fill(&mut address, "address_id", store.new_id());
            fill(&mut address, "subnet_id", store.new_id());
            fill(&mut address, "address", private_address(store));
            endpoint.set("address", address);
        }
        Ok(())
    })
}
