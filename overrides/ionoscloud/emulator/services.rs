//! The products around compute: access, networking, Kubernetes and managed services.

#[path = "services/catalogues.rs"]
mod catalogues;
#[path = "services/filling.rs"]
mod filling;
#[path = "services/links.rs"]
mod links;

use provgen_emulator::hooks::*;

const CONTRACT_NUMBER: i64 = 31_000_001;

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    if let Some(answer) = links::answer(store, method, request)? {
        return Ok(answer);
    }
    match method.name.as_str() {
        "ContractsGet" => {
            let properties = Value::object([("contractNumber", CONTRACT_NUMBER.into())]);
            Ok(listing([Value::object([("properties", properties)])]))
        }
        "K8sKubeconfigGet" => kubeconfig(store, request),
        "TemplatesGet" if store.document_of(method) == "mongo" => {
            store.page(method, request, "items", catalogues::mongo_templates().iter())
        }
        "PostgresVersionsGet" => Ok(catalogues::postgres_versions()),
        "LocationsGet" if store.document_of(method) == "registry" => Ok(catalogues::registry_locations()),
        "AutoscalingGroupsActionsGet" => {
            let actions = scaling_actions(store.picked("autoscaling.AutoscalingGroupsFindById", request)?);
            store.page(method, request, "items", actions.items().iter())
        }
        "AutoscalingGroupsServersGet" => {
            store.picked("autoscaling.AutoscalingGroupsFindById", request).map(|_| listing([]))
        }
        "ClusterBackupsGet" => store.picked("pg.ClustersFindById", request).map(|_| listing([])),
        "RegistriesTokensPost" => {
            let mut token = filling::write(store, method, request)?;
            *token.slot_at("properties.credentials.password") = store.new_id().into();
            Ok(token)
        }
        _ if method.mutating && !method.name.ends_with("Delete") => filling::write(store, method, request),
        _ => store.standard(method, request),
    }
}

fn listing(items: impl IntoIterator<Item = Value>) -> Value {
    Value::object([("items", items.into_iter().collect())])
}

fn kubeconfig(store: &mut Store, request: &Value) -> Result<Value> {
    let cluster = store.picked("cloud.K8sFindByClusterId", request)?;
    let (id, name) = (cluster.get("id").text(), cluster.at("properties.name").text());
    let file = format!(
        "apiVersion: v1
kind: Config
current-context: cluster-admin@{name}
clusters:
- name: {name}
  cluster:
    server: https://{id}.k8s.example
    certificate-authority-data: ZW11bGF0ZWQ=
contexts:
- name: cluster-admin@{name}
  context: {{ cluster: {name}, user: cluster-admin }}
users:
- name: cluster-admin
  user: {{ token: token-{id} }}
"
    );
    Ok(Value::object([("kubeconfig", file.into())]))
}

/// An action is seen in progress once, and then it has succeeded.
fn scaling_actions(group: &mut Value) -> Value {
    let seen = group.get(filling::ACTIONS).clone();
    for action in group.slot(filling::ACTIONS).items_mut() {
        *action.slot_at("properties.actionStatus") = "SUCCESSFUL".into();
    }
    seen
}
