//! Load Testing's agents, which show nothing of their instance but its id.

use provgen_emulator::hooks::*;

pub const AGENTS: &str = "yandex.cloud.loadtesting.api.v1.AgentService";
const INSTANCE: &str = "compute_instance_params";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let mut own = request.clone();
    let instance = own.remove_at(INSTANCE);
    match method.name.as_str() {
        "Create" => store.standard_then(method, &own, |store, agent| {
            agent.set("agent_version_id", request.get("agent_version"));
            if !instance.is_null() {
                agent.set("compute_instance_id", store.new_id());
            }
            Ok(())
        }),
        "Update" => {
            let paths = request.get("update_mask").items().iter();
            let mask: Value = paths.filter(|path| !path.text().starts_with(INSTANCE)).collect();
            if mask.is_empty() {
                return store.object(AGENTS, request.get("agent_id").text()).cloned();
            }
            store.standard(method, &own.with("update_mask", mask))
        }
        _ => store.standard(method, request),
    }
}
