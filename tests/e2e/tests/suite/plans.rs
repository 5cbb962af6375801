//! What a plan shows is what reaches the server, and nothing else does.

use std::fs;

use provgen_e2e::Cloud;
use serde_json::json;

use crate::{NETWORK, SUBNET, import, resource};

#[test]
fn an_update_sends_only_the_changed_paths() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let disk = |name: &str| {
        resource("compute_disk", &format!(r#"name = "{name}"; size = 20; labels = {{ a = "b" }}"#))
    };
    folder.converge(&disk("before"));
    assert_eq!(cloud.mutations()[0].request["size"], 21_474_836_480_i64);
    folder.converge(&disk("after"));
    let sent: Vec<_> = cloud.mutations().into_iter().map(|call| call.request).collect();
    assert_eq!(
        sent,
        [json!({ "disk_id": folder.id("yandex_compute_disk.it"), "update_mask": ["name"], "name": "after" })]
    );
}

#[test]
fn a_disk_grows_and_moves_in_place_and_is_replaced_only_where_it_must_be() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(&resource("compute_disk", r#"size = 20; type = "network-ssd""#));
    cloud.calls();
    folder.converge(&resource("compute_disk", r#"size = 200; type = "network-ssd"; folder_id = "other""#));
    assert_eq!(cloud.mutating_methods(), ["DiskService.Update", "DiskService.Move"]);
    folder.plan(&resource("compute_disk", "size = 10")).exits(2).says("200 -> 10 # forces replacement");
    folder
        .plan(&resource("compute_disk", r#"size = 200; folder_id = "third"; allow_recreate = true"#))
        .exits(2)
        .says("must be replaced");
    folder.plan(&resource("compute_disk", "")).exits(0).says("keeps its value");
}

#[test]
fn removing_a_reference_detaches_it() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let table = resource("vpc_route_table", "network_id = yandex_vpc_network.it.id");
    folder.converge(
        &(SUBNET.replace("v4_cidr", "route_table_id = yandex_vpc_route_table.it.id\nv4_cidr") + &table),
    );
    folder.converge(&format!("{SUBNET}{table}")).says("1 changed");
    // The emulator refuses to delete a table that is still attached.
    folder.converge(SUBNET).says("1 destroyed");
}

#[test]
fn a_value_set_elsewhere_is_drift_if_owned_and_stands_if_kept() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(NETWORK);
    let id = folder.id("yandex_vpc_network.it");
    let change = json!({ "network_id": id, "update_mask": "description,labels", "description": "theirs", "labels": { "by": "them" } });
    cloud.sdk("vpc.v1.NetworkService.Update", change);
    folder.converge(NETWORK).says(r#"description = "theirs" -> null"#);
    let network = cloud.sdk("vpc.v1.NetworkService.Get", json!({ "network_id": id }));
    assert_eq!((network.get("description"), &network["labels"]), (None, &json!({ "by": "them" })));
}

#[test]
fn another_spelling_of_the_same_value_is_no_change() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(&resource(
        "kms_symmetric_key",
        r#"rotation_period = "24h"; default_algorithm = "AES_256""#,
    ));
    folder
        .plan(&resource("kms_symmetric_key", r#"rotation_period = "1440m"; default_algorithm = "aes_256""#))
        .exits(0);
}

#[test]
fn a_security_group_changes_only_the_rule_that_differs() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let group = |rules: &[&str]| {
        let rules: String = rules
            .iter()
            .map(|rule| format!("; ingress {{; {rule}; v4_cidr_blocks = [\"10.0.0.0/8\"]; }}"))
            .collect();
        NETWORK.to_owned()
            + &resource("vpc_security_group", &format!("network_id = yandex_vpc_network.it.id{rules}"))
    };
    folder.converge(&group(&[r#"protocol = "tcp"; port = 22"#, r#"protocol = "ANY""#]));
    cloud.calls();
    folder.converge(&group(&[
        r#"protocol = "any"; port = -1"#,
        r#"protocol = "TCP"; from_port = 22; to_port = 22"#,
    ]));
    assert_eq!(cloud.mutating_methods(), [""; 0]);

    folder.converge(&group(&[r#"protocol = "any""#, r#"protocol = "TCP"; port = 0"#]));
    let sent = cloud.mutations().remove(0).request;
    assert_eq!(sent["deletion_rule_ids"].as_array().unwrap().len(), 1);
    let added = json!({ "direction": "INGRESS", "protocol_name": "TCP", "ports": {}, "cidr_blocks": { "v4_cidr_blocks": ["10.0.0.0/8"] } });
    assert_eq!(sent["addition_rule_specs"], json!([added]));

    // After an import there is no record that the rules were ours, so they stay.
    let (adopted, id) = (cloud.terraform(), folder.id("yandex_vpc_security_group.it"));
    let bare =
        resource("vpc_security_group", &format!("network_id = \"{}\"", folder.id("yandex_vpc_network.it")));
    adopted
        .converge(&(bare + &import("yandex_vpc_security_group.it", &id)))
        .says("ingress items stay on the server");
    assert_eq!(cloud.mutating_methods(), [""; 0]);
    folder.converge(&group(&[]));
    assert_eq!(cloud.mutations()[0].request["deletion_rule_ids"].as_array().unwrap().len(), 2);
}

#[test]
fn a_block_that_the_server_fills_stays_out_of_the_state_until_it_is_declared() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(&resource("compute_disk", ""));
    assert_eq!(folder.state("yandex_compute_disk.it")["hardware_generation"], json!([]));
    cloud.calls();
    folder
        .converge(&resource("compute_disk", "hardware_generation {; legacy_features {}; }"))
        .says("0 destroyed");
    assert_eq!(
        folder.state("yandex_compute_disk.it")["hardware_generation"][0]["legacy_features"][0]["pci_topology"],
        "PCI_TOPOLOGY_V1"
    );
    assert_eq!(cloud.mutating_methods(), [""; 0]);
    folder
        .plan(&resource("compute_disk", "hardware_generation {; generation2_features {}; }"))
        .exits(2)
        .says("must be replaced");
}

#[test]
fn constraints_are_checked_at_plan_time_with_no_call() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    for (kind, body, message) in [
        ("vpc_network", r#"name = "Not A Name""#, "For `name`, the value must match `|[a-zA-Z]"),
        ("vpc_network", r#"labels = { Key = "v" }"#, "For `labels`, each key must match"),
        ("compute_disk", "size = 99999", "For `size`, the value must be at most 26624 GiB"),
        ("compute_disk", r#"image_id = "a"; snapshot_id = "b""#, "`snapshot_id` cannot be set too"),
        ("dns_zone", r#"zone = """#, "a value is required"),
        ("kms_symmetric_key", r#"default_algorithm = "ROT13""#, "must be one of AES_128"),
        ("vpc_gateway", r#"timeouts { create = "soon" }"#, "must be a duration"),
    ] {
        folder.plan(&resource(kind, body)).exits(1).says(message);
    }
    cloud
        .terraform()
        .with("YC_FOLDER_ID", "")
        .plan(NETWORK)
        .exits(1)
        .says("Set `folder_id` here, or `folder_id` in the provider");
    assert!(cloud.calls().is_empty());
}

#[test]
fn a_provider_whose_folder_is_not_yet_made_plans_and_applies_in_one_run() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let provider =
        "provider \"yandex\" {\nalias = \"team\"\nfolder_id = yandex_resourcemanager_folder.it.id\n}\n";
    let team = resource("resourcemanager_folder", r#"name = "team""#);
    folder.converge(&format!("{provider}{team}{}", resource("vpc_network", "provider = yandex.team")));
    assert_eq!(
        folder.state("yandex_vpc_network.it")["folder_id"],
        folder.id("yandex_resourcemanager_folder.it")
    );
}

#[test]
fn changing_one_grant_leaves_the_others_alone() {
    let cloud = Cloud::start(&["--page-size", "2"]);
    let folder = cloud.terraform();
    let grants = |first: &str| {
        let body = format!(
            r#"count = 8; folder_id = "shared"; role = count.index == 0 ? "{first}" : "viewer"; member = "userAccount:u${{count.index}}""#
        );
        resource("resourcemanager_folder_iam_member", &body)
    };
    folder.converge(&grants("viewer"));
    cloud.calls();
    folder.converge(&grants("editor"));
    let delta = |action, role| json!([{ "action": action, "access_binding": { "role_id": role, "subject": { "type": "userAccount", "id": "u0" } } }]);
    let sent: Vec<_> =
        cloud.mutations().into_iter().map(|call| call.request["access_binding_deltas"].clone()).collect();
    assert_eq!(sent, [delta("REMOVE", "viewer"), delta("ADD", "editor")]);
}

#[test]
fn a_state_of_the_official_provider_is_taken_over_with_no_change() {
    let cloud = Cloud::start(&[]);
    let made = cloud.sdk(
        "vpc.v1.NetworkService.Create",
        json!({ "folder_id": cloud.setting("YC_FOLDER_ID"), "name": "main" }),
    );
    let attributes = json!({ "id": made["id"], "name": "main", "description": "", "labels": {}, "timeouts": null, "long_gone": 1 });
    // The private data is the old SDK's: `{"schema_version":"0"}`.
    let instance = json!({ "schema_version": 0, "attributes": attributes, "private": "eyJzY2hlbWFfdmVyc2lvbiI6IjAifQ==" });
    let provider = r#"provider["registry.terraform.io/hashicorp/yandex"]"#;
    let network = json!({ "mode": "managed", "type": "yandex_vpc_network", "name": "it", "provider": provider, "instances": [instance] });
    let folder = cloud.terraform();
    fs::write(
        folder.path().join("terraform.tfstate"),
        json!({ "version": 4, "serial": 1, "lineage": "a", "resources": [network] }).to_string(),
    )
    .unwrap();
    cloud.calls();
    folder.converge(NETWORK).says("0 added").says("0 destroyed");
    assert_eq!(cloud.mutating_methods(), [""; 0]);
}

#[test]
fn a_rule_that_is_unknown_at_plan_time_may_turn_out_to_be_an_existing_one() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let group = |protocol: &str, run: u8| {
        let rule = format!(
            r#"ingress {{; protocol = "{protocol}"; v4_cidr_blocks = [terraform_data.block.output]; }}"#
        );
        let block = format!(
            "resource \"terraform_data\" \"block\" {{\ninput = \"10.0.0.0/8\"\ntriggers_replace = {run}\n}}\n"
        );
        block + &resource("vpc_security_group", &format!(r#"network_id = "any"; {rule}"#))
    };
    folder.converge(&group("TCP", 1));
    cloud.calls();
    folder.converge(&group("tcp", 2));
    assert_eq!(cloud.mutating_methods(), [""; 0]);
}
