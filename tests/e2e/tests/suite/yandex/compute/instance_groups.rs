//! An instance group: its units, its zones, and what an edit sends.

use provgen_e2e::{Cloud, Folder};
use serde_json::{Value, json};

use super::{assert_adopts, last_sent, lookup, only_update};
use crate::resource;

const GROUP: &str = "yandex_compute_instance_group.it";

fn group(template: &str, body: &str) -> String {
    let template = format!(
        r#"instance_template {{; resources {{; cores = 2; memory = 0.5; }}
        boot_disk {{; initialize_params {{ size = 10 }}; }}
        network_interface {{; subnet_ids = ["near"]; nat = true; }}; {template}; }}"#
    );
    let policies = r#"scale_policy {; fixed_scale { size = 2 }; }
        deploy_policy {; max_unavailable = 1; max_expansion = 0; startup_duration = 30; }
        allocation_policy {; zones = ["zone-a"]; }"#;
    resource(
        "compute_instance_group",
        &format!(r#"service_account_id = "robot"; {template}; {policies}; {body}"#),
    )
}

fn on_server(cloud: &Cloud, folder: &Folder) -> Value {
    let request = json!({ "instance_group_id": folder.id(GROUP) });
    cloud.sdk("compute.v1.instancegroup.InstanceGroupService.Get", request)
}

#[test]
fn an_edit_names_only_what_changed_and_leaves_the_load_balancer_alone() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let config = group("", r#"load_balancer { target_group_name = "web" }"#);
    folder.converge(&config);
    let target_group = on_server(&cloud, &folder)["load_balancer_state"]["target_group_id"].clone();
    assert!(target_group.is_string());
    cloud.calls();

    let larger = config.replace("size = 2", "size = 3").replace("cores = 2", "cores = 4");
    folder.plan(&larger).exits(2).never_says("~ target_group_id");
    folder.converge(&larger);
    let sent = only_update(&cloud);
    assert_eq!(
        sent["update_mask"],
        json!(["instance_template.resources_spec.cores", "scale_policy.fixed_scale.size"])
    );
    assert_eq!(sent["load_balancer_spec"], Value::Null);
    let (found, state) = (on_server(&cloud, &folder), folder.state(GROUP));
    assert_eq!(found["scale_policy"]["fixed_scale"]["size"], "3");
    assert_eq!(found["load_balancer_spec"]["target_group_spec"]["name"], "web");
    assert_eq!(state["load_balancer"][0]["target_group_id"], target_group);
    assert_eq!(state["instances"].as_array().unwrap().len(), 3);
}

#[test]
fn any_optional_part_of_a_secondary_disk_may_be_left_out() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let disks = r#"secondary_disk { disk_id = "data" }; secondary_disk {; initialize_params {}; }
        secondary_disk {; initialize_params { size = 20 }; }"#;
    folder.converge(&group(disks, ""));
    let new = |size| json!({ "mode": "READ_WRITE", "disk_spec": { "type_id": "network-hdd", "size": size } });
    assert_eq!(
        on_server(&cloud, &folder)["instance_template"]["secondary_disk_specs"],
        json!([{ "mode": "READ_WRITE", "disk_id": "data" }, new("8589934592"), new("21474836480")])
    );
}

#[test]
fn it_is_sent_in_the_units_of_the_api_and_lists_its_instances_from_every_page() {
    let cloud = Cloud::start(&["--page-size", "1"]);
    let folder = cloud.terraform();
    let body = r#"variables = { tier = "web" }; max_checking_health_duration = 90; application_load_balancer {}
        health_check {; interval = 5; tcp_options { port = 22 }; }"#;
    let config = group("metadata_options { gce_http_token = 2 }", body)
        + &lookup("compute_instance_group", &format!("instance_group_id = {GROUP}.id"));
    folder.converge(&config);
    let sent = last_sent(&cloud);
    for (path, expected) in [
        ("/variables", json!([{ "key": "tier", "value": "web" }])),
        ("/instance_template/resources_spec/memory", json!(536_870_912)),
        ("/instance_template/metadata_options/gce_http_token", json!("DISABLED")),
        (
            "/instance_template/network_interface_specs/0/primary_v4_address_spec",
            json!({ "one_to_one_nat_spec": { "ip_version": "IPV4" } }),
        ),
        ("/deploy_policy/startup_duration", json!("30s")),
        ("/health_checks_spec/max_checking_health_duration", json!("90s")),
        ("/health_checks_spec/health_check_specs/0/interval", json!("5s")),
        ("/application_load_balancer_spec", json!({ "target_group_spec": {} })),
    ] {
        assert_eq!(sent.pointer(path), Some(&expected), "{path}");
    }
    let found = folder.state(&format!("data.{GROUP}"));
    let second = &found["instances"][1];
    assert_eq!((&found["status"], &second["status"]), (&json!("ACTIVE"), &json!("RUNNING_ACTUAL")));
    assert!(second["network_interface"][0]["nat_ip_address"].as_str().unwrap().starts_with("198.18."));
    assert_adopts(&cloud, &folder, &config);
}

#[test]
fn tags_join_their_zone_and_must_name_one_of_the_zones() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let tagged = |zone: &str| {
        let pool = format!(
            "[\"zone-a\", \"zone-b\"]\ninstance_tags_pool {{\nzone = \"{zone}\"\ntags = [\"first\"]\n}}"
        );
        group("", "").replace(r#"["zone-a"]"#, &pool)
    };
    folder.converge(&group("", ""));
    folder.converge(&tagged("zone-b"));
    assert_eq!(
        on_server(&cloud, &folder)["allocation_policy"]["zones"],
        json!([{ "zone_id": "zone-b", "instance_tags_pool": ["first"] }, { "zone_id": "zone-a" }])
    );
    folder.plan(&tagged("zone-c")).exits(1).says("is not among the `zones`");
    folder.converge(&group("", ""));
    assert_eq!(on_server(&cloud, &folder)["allocation_policy"]["zones"], json!([{ "zone_id": "zone-a" }]));
}
