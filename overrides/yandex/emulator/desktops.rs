//! Cloud Desktop's desktops, which take their place and size from their group.

use provgen_emulator::hooks::*;

use super::save;

pub const DESKTOPS: &str = "yandex.cloud.clouddesktop.v1.api.DesktopService";
const GROUPS: &str = "yandex.cloud.clouddesktop.v1.api.DesktopGroupService";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match method.name.as_str() {
        "Create" => {
            let group = store.object(GROUPS, request.get("desktop_group_id").text())?.clone();
            store.standard_then(method, request, |_, desktop| {
                let network = group.get("network_interface_spec");
                let mut interface = Value::object([
                    ("network_id", network.get("network_id").clone()),
                    ("subnet_id", request.get("subnet_id").clone()),
                ]);
                fill(&mut interface, "subnet_id", network.gathered("subnet_ids.0"));
                desktop.slot("network_interfaces").push(interface);
                desktop.set("folder_id", group.get("folder_id"));
                desktop.set("resources", group.get("resources_spec"));
                Ok(())
            })
        }
        "UpdateProperties" => {
            let desktop = store.object(DESKTOPS, request.get("desktop_id").text())?.clone();
            let updated =
                store.updated(desktop, "yandex.cloud.clouddesktop.v1.api.Desktop", method, request)?;
            save(store, DESKTOPS, updated)
        }
        _ => store.standard(method, request),
    }
}
