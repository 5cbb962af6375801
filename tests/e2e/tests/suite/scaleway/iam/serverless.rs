//! Containers and functions.

use std::fs;

use provgen_e2e::Cloud;
use serde_json::{Value, json};

use super::{methods, resource, sent};

fn container(body: &str) -> String {
    resource("container_namespace", "")
        + &resource("container", &format!("namespace_id = scaleway_container_namespace.it.id; {body}"))
}

fn function(body: &str) -> String {
    let fixed = r#"namespace_id = scaleway_function_namespace.it.id; runtime = "node22"; handler = "a.b"; privacy = "private""#;
    resource("function_namespace", "") + &resource("function", &format!("{fixed}; {body}"))
}

/// The body of the last update of a container.
fn patch(cloud: &Cloud) -> Value {
    let mut request = sent(cloud)["UpdateContainer"].take();
    request.as_object_mut().expect("an update").retain(|name, _| name != "region" && name != "container_id");
    request
}

#[test]
fn a_containers_older_arguments_reach_the_newer_fields() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let older = |tag: u32, size: u32, option: &str| {
        let check = format!(r#"health_check {{; interval = "{tag}m"; http {{; path = "/up"; }}; }}"#);
        let sizes =
            format!("memory_limit = {size}; local_storage_limit = {size}; cpu_limit = 140; timeout = 60");
        container(&format!(r#"registry_image = "web:{tag}"; http_option = "{option}"; {sizes}; {check}"#))
    };
    let probe = |interval: &str| json!({ "failure_threshold": 30, "interval": interval, "timeout": "1s", "http": { "path": "/up" } });
    folder.converge(&older(1, 256, "redirected"));
    let made = &sent(&cloud)["CreateContainer"];
    let expected = json!({
        "image": "web:1", "https_connections_only": true, "mvcpu_limit": 140, "timeout": "60s",
        "memory_limit_bytes": 256_000_000, "local_storage_limit_bytes": 256_000_000, "liveness_probe": probe("60s"),
    });
    expected.as_object().unwrap().iter().for_each(|(name, value)| assert_eq!(&made[name], value, "{name}"));

    folder.converge(&older(2, 512, "enabled"));
    let expected = json!({
        "image": "web:2", "https_connection_only": false, "liveness_probe": probe("120s"),
        "memory_limit_bytes": 512_000_000, "local_storage_limit_bytes": 512_000_000,
    });
    assert_eq!(patch(&cloud), expected);

    let newer = r#"image = "web:2"; memory_limit_bytes = 512000000; cpu_limit = 140; timeout = 60"#;
    folder.converge(&container(newer));
    assert_eq!(folder.state("scaleway_container.it")["memory_limit"], 512);
    cloud.calls();
    folder.converge(&container(&format!(r#"{newer}; registry_sha256 = "abc""#)));
    assert_eq!(patch(&cloud), json!({ "image": "web:2" }));
    folder.plan(&container(&format!("{newer}; memory_limit = 1"))).exits(1).says("Set only");
}

#[test]
fn container_triggers_send_their_source_under_the_apis_names() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let (web, of_web) = (container(r#"image = "web""#), "container_id = scaleway_container.it.id");
    let trigger = |source: &str| {
        let destination = r#"destination_config {; http_path = "/"; http_method = "post"; }"#;
        web.clone() + &resource("container_trigger", &format!("{of_web}; {destination}; {source}"))
    };
    let sqs = r#"sqs {; endpoint = "e"; queue_url = "q"; access_key = "key"; secret_key = "hunter2"; }"#;
    folder.converge(&trigger(sqs)).never_says("hunter2");
    let config = json!({
        "region": "fr-par", "endpoint": "e", "queue_url": "q", "access_key_id": "key", "secret_access_key": "hunter2",
    });
    assert_eq!(sent(&cloud)["CreateTrigger"]["sqs_config"], config);

    folder.converge(&trigger(
        r#"nats {; server_urls = ["u"]; subject = "s"; credentials_file_content = "c"; }"#,
    ));
    let config = json!({ "server_urls": ["u"], "subject": "s", "credentials_file_content": "c" });
    assert_eq!(sent(&cloud)["UpdateTrigger"]["nats_config"], config);

    folder.converge(
        &(web + &resource("container_cron", &format!(r#"{of_web}; schedule = "* * * * *"; args = "{{}}""#))),
    );
    let config = json!({ "schedule": "* * * * *", "timezone": "Europe/Paris", "body": "{}" });
    assert_eq!(sent(&cloud)["CreateTrigger"]["cron_config"], config);
}

#[test]
fn a_functions_code_is_uploaded_and_deployed_when_its_hash_changes() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    folder.apply(&function(r#"zip_file = "code.zip""#)).exits(1).says("cannot read code.zip");
    assert_eq!(methods(&cloud), ["CreateNamespace"]);

    let config = function(r#"zip_file = "code.zip"; zip_hash = filesha256("code.zip"); deploy = true"#);
    for code in ["first", "the second"] {
        fs::write(folder.path().join("code.zip"), code).unwrap();
        folder.converge(&config);
        let calls = cloud.calls();
        let upload = calls.iter().find(|call| call.name == "GetFunctionUploadUrl").unwrap();
        assert_eq!(upload.request["content_length"], code.len());
        assert_eq!(calls.iter().rfind(|call| call.mutating).unwrap().name, "DeployFunction");
        assert_eq!(folder.state("scaleway_function.it")["status"], "ready");
    }
}

#[test]
fn a_functions_removed_secret_is_named_in_the_update() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let of_function = "function_id = scaleway_function.it.id";
    let others = resource(
        "function_cron",
        &format!(r#"{of_function}; schedule = "* * * * *"; args = jsonencode({{ n = 1 }})"#),
    ) + &resource(
        "function_trigger",
        &format!(r#"{of_function}; nats {{; subject = "s"; account_id = "fr-par/A"; }}"#),
    ) + &resource("function_token", of_function);
    folder.converge(
        &(function(r#"timeout = 60; secret_environment_variables = { A = "1", B = "2" }"#) + &others),
    );
    let calls = sent(&cloud);
    assert_eq!(calls["CreateFunction"]["timeout"], "60s");
    assert_eq!(calls["CreateCron"]["args"], json!({ "n": 1 }));
    let project = cloud.setting("SCW_DEFAULT_PROJECT_ID");
    let nats = json!({ "subject": "s", "mnq_nats_account_id": "A", "mnq_project_id": project, "mnq_region": "fr-par" });
    assert_eq!(calls["CreateTrigger"]["scw_nats_config"], nats);
    let token = folder.state("scaleway_function_token.it")["token"].take();
    assert_ne!(token, "<hidden>");

    folder.converge(&(function(r#"timeout = 60; secret_environment_variables = { A = "3" }"#) + &others));
    let secrets = json!([{ "key": "A", "value": "3" }, { "key": "B" }]);
    assert_eq!(sent(&cloud)["UpdateFunction"]["secret_environment_variables"], secrets);
    assert_eq!(folder.state("scaleway_function_token.it")["token"], token);
    assert_eq!(folder.state("scaleway_function.it")["project_id"], project);
}
