//! Instances, disks, images and snapshots, and in the modules what is built of instances.

use std::fs;

use provgen_e2e::{Call, Cloud, Folder, root};
use serde_json::{Value, json};

use crate::{SUBNET, import, resource};

mod balancers;
mod instance_groups;
mod kubernetes;

const INSTANCE: &str = "yandex_compute_instance.it";

fn instance(memory: f64, disk: &str, body: &str) -> String {
    let resources = format!("resources {{; cores = 2; memory = {memory}; }}");
    let disk = format!("boot_disk {{; initialize_params {{ {disk} }}; }}");
    let interface = "network_interface {; subnet_id = yandex_vpc_subnet.it.id; nat = true; }";
    SUBNET.to_owned() + &resource("compute_instance", &format!("{resources}; {disk}; {interface}; {body}"))
}

fn lookup(kind: &str, body: &str) -> String {
    resource(kind, body).replacen("resource", "data", 1)
}

/// The request of the last write, which is that of the resource that depends on all others.
fn last_sent(cloud: &Cloud) -> Value {
    cloud.mutations().pop().expect("a write").request
}

/// The request of the only write, which must be an update.
#[track_caller]
fn only_update(cloud: &Cloud) -> Value {
    match <[Call; 1]>::try_from(cloud.mutations()) {
        Ok([call]) if call.name == "Update" => call.request,
        other => panic!("expected one update: {other:?}"),
    }
}

/// Imports each resource of a folder into a new state, with the same configuration and no write.
#[track_caller]
fn assert_adopts<'a>(cloud: &'a Cloud, owner: &Folder, config: &str) -> Folder<'a> {
    let managed = owner.instances().into_iter().filter(|(address, _)| !address.starts_with("data."));
    let imports: String = managed.map(|(address, _)| import(&address, &owner.id(&address))).collect();
    let adopter = cloud.terraform();
    cloud.calls();
    adopter.converge(&(imports + config)).says("0 added").says("0 destroyed");
    assert_eq!(cloud.mutating_methods(), [""; 0]);
    adopter
}

fn instance_on_server(cloud: &Cloud, id: &str) -> Value {
    cloud.sdk("compute.v1.InstanceService.Get", json!({ "instance_id": id, "view": "FULL" }))
}

