//! Cloud Backup's policies, and the instances that they apply to.

use provgen_emulator::hooks::*;

pub const POLICIES: &str = "yandex.cloud.backup.v1.PolicyService";
const APPLICATIONS: &str = "yandex.cloud.backup.v1.PolicyApplication";
const PARTIES: [&str; 2] = ["policy_id", "compute_instance_id"];

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let [policy, instance] = PARTIES.map(|field| request.get(field).text());
    let id = format!("{policy}:{instance}");
    match method.name.as_str() {
        "Create" => store.standard_then(method, request, |_, policy| {
            policy.set("enabled", true);
            Ok(())
        }),
        "Apply" => {
            store.object(POLICIES, policy)?;
            store.check_references(request)?;
            let application = request.clone().with("enabled", true).with("status", "OK");
            store.insert(APPLICATIONS, &id, application.with("created_at", store.now()));
            Ok(Value::empty_object())
        }
        "Revoke" => {
            store.object(APPLICATIONS, &id)?;
            Ok(store.remove(APPLICATIONS, &id).unwrap_or_default())
        }
        "ListApplications" => {
            let is_sought = |application: &&Value| {
                let mut given = PARTIES.iter().filter(|field| !request.get(field).is_empty());
                given.all(|field| application.get(field) == request.get(field))
            };
            store.page(method, request, "applications", store.all(APPLICATIONS).filter(is_sought))
        }
        _ => store.standard(method, request),
    }
}
