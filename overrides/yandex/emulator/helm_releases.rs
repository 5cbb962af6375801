//! Marketplace products in a Kubernetes cluster.

use provgen_emulator::hooks::*;

use super::save;

pub const RELEASES: &str = "yandex.cloud.k8s.marketplace.v1.HelmReleaseService";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let (id, version) = (request.get("id").text(), request.get("product_version_id"));
    match method.name.as_str() {
        "Install" => {
            store.check_references(request)?;
            let id = store.new_id();
            let release = Value::object([
                ("id", id.as_str().into()),
                ("cluster_id", request.get("cluster_id").clone()),
                ("app_name", user_value(request, "applicationName")),
                ("app_namespace", user_value(request, "namespace")),
                ("product_id", store.new_id().into()),
                ("product_name", "A product".into()),
                ("product_version", version.clone()),
                ("federation_id", request.get("federation_id").clone()),
                ("status", "DEPLOYED".into()),
                ("created_at", store.now()),
            ]);
            // For the operation's metadata.
            Ok(save(store, RELEASES, release)?.with("helm_release_id", id))
        }
        "Update" => {
            let release = store.object(RELEASES, id)?.clone().with("product_version", version);
            save(store, RELEASES, release.with("federation_id", request.get("federation_id")))
        }
        "Uninstall" => {
            store.object(RELEASES, id)?;
            Ok(store.remove(RELEASES, id).unwrap_or_default())
        }
        _ => store.standard(method, request),
    }
}

fn user_value(request: &Value, key: &str) -> Value {
    let found = request.get("user_values").items().iter().find(|entry| entry.get("key").text() == key);
    found.map(|entry| entry.at("value.typed_value").clone()).unwrap_or_default()
}
