//! The emulator and the provider, held to something that we did not write: Yandex's Python SDK.

use std::fs;

use provgen_e2e::{Cloud, fixture, run};
use serde_json::json;

#[test]
fn the_sdk_creates_updates_lists_and_deletes_a_network() {
    let cloud = Cloud::start(&["--operation-time", "300ms"]);
    let folder = cloud.setting("YC_FOLDER_ID");
    let made = cloud.sdk(
        "vpc.v1.NetworkService.Create",
        json!({ "folder_id": folder, "name": "first", "description": "kept" }),
    );
    assert_eq!(made["name"], "first");
    assert!(cloud.calls().iter().any(|call| call.method == "OperationService.Get"));

    let update = json!({ "network_id": made["id"], "update_mask": "name", "name": "second", "description": "not in the mask" });
    let updated = cloud.sdk("vpc.v1.NetworkService.Update", update);
    assert_eq!((&updated["name"], &updated["description"]), (&json!("second"), &json!("kept")));

    let list = || {
        cloud.sdk("vpc.v1.NetworkService.List", json!({ "folder_id": folder, "filter": "name = \"second\"" }))
    };
    assert_eq!(list(), json!({ "networks": [updated] }));
    cloud.sdk("vpc.v1.NetworkService.Delete", json!({ "network_id": made["id"] }));
    assert_eq!(list(), json!({}));
}

#[test]
fn the_emulator_refuses_a_wrong_token_and_a_broken_constraint() {
    let cloud = Cloud::start(&[]);
    let create = || {
        cloud.sdk_command("vpc.v1.NetworkService.Create", json!({ "folder_id": "any", "name": "Not A Name" }))
    };
    run(create().env("YC_TOKEN", "t1.wrong.token")).exits(1).says("UNAUTHENTICATED");
    run(&mut create()).exits(1).says("INVALID_ARGUMENT").says("name: the value must match");
}

#[test]
fn the_sdk_reads_back_what_terraform_made_in_the_units_of_the_api() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform().with("TF_VAR_stage", "1");
    folder.apply(&fs::read_to_string(fixture("all_resources/main.tf")).unwrap()).exits(0);
    let id = |kind: &str| folder.id(&format!("yandex_{kind}.it"));

    let instance = cloud.sdk(
        "compute.v1.InstanceService.Get",
        json!({ "instance_id": id("compute_instance"), "view": "FULL" }),
    );
    assert_eq!(instance["resources"], json!({ "memory": "536870912", "cores": "2", "core_fraction": "20" }));
    assert_eq!(instance["zone_id"], "ru-central1-a");
    assert_eq!(instance["metadata"], json!({ "stage": "stage 1" }));
    assert_eq!(instance["network_interfaces"][0]["subnet_id"], id("vpc_subnet"));
    assert_eq!(instance["scheduling_policy"], json!({ "preemptible": true }));
    assert_eq!(folder.state("yandex_compute_instance.it")["resources"][0]["memory"], 0.5);

    let boot_disk =
        cloud.sdk("compute.v1.DiskService.Get", json!({ "disk_id": instance["boot_disk"]["disk_id"] }));
    assert_eq!(
        (&boot_disk["size"], &boot_disk["source_image_id"]),
        (&json!("8589934592"), &json!(id("compute_image")))
    );
    let disk = cloud.sdk("compute.v1.DiskService.Get", json!({ "disk_id": id("compute_disk") }));
    assert_eq!((&disk["size"], &disk["type_id"]), (&json!("34359738368"), &json!("network-ssd")));
    assert_eq!(folder.state("yandex_compute_snapshot.it")["disk_size"], 32);

    let key = cloud.sdk("kms.v1.SymmetricKeyService.Get", json!({ "key_id": id("kms_symmetric_key") }));
    assert_eq!(
        (&key["rotation_period"], &key["default_algorithm"]),
        (&json!("31536000s"), &json!("AES_256"))
    );
    let zone = cloud.sdk("dns.v1.DnsZoneService.Get", json!({ "dns_zone_id": id("dns_zone") }));
    assert_eq!(
        (&zone["private_visibility"], zone.get("public_visibility")),
        (&json!({ "network_ids": [id("vpc_network")] }), None)
    );

    let group = cloud
        .sdk("vpc.v1.SecurityGroupService.Get", json!({ "security_group_id": id("vpc_security_group") }));
    let rule = |rule: &serde_json::Value| json!([rule["direction"], rule["protocol_name"], rule["ports"]]);
    let rules: Vec<_> = group["rules"].as_array().unwrap().iter().map(rule).collect();
    assert_eq!(rules.len(), 3);
    assert!(rules.contains(&json!(["INGRESS", "TCP", { "from_port": "80", "to_port": "80" }])), "{rules:?}");
    assert!(rules.contains(&json!(["EGRESS", "ANY", { "to_port": "65535" }])), "{rules:?}");

    let bindings = cloud.sdk(
        "resourcemanager.v1.FolderService.ListAccessBindings",
        json!({ "resource_id": id("resourcemanager_folder") }),
    );
    let expected =
        json!({ "role_id": "editor", "subject": { "type": "system", "id": "group:organization:one:users" } });
    assert!(bindings["access_bindings"].as_array().unwrap().contains(&expected), "{bindings}");
}
