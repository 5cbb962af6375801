//! The instance's hooks: waiting, stopping for an update, and what is attached.

use provgen_e2e::Cloud;
use serde_json::json;

use crate::{SUBNET, resource};

fn instance(body: &str, interface: &str) -> String {
    let fixed = r#"resources {; cores = 2; memory = 2; }; boot_disk {; initialize_params { size = 10 }; }"#;
    let interface = format!("network_interface {{; subnet_id = yandex_vpc_subnet.it.id; {interface}; }}");
    SUBNET.to_owned() + &resource("compute_instance", &format!("{fixed}; {interface}; {body}"))
}

#[test]
fn a_change_that_needs_a_stop_warns_then_is_refused_before_any_call_and_never_blocks_a_destroy() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(&instance("", ""));
    cloud.calls();
    let changed = instance(r#"platform_id = "standard-v3"; description = "also changed""#, "");
    folder.plan(&changed).exits(2).says("will be refused").says("allow_stopping_for_update");
    folder.apply(&changed).exits(1).says("Cannot change platform_id");
    assert_eq!(cloud.mutating_methods(), [""; 0]);
    folder.run("destroy -auto-approve").exits(0).says("3 destroyed");
}

#[test]
fn with_permission_it_stops_changes_starts_and_waits_until_running() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(&instance("", ""));
    cloud.calls();
    folder.apply(&instance(r#"platform_id = "standard-v3"; allow_stopping_for_update = true"#, "")).exits(0);
    let calls: Vec<String> = cloud
        .calls()
        .into_iter()
        .filter_map(|call| Some(call.method.strip_prefix("InstanceService.")?.to_owned()))
        .collect();
    // The first read after the start finds it still starting.
    assert!(calls.ends_with(&["Stop", "Update", "Start", "Get", "Get"].map(String::from)), "{calls:?}");
}

#[test]
fn a_failed_change_starts_the_instance_again() {
    let cloud = Cloud::start(&["--fault", "failed-operation=InstanceService.Update"]);
    let folder = cloud.terraform();
    folder.converge(&instance("", ""));
    cloud.calls();
    folder.apply(&instance(r#"platform_id = "standard-v3"; allow_stopping_for_update = true"#, "")).exits(1);
    assert_eq!(
        cloud.mutating_methods(),
        ["InstanceService.Stop", "InstanceService.Update", "InstanceService.Start"]
    );
    assert_eq!(folder.state("yandex_compute_instance.it")["platform_id"], "standard-v1");
}

#[test]
fn disks_that_are_unknown_at_plan_time_attach_and_detach() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    for count in [2, 1, 0, 2] {
        let disks = resource("compute_disk", "count = 2; size = 5");
        let chosen = format!(
            "resource \"terraform_data\" \"ids\" {{ input = slice(yandex_compute_disk.it[*].id, 0, {count}) }}\n"
        );
        let attached = r#"dynamic "secondary_disk" {; for_each = terraform_data.ids.output; content { disk_id = secondary_disk.value }; }"#;
        folder.converge(&format!("{disks}{chosen}{}", instance(attached, ""))).says("0 destroyed");
        let on_server = cloud.sdk(
            "compute.v1.InstanceService.Get",
            json!({ "instance_id": folder.id("yandex_compute_instance.it") }),
        );
        assert_eq!(on_server["secondary_disks"].as_array().map_or(0, Vec::len), count);
    }
}

#[test]
fn nat_comes_and_goes_without_a_stop_and_its_address_is_known_after_apply() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let public_address =
        || folder.state("yandex_compute_instance.it")["network_interface"][0]["nat_ip_address"].clone();
    folder.converge(&instance("", ""));
    cloud.calls();
    folder.converge(&instance("", "nat = true"));
    assert!(public_address().as_str().unwrap().starts_with("198.18."));
    folder.converge(&instance("", ""));
    assert_eq!(public_address(), "");
    assert_eq!(
        cloud.mutating_methods(),
        ["InstanceService.AddOneToOneNat", "InstanceService.RemoveOneToOneNat"]
    );
    folder.plan(&instance("", r#"nat_ip_address = "198.18.0.1""#)).exits(1).says("`nat` must be true");
}

#[test]
fn an_empty_string_leaves_the_choice_to_the_server() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let body = r#"zone = ""; platform_id = ""; secondary_disk {; disk_id = yandex_compute_disk.it.id; device_name = ""; }; metadata_options { gce_http_token = 0 }"#;
    let config = instance(body, r#"nat = true; nat_ip_address = ""; ip_address = """#)
        .replace("boot_disk {", "boot_disk {\ndisk_id = \"\"")
        + &resource("compute_disk", r#"type = ""; folder_id = """#);
    folder.converge(&config);
    let sent = cloud.mutations().pop().unwrap().request;
    assert_eq!((&sent["zone_id"], &sent["platform_id"]), (&json!("ru-central1-a"), &json!("standard-v1")));
    folder.converge(&config.replace("zone =", "description = \"new\"\nzone ="));
    assert_eq!(cloud.mutating_methods(), ["InstanceService.Update"]);
}

#[test]
fn values_that_were_only_ignored_are_not_reset_afterwards() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let ignoring = "lifecycle { ignore_changes = [network_interface, boot_disk] }";
    folder.converge(&instance(ignoring, "nat = true"));
    folder.converge(&instance(&format!(r#"{ignoring}; description = "new""#), "nat = true"));
    folder.plan(&instance(r#"description = "new""#, "nat = true")).exits(0).never_says("keeps its value");
}

#[test]
fn interfaces_are_added_renumbered_and_swap_a_public_address() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let (public, groups) =
        (r#"nat = true; nat_ip_address = "198.18.9.9""#, r#"security_group_ids = ["any"]"#);
    let two = |first: &str, second: &str| {
        let second = format!(r#"network_interface {{; subnet_id = "other"; {second}; }}"#);
        instance(&format!("allow_stopping_for_update = true; {second}"), first)
    };
    folder.converge(&instance("", "index = 1"));
    cloud.calls();
    folder.apply(&two("index = 1", "index = 0")).exits(1).says("only with `security_group_ids`");
    folder.plan(&two("index = 1", "index = 1")).exits(1).says("no two items may have the same `index`");
    assert_eq!(cloud.mutating_methods(), [""; 0]);

    folder.converge(&two("index = 1", &format!("index = 0; {groups}; {public}")));
    folder.plan(&two("", &format!("{groups}; {public}"))).exits(0);
    cloud.calls();
    folder.converge(&two(public, groups));
    assert_eq!(
        cloud.mutating_methods(),
        ["InstanceService.RemoveOneToOneNat", "InstanceService.AddOneToOneNat"]
    );
}

#[test]
fn its_data_source_has_blocks_whose_values_are_all_zero() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(
        &(instance("", "")
            + r#"data "yandex_compute_instance" "it" { instance_id = yandex_compute_instance.it.id }"#),
    );
    assert_eq!(
        folder.state("data.yandex_compute_instance.it")["scheduling_policy"],
        json!([{ "preemptible": false }])
    );
}
