//! A private cloud connection lies in the folder of its VRF.

use provgen_emulator::hooks::*;

pub const CONNECTIONS: &str = "yandex.cloud.baremetal.v1alpha.PrivateCloudConnectionService";
const VRFS: &str = "yandex.cloud.baremetal.v1alpha.VrfService";

pub fn connect(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    store.standard_then(method, request, |store, connection| {
        if let Some(vrf) = store.find(VRFS, request.get("vrf_id").text()) {
            connection.set("folder_id", vrf.get("folder_id"));
        }
        Ok(())
    })
}
