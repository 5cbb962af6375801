//! Service accounts, which are known by their addresses.

use provgen_emulator::hooks::*;

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let (project, account) = (request.get("project").text(), request.get("accountId").text());
    match method.name.as_str() {
        "CreateServiceAccount" => {
            let email = format!("{account}@{project}.iam.gserviceaccount.com");
            store.standard_then(method, &request.clone().with("accountId", email.as_str()), |store, made| {
                made.set("uniqueId", format!("1{:020}", store.next_serial()));
                made.set("projectId", project);
                made.set("email", email.as_str());
                Ok(())
            })
        }
        "DisableServiceAccount" | "EnableServiceAccount" => {
            store
                .picked("iam.GetServiceAccount", request)?
                .set("disabled", method.name.starts_with("Disable"));
            Ok(Value::Null)
        }
        _ => store.standard(method, request),
    }
}
