//! Buckets, which go by their names, and their certificates.

use provgen_emulator::hooks::*;

pub const BUCKETS: &str = "yandex.cloud.storage.v1.BucketService";
const HTTPS: &str = "$https";
const ONLY_IN_FULL_VIEW: [&str; 4] = ["cors", "website_settings", "lifecycle_rules", "tags"];

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let name = request.get("name").text();
    match method.name.as_str() {
        "Create" | "Update" => store.standard_then(method, request, |store, bucket| {
            fill(bucket, "resource_id", store.new_id());
            fill(bucket, "default_storage_class", "STANDARD");
            fill(bucket, "versioning", "VERSIONING_DISABLED");
            for rule in bucket.slot("lifecycle_rules").items_mut() {
                fill(rule, "id", store.new_id());
            }
            Ok(())
        }),
        "Get" => {
            let (mut bucket, view) = (store.standard(method, request)?, request.get("view").text());
            if view != "VIEW_FULL" {
                let hidden = ONLY_IN_FULL_VIEW.into_iter().chain((view != "VIEW_ACL").then_some("acl"));
                hidden.for_each(|field| drop(bucket.remove_at(field)));
            }
            Ok(bucket)
        }
        "Delete" if super::s3_objects::in_bucket(store, name).next().is_some() => {
            Err(Status::failed_precondition("the bucket is not empty"))
        }
        "SetHTTPSConfig" => {
            let id = request.at("certificate_manager.certificate_id");
            let source = if id.is_null() {
                "SOURCE_TYPE_SELF_MANAGED"
            } else {
                "SOURCE_TYPE_MANAGED_BY_CERTIFICATE_MANAGER"
            };
            let config = Value::object([
                ("name", name.into()),
                ("source_type", source.into()),
                ("certificate_id", id.clone()),
            ]);
            store.object(BUCKETS, name)?.set(HTTPS, config.clone());
            Ok(config)
        }
        "GetHTTPSConfig" => Some(store.object(BUCKETS, name)?.get(HTTPS).clone())
            .filter(|config| !config.is_null())
            .ok_or_else(|| Status::not_found("the bucket has no certificate")),
        "DeleteHTTPSConfig" => Ok(store.object(BUCKETS, name)?.remove_at(HTTPS)),
        _ => store.standard(method, request),
    }
}
