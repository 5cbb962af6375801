//! The statuses that Rancher's controllers would write, written at once.

use provgen_emulator::hooks::*;

pub struct Cloud;

impl Behaviour for Cloud {
    fn answer(&self, store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
        let Some(kind) = method.name.strip_prefix("Create") else { return store.standard(method, request) };
        store.standard_then(method, request, |store, object| {
            let status = status_of(kind, object, &store.new_id());
            object.set("uid", store.new_id());
            object.set("status", status);
            Ok(())
        })
    }
}

fn status_of(kind: &str, object: &Value, new_id: &str) -> Value {
    let holding = |types: &[&str]| {
        let condition = |name: &&str| Value::object([("type", (*name).into()), ("status", "True".into())]);
        Value::object([("conditions", types.iter().map(condition).collect())])
    };
    match kind {
        "Cluster" => holding(&["Created", "Updated"]).with("clusterName", format!("c-m-{new_id}")),
        "ClusterRepo" => holding(&["Downloaded"]),
        "GlobalRole" | "GlobalRoleBinding" | "ClusterRoleTemplateBinding" => {
            Value::object([("summary", "Completed".into())])
        }
        "Project" => {
            let backing = format!("{}-{}", object.get("namespace").text(), object.get("name").text());
            Value::object([("backingNamespace", backing.into())])
        }
        _ => Value::Null,
    }
}
