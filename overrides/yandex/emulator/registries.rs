//! Container Registry and Cloud Registry: IP permissions, upserts and scan policies.

use provgen_emulator::hooks::*;

use super::save;

const REPOSITORIES: &str = "yandex.cloud.containerregistry.v1.RepositoryService";
const ARTIFACTS: &str = "yandex.cloud.cloudregistry.v1.ArtifactService";
const SCAN_POLICIES: &str = "yandex.cloud.cloudregistry.v1.ScanPolicyService";
const PERMISSIONS: &str = "$permissions";

pub fn serves(service: &str) -> bool {
    ["yandex.cloud.containerregistry.", "yandex.cloud.cloudregistry."]
        .iter()
        .any(|it| service.starts_with(it))
}

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let (service, registry) = (method.service.as_str(), request.get("registry_id"));
    let place = || [("registry_id", registry.clone()), ("path", request.get("path").clone())];
    match (service, method.name.as_str()) {
        (_, "ListIpPermission" | "ListIpPermissions") => {
            let all = store.object(service, registry.text())?.get(PERMISSIONS).items();
            Ok(Value::object([("permissions", all.iter().rev().collect())]))
        }
        (_, "SetIpPermission" | "SetIpPermissions") => {
            let all = ["ip_permission", "ip_permissions"].iter().flat_map(|field| request.get(field).items());
            store.object(service, registry.text())?.set(PERMISSIONS, Value::from_iter(all));
            Ok(Value::Null)
        }
        (REPOSITORIES, "GetByName") => {
            with(store, service, &[("name", request.get("repository_name").clone())])
        }
        (REPOSITORIES, "Upsert") => {
            let repository =
                upsert(store, service, &[("name", request.get("name").clone())], Value::empty_object())?;
            // The operation's metadata names it so.
            Ok(repository.clone().with("repository_id", repository.get("id")))
        }
        (ARTIFACTS, "GetByPath") => with(store, service, &place()),
        (ARTIFACTS, "UpsertFolder") => {
            store.check_references(request)?;
            let name = request.get("path").text().rsplit('/').next().unwrap_or_default();
            let texts = [("name", name), ("kind", "FOLDER"), ("status", "ACTIVE")];
            let folder = Value::object(texts.map(|(field, text)| (field, text.into())));
            let folder = folder.with("created_at", store.now());
            upsert(store, service, &place(), folder)
        }
        (SCAN_POLICIES, "GetByRegistry") => with(store, service, &[("registry_id", registry.clone())]),
        (SCAN_POLICIES, "Create" | "Update") => store.standard_then(method, request, |_, policy| {
            let mask = request.get("update_mask").items();
            if mask.is_empty() || mask.contains(&"scan_lang_packages".into()) {
                *policy.slot_at("scan_policy_options.scan_lang_packages") =
                    request.get("scan_lang_packages").clone();
            }
            Ok(())
        }),
        _ => store.standard(method, request),
    }
}

/// The object that has these values.
fn with(store: &Store, service: &str, key: &[(&str, Value)]) -> Result<Value> {
    let found = store.all(service).find(|object| key.iter().all(|(field, value)| object.get(field) == value));
    found.cloned().ok_or_else(|| Status::not_found("there is no such object"))
}

fn upsert(store: &mut Store, service: &str, key: &[(&str, Value)], rest: Value) -> Result<Value> {
    with(store, service, key).or_else(|_| {
        let made =
            key.iter().fold(rest.with("id", store.new_id()), |made, (field, value)| made.with(field, value));
        save(store, service, made)
    })
}
