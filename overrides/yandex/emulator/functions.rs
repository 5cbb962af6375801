//! Functions, of which only the latest version is kept.

use provgen_emulator::hooks::*;

use super::{remove_item, save};

pub const FUNCTIONS: &str = "yandex.cloud.serverless.functions.v1.FunctionService";
const VERSION: &str = "yandex.cloud.serverless.functions.v1.Version";
const LATEST: &str = "$latest";
const POLICIES: &str = "$scaling_policies";
const IMAGE_SIZE: i64 = 4096;
const BLOCK_SIZE: i64 = 4096;

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let id = request.get("function_id").text();
    let has_tag = |policy: &Value| policy.get("tag") == request.get("tag");
    match method.name.as_str() {
        "Create" => {
            let function = store.standard(method, request)?;
            let url = format!("https://functions.yandexcloud.net/{}", function.get("id").text());
            save(store, FUNCTIONS, function.with("http_invoke_url", url))
        }
        "CreateVersion" => {
            store.check_references(request)?;
            let folder = store.object(FUNCTIONS, id)?.get("folder_id").clone();
            let version = new_version(store, method, request, folder);
            store.object(FUNCTIONS, id)?.set(LATEST, version.clone());
            Ok(version)
        }
        "GetVersionByTag" => Some(store.object(FUNCTIONS, id)?.get(LATEST).clone())
            .filter(|version| version.get("tags").items().contains(request.get("tag")))
            .ok_or_else(|| Status::not_found("no version has this tag")),
        "ListScalingPolicies" => {
            let policies = store.object(FUNCTIONS, id)?.get(POLICIES).clone();
            store.page(method, request, "scaling_policies", policies.items().iter())
        }
        "SetScalingPolicy" => {
            let policies = store.object(FUNCTIONS, id)?.slot(POLICIES);
            *policies = policies.items().iter().filter(|it| !has_tag(it)).chain([request]).collect();
            Ok(request.clone())
        }
        "RemoveScalingPolicy" => remove_item(store.object(FUNCTIONS, id)?.slot(POLICIES), "policy", has_tag),
        _ => store.standard(method, request),
    }
}

fn new_version(store: &mut Store, method: &Method, request: &Value, folder: Value) -> Value {
    let mut version = store
        .convert(request, &method.request, VERSION)
        .with("id", store.new_id())
        .with("created_at", store.now())
        .with("status", "ACTIVE")
        .with("image_size", IMAGE_SIZE)
        .with("tags", request.get("tag"));
    version.slot("tags").push(LATEST.into());
    complete(&mut version, request, folder, ("mount_point_name", "name"));
    version
}

/// What a version and a container's revision gain alike. `points` has the field that places each kind of mount.
pub fn complete(version: &mut Value, request: &Value, folder: Value, points: (&str, &str)) {
    fill(version, "execution_timeout", "3s");
    if version.at("log_options.log_group_id").is_empty() {
        fill(version, "log_options.folder_id", folder);
    }
    for older in request.get("storage_mounts").items() {
        let bucket = Value::object(["bucket_id", "prefix"].map(|field| (field, older.get(field).clone())));
        version.slot("mounts").push(Value::object([
            (points.1, older.get(points.0).clone()),
            ("mode", if older.get("read_only").is_true() { "READ_ONLY" } else { "READ_WRITE" }.into()),
            ("object_storage", bucket),
        ]));
    }
    for disk in
        version.slot("mounts").items_mut().iter_mut().filter_map(|mount| mount.get_mut("ephemeral_disk_spec"))
    {
        fill(disk, "block_size", BLOCK_SIZE);
    }
}
