//! Projects.

use provgen_emulator::hooks::*;

use super::ORGANIZATION;

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match method.name.as_str() {
        "CreateProject" | "UpdateProject" => store.standard_then(method, request, |store, project| {
            fill(project, "organization_id", ORGANIZATION);
            project.set("updated_at", store.now());
            Ok(())
        }),
        _ => store.standard(method, request),
    }
}