#[test]
fn a_renamed_disk_has_its_new_name_on_the_server() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(&resource("compute_disk", r#"name = "before""#));
    let id = folder.id("yandex_compute_disk.it");
    folder.converge(&resource("compute_disk", r#"name = "after""#));
    assert_eq!(cloud.sdk("compute.v1.DiskService.Get", json!({ "disk_id": id }))["name"], "after");
}

#[test]
fn a_new_platform_keeps_the_instance_and_a_stopped_one_needs_no_permission() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let config = |body| instance(2.0, "size = 10", body);
    folder.converge(&config(""));
    let id = folder.id(INSTANCE);
    let platform_and_status = || {
        let found = instance_on_server(&cloud, &id);
        json!([found["platform_id"], found["status"]])
    };
    folder.converge(&config(r#"platform_id = "standard-v2"; allow_stopping_for_update = true"#));
    assert_eq!(platform_and_status(), json!(["standard-v2", "RUNNING"]));

    cloud.sdk("compute.v1.InstanceService.Stop", json!({ "instance_id": id }));
    cloud.calls();
    folder.converge(&config(r#"platform_id = "standard-v3""#));
    assert_eq!(only_update(&cloud)["update_mask"], json!(["platform_id"]));
    assert_eq!(platform_and_status(), json!(["standard-v3", "STOPPED"]));
}

#[test]
fn a_new_folder_replaces_an_instance_if_that_is_allowed_and_else_takes_a_stop() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(&instance(2.0, "size = 10", ""));
    let moved = |flag: &str| instance(2.0, "size = 10", &format!(r#"folder_id = "other"; {flag} = true"#));
    folder.plan(&moved("allow_recreate")).exits(2).says("must be replaced").never_says("refused");
    cloud.calls();
    folder.converge(&moved("allow_stopping_for_update"));
    assert_eq!(
        cloud.mutations().iter().map(|call| &call.name).collect::<Vec<_>>(),
        ["Stop", "Move", "Start"]
    );
}

#[test]
fn a_filesystem_is_attached_and_detached_with_no_stop() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(&instance(2.0, "size = 10", ""));
    cloud.calls();
    folder.converge(&instance(2.0, "size = 10", r#"filesystem { filesystem_id = "shared" }"#));
    folder.converge(&instance(2.0, "size = 10", ""));
    assert_eq!(
        cloud.mutating_methods(),
        ["InstanceService.AttachFilesystem", "InstanceService.DetachFilesystem"]
    );
}

#[test]
fn an_interface_that_is_attached_later_gets_its_ipv6_address() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(&instance(2.0, "size = 10", ""));
    let second = r#"network_interface {; subnet_id = "other"; ipv6 = true; security_group_ids = ["any"]; }"#;
    folder.converge(&instance(2.0, "size = 10", &format!("allow_stopping_for_update = true; {second}")));
    let interface = &instance_on_server(&cloud, &folder.id(INSTANCE))["network_interfaces"][1];
    let in_state = &folder.state(INSTANCE)["network_interface"][1]["ipv6_address"];
    assert_eq!(&interface["primary_v6_address"]["address"], in_state);
    assert!(in_state.as_str().unwrap().starts_with("2001:db8:"));
}

#[test]
fn half_a_gibibyte_of_memory_is_sent_in_bytes_and_read_back() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let config = instance(0.5, "size = 10", "");
    folder.converge(&config);
    let sent = last_sent(&cloud);
    assert_eq!(sent["resources_spec"]["memory"], 536_870_912);
    let nat = &sent["network_interface_specs"][0]["primary_v4_address_spec"]["one_to_one_nat_spec"];
    assert_eq!(nat, &json!({ "ip_version": "IPV4" }));
    assert_eq!(instance_on_server(&cloud, &folder.id(INSTANCE))["resources"]["memory"], "536870912");
    assert_eq!(assert_adopts(&cloud, &folder, &config).state(INSTANCE)["resources"][0]["memory"], 0.5);
}

#[test]
fn an_imported_instance_has_its_hostname_and_is_not_replaced() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let config = instance(2.0, "size = 10", r#"hostname = "web-1""#);
    folder.converge(&config);
    let adopter = assert_adopts(&cloud, &folder, &config);
    assert_eq!(adopter.state(INSTANCE)["hostname"], "web-1");
    assert_eq!(instance_on_server(&cloud, &adopter.id(INSTANCE))["fqdn"], "web-1.ru-central1.internal");
}

#[test]
fn an_image_is_found_by_name_in_another_folder_and_boots_an_instance() {
    let cloud = Cloud::start(&[]);
    let (near, far, folder) = (cloud.terraform(), cloud.terraform(), cloud.terraform());
    let image = r#"name = "base"; source_family = "debian-12""#;
    near.converge(&resource("compute_image", image));
    far.converge(&resource("compute_image", &format!(r#"{image}; folder_id = "other""#)));
    let found = lookup("compute_image", r#"name = "base"; folder_id = "other""#);
    folder.converge(&(found + &instance(2.0, "image_id = data.yandex_compute_image.it.id", "")));
    let disk = &instance_on_server(&cloud, &folder.id(INSTANCE))["boot_disk"]["disk_id"];
    let disk = cloud.sdk("compute.v1.DiskService.Get", json!({ "disk_id": disk }));
    assert_eq!(disk["source_image_id"], far.id("yandex_compute_image.it"));
}

#[test]
fn new_user_data_is_set_in_place_unless_the_documented_recipe_asks_for_a_new_instance() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let scenario = root().join("overrides/yandex/scenarios/replace_for_user_data");
    let [first, second] = ["1.tf", "2.tf"].map(|step| fs::read_to_string(scenario.join(step)).unwrap());
    let applied = |config: &str| {
        folder.converge(config);
        let id = folder.id("yandex_compute_instance.web");
        (instance_on_server(&cloud, &id)["metadata"]["user-data"].to_string().contains("certbot"), id)
    };
    let (_, original) = applied(&first);
    assert_eq!(applied(&second.replace("replace_triggered_by", "#")), (true, original.clone()));
    let (has_certbot, successor) = applied(&first);
    assert!(!has_certbot && successor != original);
}

#[test]
fn a_snapshot_takes_as_long_as_its_timeout_allows_and_stays_in_the_state_if_that_runs_out() {
    let cloud = Cloud::start(&["--operation-time", "3s"]);
    let folder = cloud.terraform();
    let snapshot = |limit: &str| {
        resource(
            "compute_snapshot",
            &format!(r#"source_disk_id = "disk"; timeouts {{ create = "{limit}" }}"#),
        )
    };
    let on_server = || {
        cloud.sdk(
            "compute.v1.SnapshotService.Get",
            json!({ "snapshot_id": folder.id("yandex_compute_snapshot.it") }),
        )
    };
    let expired = folder.apply(&snapshot("1s")).exits(1);
    expired.says("while waiting for operation emu").says("timed out after 1s").says("`timeouts.create`");
    assert_eq!(on_server()["source_disk_id"], "disk");
    folder.converge(&snapshot("1h")).says("1 destroyed");
    assert_eq!(on_server()["status"], "READY");
}
