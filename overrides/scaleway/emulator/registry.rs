//! Container Registry.

use provgen_emulator::hooks::*;

use super::ORGANIZATION;

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match method.name.as_str() {
        "CreateNamespace" => store.standard_then(method, request, |_, namespace| {
            let endpoint =
                format!("rg.{}.scw.cloud/{}", request.get("region").text(), request.get("name").text());
            namespace.set("endpoint", endpoint);
            namespace.set("organization_id", ORGANIZATION);
            namespace.set("status", "ready");
            Ok(())
        }),
        _ => store.standard(method, request),
    }
}
