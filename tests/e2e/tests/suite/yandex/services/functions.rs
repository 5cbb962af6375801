//! Functions, their versions, and who may call them.

use std::fs;

use provgen_e2e::Cloud;
use serde_json::json;

use super::only_mutation;
use crate::resource;

const FUNCTION: &str = "yandex_function.it";
const PUBLISH: &str = "FunctionService.CreateVersion";
const PACKAGE: &str = r#"package {; bucket_name = "code"; object_name = "app.zip"; }"#;
const ARCHIVE: &str = r#"content { zip_filename = "app.zip" }"#;

fn function(hash: &str, body: &str) -> String {
    let needed = r#"name = "hello"; runtime = "python312"; entrypoint = "index.handler"; memory = 128"#;
    resource("function", &format!(r#"{needed}; user_hash = "{hash}"; {body}"#))
}

#[test]
fn a_function_is_made_public_by_a_binding_that_leaves_other_roles_alone() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let grant = |kind: &str, body: &str| resource(kind, &format!("function_id = {FUNCTION}.id; {body}"));
    let private = function("v1", PACKAGE)
        + &grant("function_iam_member", r#"role = "viewer"; member = "userAccount:ann""#);
    let public =
        grant("function_iam_binding", r#"role = "functions.functionInvoker"; members = ["system:allUsers"]"#);
    folder.converge(&private);
    cloud.calls();
    for (config, action) in [(private.clone() + &public, "ADD"), (private, "REMOVE")] {
        folder.converge(&config);
        let binding = json!({ "role_id": "functions.functionInvoker", "subject": { "type": "system", "id": "allUsers" } });
        assert_eq!(
            only_mutation(&cloud, "FunctionService.UpdateAccessBindings"),
            json!({ "resource_id": folder.id(FUNCTION), "access_binding_deltas": [{ "action": action, "access_binding": binding }] })
        );
    }
}

#[test]
fn a_new_hash_publishes_the_code_with_every_setting_and_a_label_publishes_nothing() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let settings = format!(
        r#"{ARCHIVE}; execution_timeout = "10"; tags = ["live"]; environment = {{ MODE = "live" }}
        mounts {{; name = "scratch"; mode = "rw"; ephemeral_disk {{ size_gb = 2 }}; }}
        storage_mounts {{; mount_point_name = "data"; bucket = "data"; }}
        async_invocation {{; ymq_failure_target {{; arn = "queue"; service_account_id = "robot"; }}; }}"#
    );
    fs::write(folder.path().join("app.zip"), b"PK\x03\x04\xff").unwrap();
    folder.converge(&function("v1", &settings));
    assert_eq!(cloud.mutating_methods(), ["FunctionService.Create", PUBLISH]);
    let first = folder.state(FUNCTION)["version"].take();

    folder.converge(&function("v2", &settings));
    let sent = only_mutation(&cloud, PUBLISH);
    for (field, value) in [
        ("content", json!("UEsDBP8=")),
        ("resources", json!({ "memory": 134_217_728 })),
        ("execution_timeout", json!("10s")),
        ("tag", json!(["live"])),
        ("environment", json!({ "MODE": "live" })),
        (
            "mounts",
            json!([{ "name": "scratch", "mode": "READ_WRITE", "ephemeral_disk_spec": { "size": 2_147_483_648_i64, "block_size": 4096 } }]),
        ),
        ("storage_mounts", json!([{ "mount_point_name": "data", "bucket_id": "data" }])),
    ] {
        assert_eq!(sent[field], value, "{field}");
    }
    assert_eq!(sent["async_invocation_config"]["success_target"], json!({ "empty_target": {} }));
    let second = folder.state(FUNCTION)["version"].take();
    assert_ne!(second, first);

    folder.converge(&function("v2", &format!("{settings}; labels = {{ team = \"web\" }}")));
    assert_eq!(only_mutation(&cloud, "FunctionService.Update")["update_mask"], json!(["labels"]));
    assert_eq!(folder.state(FUNCTION)["version"], second);
}

#[test]
fn missing_or_unfit_code_is_refused_before_a_function_is_made() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.plan(&function("v1", "")).exits(1).says("exactly one of `package` and `content`");
    folder.apply(&function("v1", ARCHIVE)).exits(1).says("app.zip cannot be read");
    for (content, message) in
        [("print()".to_owned(), "not a ZIP archive"), ("PK".repeat(2 << 20), "over 3.5 MiB")]
    {
        fs::write(folder.path().join("app.zip"), content).unwrap();
        folder.apply(&function("v1", ARCHIVE)).exits(1).says(message);
    }
    assert!(cloud.mutations().is_empty());
}

#[test]
fn a_version_that_fails_to_publish_is_tried_again() {
    let cloud = Cloud::start(&["--fault", "failed-operation=FunctionService.CreateVersion"]);
    let folder = cloud.terraform();
    folder.apply(&function("v1", PACKAGE)).exits(1).says("an injected failure");
    folder.run("untaint yandex_function.it").exits(0);
    cloud.calls();
    folder.converge(&function("v1", PACKAGE)).says("0 added, 1 changed");
    assert_eq!(only_mutation(&cloud, PUBLISH)["package"]["object_name"], "app.zip");
}
