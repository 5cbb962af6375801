//! Containers, triggers, event rules and IoT credentials, as the API gets them.

use provgen_e2e::Cloud;
use serde_json::{Value, json};

use crate::resource;

/// The requests of the mutating calls to one method, since the calls were last asked for.
fn requests(cloud: &Cloud, method: &str) -> Vec<Value> {
    cloud.mutations().into_iter().filter(|call| call.method == method).map(|call| call.request).collect()
}

#[test]
fn a_container_deploys_all_its_settings_and_a_label_deploys_nothing() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let container = |body: &str| {
        let revision = r#"name = "app"; memory = 256; execution_timeout = "1m30s"; runtime { type = "task" }
            image {; url = "cr.yandex/r/app:v1"; command = ["run"]; args = ["-v"]; work_dir = "/srv"; }
            metadata_options { gce_http_endpoint = 2 }
            mounts {; mount_point_path = "/tmp"; mode = "rw"; ephemeral_disk {; size_gb = 2; block_size_kb = 8; }; }"#;
        resource("serverless_container", &format!("{revision}; {body}"))
    };
    folder.converge(&container(""));
    cloud.calls();
    folder.converge(&container("concurrency = 4"));
    let sent = requests(&cloud, "ContainerService.DeployRevision").remove(0);
    let disk = json!({ "size": 2_147_483_648_i64, "block_size": 8192 });
    for (field, value) in [
        ("resources", json!({ "memory": 268_435_456, "cores": 1, "core_fraction": 100 })),
        ("execution_timeout", json!("90s")),
        ("runtime", json!({ "task": {} })),
        ("metadata_options", json!({ "gce_http_endpoint": "DISABLED" })),
        (
            "image_spec",
            json!({ "image_url": "cr.yandex/r/app:v1", "command": { "command": ["run"] }, "args": { "args": ["-v"] }, "working_dir": "/srv" }),
        ),
        (
            "mounts",
            json!([{ "mount_point_path": "/tmp", "mode": "READ_WRITE", "ephemeral_disk_spec": disk }]),
        ),
    ] {
        assert_eq!(sent[field], value, "{field}");
    }
    folder.converge(&container(r#"concurrency = 4; labels = { team = "web" }"#));
    assert_eq!(cloud.mutating_methods(), ["ContainerService.Update"]);
}

#[test]
fn a_trigger_sends_its_action_inside_its_source_and_a_new_kind_of_source_replaces_it() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let trigger = |source: &str| {
        let action = r#"function {; id = "resize"; tag = "live"; retry_attempts = 3; retry_interval = 20; }
            dlq {; queue_id = "failed"; service_account_id = "robot"; }"#;
        resource("function_trigger", &format!(r#"name = "uploads"; {action}; {source}"#))
    };
    let call = json!({
        "function_id": "resize",
        "function_tag": "live",
        "retry_settings": { "retry_attempts": 3, "interval": "20s" },
        "dead_letter_queue": { "queue_id": "failed", "service_account_id": "robot" },
    });
    let batch = json!({ "size": 7, "cutoff": "5s" });
    for (source, rule) in [
        (
            r#"object_storage {; bucket_id = "photos"; delete = true; batch_cutoff = 5; batch_size = 7; }"#,
            json!({ "object_storage": { "bucket_id": "photos", "event_type": ["OBJECT_STORAGE_EVENT_TYPE_DELETE_OBJECT"], "batch_settings": batch, "invoke_function": call } }),
        ),
        (
            r#"logging {; group_id = "app"; levels = ["warn"]; resource_ids = ["api"]; resource_types = ["serverless.function"]; batch_cutoff = 5; batch_size = 7; }"#,
            json!({ "logging": { "log_group_id": "app", "levels": ["WARN"], "resource_id": ["api"], "resource_type": ["serverless.function"], "batch_settings": batch, "invoke_function": call } }),
        ),
        (
            r#"timer { cron_expression = "* * * * ? *" }"#,
            json!({ "timer": { "cron_expression": "* * * * ? *", "invoke_function_with_retry": call } }),
        ),
    ] {
        folder.converge(&trigger(source));
        assert_eq!(requests(&cloud, "TriggerService.Create")[0]["rule"], rule);
    }
}

#[test]
fn the_blocks_of_a_rule_make_one_list_of_targets() {
    let cloud = Cloud::start(&[]);
    let rule = r#"name = "orders"; bus_id = yandex_serverless_eventrouter_bus.it.id; jq_filter = ".paid"
        ymq {; queue_arn = "queue"; service_account_id = "robot"; }
        gateway_websocket_broadcast {; gateway_id = "shop"; path = "/ws"; service_account_id = "robot"; batch_settings { cutoff = "1m" }; }"#;
    let bus = resource("serverless_eventrouter_bus", r#"name = "shop""#);
    cloud.terraform().converge(&(bus + &resource("serverless_eventrouter_rule", rule)));
    let sent = requests(&cloud, "RuleService.Create").remove(0);
    assert_eq!(sent["filter"], json!({ "jq_filter": ".paid" }));
    assert_eq!(
        sent["targets"],
        json!([
            { "gateway_ws_broadcast": { "gateway_id": "shop", "path": "/ws", "service_account_id": "robot", "batch_settings": { "cutoff": "60s" } } },
            { "ymq": { "queue_arn": "queue", "service_account_id": "robot" } },
        ])
    );
}

#[test]
fn a_new_certificate_comes_before_the_old_one_goes_and_a_new_password_takes_the_old_ones_place() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let registry = |age: &str| {
        let body = format!(
            r#"name = "meters"; certificates = ["kept", "{age}"]; passwords = ["The-{age}-password-1"]"#
        );
        resource("iot_core_registry", &body)
    };
    folder.converge(&registry("old"));
    assert_eq!(requests(&cloud, "RegistryService.AddPassword")[0]["password"], "The-old-password-1");
    folder.converge(&registry("new"));
    let calls = ["AddCertificate", "DeleteCertificate", "DeletePassword", "AddPassword"];
    assert_eq!(cloud.mutating_methods(), calls.map(|name| format!("RegistryService.{name}")));
}
