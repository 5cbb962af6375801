//! Buckets, through the gRPC API alone.

use provgen_e2e::Cloud;
use serde_json::{Value, json};

use super::only_mutation;
use crate::{import, resource};

const BUCKET: &str = "yandex_storage_bucket.it";
const SETTINGS: &str = r#"
    acl  = "public-read"
    tags = { team = "web" }
    https { certificate_id = "certificate" }
    versioning { enabled = true }
    cors_rule {; allowed_methods = ["GET"]; allowed_origins = ["*"]; }
    lifecycle_rule {; id = "old"; enabled = true; filter { prefix = "logs/" }; expiration { date = "2030-12-31" }; }
    website {
      index_document = "index.html"
      routing_rules  = jsonencode([{ Condition = { KeyPrefixEquals = "a/" }, Redirect = { Protocol = "https" } }])
    }
    object_lock_configuration {; rule {; default_retention {; mode = "GOVERNANCE"; days = 7; }; }; }
    server_side_encryption_configuration {
      rule {; apply_server_side_encryption_by_default {; kms_master_key_id = "key"; sse_algorithm = "aws:kms"; }; }
    }"#;

fn bucket(body: &str) -> String {
    resource("storage_bucket", &format!(r#"bucket = "www.example.com"; {body}"#))
}

#[test]
fn a_bucket_is_imported_with_the_providers_own_credentials() {
    let cloud = Cloud::start(&[]);
    cloud.terraform().converge(&bucket(SETTINGS));
    cloud.calls();
    let folder = cloud.terraform();
    folder.converge(&(bucket(SETTINGS) + &import(BUCKET, "www.example.com"))).says("1 imported, 0 added");
    assert!(cloud.calls().iter().all(|call| !call.mutating && call.status == "Ok"));
    assert_eq!(folder.state(BUCKET)["website_endpoint"], "www.example.com.website.yandexcloud.net");
}

#[test]
fn settings_in_the_shapes_of_s3_are_sent_in_those_of_the_api() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(&bucket(SETTINGS));
    let calls = cloud.mutations();
    let sent = |field: &str| calls.iter().find_map(|call| call.request.get(field)).unwrap_or(&Value::Null);
    for (field, value) in [
        (
            "acl",
            json!({ "grants": [{ "grant_type": "GRANT_TYPE_ALL_USERS", "permission": "PERMISSION_READ" }] }),
        ),
        ("tags", json!([{ "key": "team", "value": "web" }])),
        ("versioning", json!("VERSIONING_ENABLED")),
        ("cors", json!([{ "allowed_methods": ["METHOD_GET"], "allowed_origins": ["*"] }])),
        (
            "lifecycle_rules",
            json!([{ "id": "old", "enabled": true, "filter": { "prefix": "logs/" }, "expiration": { "date": "2030-12-31T00:00:00Z" } }]),
        ),
        (
            "website_settings",
            json!({ "index": "index.html", "routing_rules": [{ "condition": { "key_prefix_equals": "a/" }, "redirect": { "protocol": "PROTOCOL_HTTPS" } }] }),
        ),
        (
            "object_lock",
            json!({ "status": "OBJECT_LOCK_STATUS_ENABLED", "default_retention": { "mode": "MODE_GOVERNANCE", "days": 7 } }),
        ),
        ("encryption", json!({ "rules": [{ "kms_master_key_id": "key", "sse_algorithm": "aws:kms" }] })),
    ] {
        assert_eq!(*sent(field), value, "{field}");
    }

    let granted = r#"grant {; type = "CanonicalUser"; id = "ann"; permissions = ["READ"]; }"#;
    folder.converge(&bucket(&SETTINGS.replace(r#"acl  = "public-read""#, granted)));
    assert_eq!(
        only_mutation(&cloud, "BucketService.Update")["acl"]["grants"],
        json!([{ "grant_type": "GRANT_TYPE_ACCOUNT", "grantee_id": "ann", "permission": "PERMISSION_READ" }])
    );
    folder.converge(&bucket(r#"acl = "public-read""#));
    cloud.calls();
    folder.converge(&bucket(""));
    assert_eq!(only_mutation(&cloud, "BucketService.Update")["acl"], json!({}));
}

#[test]
fn a_buckets_certificate_is_set_changed_and_removed_in_place() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(&bucket(""));
    cloud.calls();
    for id in ["first", "second"] {
        folder.converge(&bucket(&format!("https {{ certificate_id = {id:?} }}")));
        assert_eq!(
            only_mutation(&cloud, "BucketService.SetHTTPSConfig"),
            json!({ "name": "www.example.com", "certificate_manager": { "certificate_id": id } })
        );
    }
    folder.converge(&bucket(""));
    only_mutation(&cloud, "BucketService.DeleteHTTPSConfig");
}

#[test]
fn a_bucket_with_a_prefix_gets_a_name_that_begins_with_it() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(&resource("storage_bucket", r#"bucket_prefix = "logs-""#));
    let name = only_mutation(&cloud, "BucketService.Create")["name"].take();
    assert!(name.as_str().unwrap().starts_with("logs-") && name == folder.state(BUCKET)["bucket"]);
}

#[test]
fn settings_that_the_api_cannot_take_are_refused_at_plan_time() {
    let cloud = Cloud::start(&[]);
    for (body, message) in [
        (r#"acl = "public""#, "`acl` must be one of private"),
        (r#"grant {; type = "Group"; id = "a"; permissions = ["READ"]; }"#, "Group with a `uri`"),
        (
            r#"website {; index_document = "a"; routing_rules = jsonencode([{ Redirect = { Host = "a" } }]); }"#,
            "S3's routing rules",
        ),
        (r#"lifecycle_rule {; enabled = true; expiration { date = "soon" }; }"#, "expiration.date"),
    ] {
        cloud.terraform().plan(&bucket(body)).exits(1).says(message);
    }
    assert!(cloud.calls().is_empty());
}
