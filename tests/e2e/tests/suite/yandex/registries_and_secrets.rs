//! Registries, Lockbox, KMS and the smaller compute resources, by what their requests hold.

use provgen_e2e::Cloud;
use serde_json::{Value, json};

use crate::resource;

/// Gives the last request to the method with this ending, among the writes so far.
fn writes(cloud: &Cloud) -> impl Fn(&str) -> Value + use<> {
    let calls = cloud.mutations();
    move |method| {
        let found = calls.iter().rfind(|call| call.method.ends_with(method));
        found.unwrap_or_else(|| panic!("no {method} in {calls:#?}")).request.clone()
    }
}

fn lookup(kind: &str, body: &str) -> String {
    resource(kind, body).replacen("resource", "data", 1)
}

#[test]
fn compute_resources_send_their_units_and_defaults() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let config = |disks: &str, retention: &str| {
        [
            resource("compute_filesystem", "size = 2"),
            resource("compute_disk_placement_group", ""),
            resource("compute_placement_group", ""),
            resource("compute_gpu_cluster", ""),
            resource(
                "compute_reserved_instance_pool",
                r#"platform_id = "standard-v2"; size = 1; boot_disk_spec = { image_id = "base" }
                resources_spec = { cores = 4, memory = 4294967296 }"#,
            ),
            resource("compute_snapshot_schedule", &format!("disk_ids = {disks}; {retention}")),
            resource("logging_group", r#"retention_period = "5h""#),
        ]
        .concat()
    };
    folder.converge(&config(r#"["a", "b"]"#, r#"retention_period = "12h""#));
    let sent = writes(&cloud);
    let filesystem = sent("FilesystemService.Create");
    assert_eq!(
        json!(["size", "block_size", "type_id"].map(|it| &filesystem[it])),
        json!([2_147_483_648_i64, 4096, "network-hdd"])
    );
    let disk_group = sent("DiskPlacementGroupService.Create");
    assert_eq!(disk_group["zone_id"], "ru-central1-b");
    assert_eq!(disk_group["spread_placement_strategy"], json!({}));
    assert_eq!(sent("GpuClusterService.Create")["interconnect_type"], "INFINIBAND");
    let pool = sent("ReservedInstancePoolService.Create");
    assert_eq!(pool["resources_spec"], json!({ "cores": 4, "memory": 4_294_967_296_i64 }));
    assert_eq!(pool["boot_disk_spec"], json!({ "image_id": "base" }));
    assert_eq!(sent("SnapshotScheduleService.Create")["retention_period"], "43200s");
    assert_eq!(sent("LogGroupService.Create")["retention_period"], "18000s");
    assert_eq!(folder.state("yandex_compute_filesystem.it")["status"], "READY");
    assert_eq!(folder.state("yandex_compute_placement_group.it")["placement_strategy_spread"], true);

    folder.converge(&config(r#"["b", "c"]"#, "snapshot_count = 7"));
    let sent = writes(&cloud);
    assert_eq!(sent("SnapshotScheduleService.Update")["snapshot_count"], 7);
    let disks = sent("UpdateDisks");
    assert_eq!((&disks["add"], &disks["remove"]), (&json!(["c"]), &json!(["a"])));
}

#[test]
fn a_version_holds_only_its_own_entries_and_a_command_s_output_stays_out_of_the_state() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let secret = "secret_id = yandex_lockbox_secret.it.id";
    let config = |entries: &str| {
        resource("lockbox_secret", "") + &resource("lockbox_secret_version", &format!("{secret}; {entries}"))
    };
    let first = config(r#"entries {; key = "user"; text_value = "ann"; }"#);
    let version = format!("{secret}; version_id = yandex_lockbox_secret_version.it.id");
    let current = format!("{secret}; depends_on = [yandex_lockbox_secret_version.it]");
    folder.converge(
        &(first
            + &lookup("lockbox_secret_version", &current)
            + &lookup("lockbox_secret_version_entry", &format!(r#"{version}; key = "user""#))),
    );
    assert_eq!(writes(&cloud)("SecretService.Create")["create_version"], false);
    let (id, payload) = (
        folder.id("yandex_lockbox_secret_version.it"),
        folder.state("data.yandex_lockbox_secret_version.it"),
    );
    assert_eq!(
        [&payload["id"], &payload["version_id"], &payload["entries"][0]["text_value"]],
        [&id, &id, "ann"]
    );
    assert_eq!(folder.state("data.yandex_lockbox_secret_version_entry.it")["text_value"], "ann");

    let by_script = |script: &str| {
        config(&format!(
            r#"lifecycle {{ create_before_destroy = true }}
            entries {{; key = "token"; command {{; path = "/bin/sh"; args = ["-c", "{script}"]; env = {{ END = "sel" }}; }}; }}"#
        ))
    };
    folder.converge(&by_script("echo tin$END"));
    let sent = writes(&cloud);
    assert_eq!(
        sent("AddVersion")["payload_entries"],
        json!([{ "key": "token", "text_value": "tinsel\n" }, { "key": "user", "text_value": "" }])
    );
    assert_eq!(sent("ScheduleVersionDestruction")["version_id"], id);
    folder.run("state pull").exits(0).never_says("tinsel");
    folder.write(&by_script("echo no luck >&2 && false")).run("apply -auto-approve").exits(1).says("no luck");
    folder.plan(&config(r#"entries { key = "empty" }"#)).exits(1).says("Each entry needs");
}

#[test]
fn a_password_is_generated_and_a_text_is_encrypted() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let config = [
        resource(
            "lockbox_secret",
            r#"password_payload_specification {; password_key = "it"; include_digits = false; }"#,
        ),
        resource("lockbox_secret_version", "secret_id = yandex_lockbox_secret.it.id"),
        resource("kms_symmetric_key", ""),
        resource(
            "kms_secret_ciphertext",
            r#"key_id = yandex_kms_symmetric_key.it.id; plaintext = "abc"; aad_context = "xyz""#,
        ),
    ];
    folder.converge(&config.concat());
    let sent = writes(&cloud);
    assert_eq!(
        sent("SecretService.Create")["password_payload_specification"],
        json!({
            "password_key": "it", "length": 36, "include_digits": false,
            "include_lowercase": true, "include_uppercase": true, "include_punctuation": true,
        })
    );
    assert_eq!(folder.state("yandex_lockbox_secret_version.it")["payload_entry_keys"], json!(["it"]));
    assert_eq!(["plaintext", "aad_context"].map(|field| sent("Encrypt")[field].clone()), ["YWJj", "eHl6"]);
    folder.run("apply -refresh-only -auto-approve").exits(0);
    assert_ne!(folder.state("yandex_kms_secret_ciphertext.it")["ciphertext"], "");
    let key = folder.id("yandex_kms_symmetric_key.it");
    assert_eq!(
        folder.id("yandex_kms_secret_ciphertext.it").strip_prefix(&format!("{key}/")).unwrap().len(),
        64
    );
}

#[test]
fn registries_get_their_permissions_policies_and_folders() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let addresses = r#"pull = ["10.1.0.0/16"]; push = ["10.2.0.0/16"]"#;
    let (container, registry) = (
        "registry_id = yandex_container_registry.it.id",
        "registry_id = yandex_cloudregistry_registry.it.id",
    );
    let config = [
        resource("container_registry", r#"name = "images""#),
        resource("container_registry_ip_permission", &format!("{container}; {addresses}")),
        lookup(
            "container_registry_ip_permission",
            r#"registry_name = "images"; depends_on = [yandex_container_registry_ip_permission.it]"#,
        ),
        resource("container_repository", r#"name = "${yandex_container_registry.it.id}/app""#),
        lookup("container_repository", "name = yandex_container_repository.it.name"),
        resource(
            "container_repository_lifecycle_policy",
            r#"repository_id = yandex_container_repository.it.id; status = "active"
            rule {; untagged = true; expire_period = "48h"; }"#,
        ),
        resource("cloudregistry_registry", r#"name = "packages"; kind = "DOCKER"; type = "LOCAL""#),
        resource("cloudregistry_registry_ip_permission", &format!("{registry}; {addresses}")),
        resource("cloudregistry_folder", &format!(r#"{registry}; path = "team/app"; with_history = true"#)),
    ];
    folder.converge(&config.concat());
    let sent = writes(&cloud);
    let permissions =
        json!([{ "action": "PULL", "ip": "10.1.0.0/16" }, { "action": "PUSH", "ip": "10.2.0.0/16" }]);
    assert_eq!(sent("SetIpPermission")["ip_permission"], permissions);
    assert_eq!(sent("SetIpPermissions")["ip_permissions"], permissions);
    let policy = sent("LifecyclePolicyService.Create");
    assert_eq!(policy["status"], "ACTIVE");
    assert_eq!(policy["rules"], json!([{ "untagged": true, "expire_period": "172800s" }]));
    let found = folder.state("data.yandex_container_registry_ip_permission.it");
    assert_eq!(found["id"], folder.id("yandex_container_registry.it") + "/ip_permission");
    assert_eq!(found["push"], json!(["10.2.0.0/16"]));
    assert_eq!(folder.id("data.yandex_container_repository.it"), folder.id("yandex_container_repository.it"));

    folder.run("destroy -auto-approve").exits(0);
    let sent = writes(&cloud);
    assert_eq!(sent("ArtifactService.Delete")["with_history"], true);
    assert_eq!(sent("SetIpPermission")["ip_permission"], Value::Null);
}
