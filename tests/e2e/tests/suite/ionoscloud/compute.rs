//! Data centers, and the servers, storage and networks in them.

use std::fs;

use provgen_e2e::Cloud;
use serde_json::{Value, json};

use crate::import;

const KEY: &str = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDmhU5cVQ0yGdYk1oXbq7R2uJw8nT4eLsF6aZpH9iKxB";
const CDROM: &str = "5f2b1c7e-8d34-4a69-b0e1-3c9a7d6e4f10";
const DATACENTER: &str = r#"resource "ionoscloud_datacenter" "it" {
  name     = "main"
  location = "de/fra"
}
"#;
const BLANK_DISK: &str = r#"volume {; disk_type = "HDD"; size = 10; licence_type = "OTHER"; }"#;
const ON_SERVER: &str = "server_id = ionoscloud_server.it.id";

/// A resource in the data center. Semicolons in the body stand for line breaks.
fn named(kind: &str, name: &str, body: &str) -> String {
    let body = format!("datacenter_id = ionoscloud_datacenter.it.id; {body}").replace("; ", "\n");
    format!("resource \"ionoscloud_{kind}\" \"{name}\" {{\n{body}\n}}\n")
}

fn resource(kind: &str, body: &str) -> String {
    named(kind, "it", body)
}

/// The data center, and a server in it.
fn server(body: &str) -> String {
    DATACENTER.to_owned() + &resource("server", &format!(r#"name = "web"; cores = 1; ram = 1024; {body}"#))
}

fn from_image(argument: &str) -> String {
    server(&format!(
        r#"{argument}; image_password = "K3tTj8G14a3E"; volume {{; disk_type = "HDD"; size = 10; }}"#
    ))
}

fn data_disk(on: &str) -> String {
    resource("volume", &format!(r#"{on}; disk_type = "SSD"; size = 5; licence_type = "OTHER""#))
}

/// The mutating calls since this was last asked, without the `Datacenters` that begins their names.
fn sent(cloud: &Cloud) -> (Vec<String>, Vec<Value>) {
    let calls = cloud.mutations().into_iter();
    calls.map(|call| (call.name.trim_start_matches("Datacenters").to_owned(), call.request)).unzip()
}

/// A request without the ids that pick its object.
fn body(request: &Value) -> Value {
    let mut body = request.clone();
    body.as_object_mut().unwrap().retain(|name, _| !name.ends_with("Id"));
    body
}

#[test]
fn a_server_is_made_with_its_volume_nic_and_rules_in_one_call() {
    let cloud = Cloud::of("ionoscloud", &[]);
    let folder = cloud.terraform();
    fs::write(folder.path().join("key.pub"), format!("{KEY} file\n")).unwrap();
    let config = server(&format!(
        r#"image_name = "ubuntu:latest"; image_password = "K3tTj8G14a3E"; ssh_keys = ["{KEY}", "key.pub"]
        volume {{; disk_type = "SSD Standard"; size = 5; user_data = "Zm9v"; backup_unit_id = "{CDROM}"; }}
        nic {{; lan = 1; ips = ["203.0.113.10"]; firewall {{; protocol = "ICMP"; icmp_type = "8"; icmp_code = 0; }}; }}
        label {{; key = "tier"; value = "web"; }}"#
    ));
    folder.converge(&config).never_says("K3tTj8G14a3E");
    let (names, requests) = sent(&cloud);
    assert_eq!(names, ["Post", "ServersPost", "ServersLabelsPost"]);
    let volume = json!({
        "type": "SSD Standard", "size": 5, "bus": "VIRTIO", "userData": "Zm9v", "backupunitId": CDROM,
        "imageAlias": "ubuntu:latest", "imagePassword": "K3tTj8G14a3E", "sshKeys": [KEY, format!("{KEY} file")],
    });
    let rule = json!({ "protocol": "ICMP", "icmpType": 8, "icmpCode": 0, "type": "INGRESS" });
    let nic = json!({
        "properties": { "lan": 1, "ips": ["203.0.113.10"], "dhcp": false, "firewallType": "INGRESS" },
        "entities": { "firewallrules": { "items": [{ "properties": rule }] } },
    });
    let entities = json!({ "volumes": { "items": [{ "properties": volume }] }, "nics": { "items": [nic] } });
    assert_eq!(requests[1]["entities"], entities);
    assert_eq!(requests[2]["properties"], json!({ "key": "tier", "value": "web" }));
    let state = folder.state("ionoscloud_server.it");
    assert_eq!(state["primary_ip"], "203.0.113.10");
    assert_eq!(state["primary_nic"], state["nic"][0]["id"]);
    assert_eq!(state["inline_volume_ids"], json!([state["boot_volume"]]));
    assert_eq!(state["firewallrule_ids"], json!([state["nic"][0]["firewall"][0]["id"]]));
}

#[test]
fn image_name_takes_the_exact_image_and_never_a_partial_match() {
    let cloud = Cloud::of("ionoscloud", &[]);
    let folder = cloud.terraform();
    folder.apply(&from_image(r#"image_name = "Ubuntu-20""#)).exits(1).says("Ubuntu-20.04-minimal");
    assert_eq!(sent(&cloud).0, ["Post"]);
    let image = "data \"ionoscloud_image\" \"it\" {\nname = \"Ubuntu-20.04\"\nlocation = \"de/fra\"\n}\n";
    folder.converge(&(from_image(r#"image_name = "ubuntu-20.04""#) + image));
    let exact = folder.id("data.ionoscloud_image.it");
    assert_eq!(folder.state("data.ionoscloud_image.it")["image_aliases"], json!(["ubuntu:20.04"]));
    assert_eq!(sent(&cloud).1[0]["entities"]["volumes"]["items"][0]["properties"]["image"], exact);
    assert_eq!(folder.state("ionoscloud_server.it")["boot_image"], exact);
    folder.plan(&image.replace("location = \"de/fra\"", "")).exits(1).says(&exact);

    let other = cloud.terraform();
    other.converge(&from_image(&format!(r#"boot_image = "{exact}""#)));
    assert_eq!(sent(&cloud).1[1]["entities"]["volumes"]["items"][0]["properties"]["image"], exact);
}

#[test]
fn a_snapshot_is_taken_of_a_boot_volume_and_found_by_name() {
    let cloud = Cloud::of("ionoscloud", &[]);
    let folder = cloud.terraform();
    let snapshot = r#"name = "golden"; volume_id = ionoscloud_server.it.boot_volume; nic_hot_plug = true"#;
    let copy =
        format!(r#"{ON_SERVER}; disk_type = "SSD"; size = 10; image_name = ionoscloud_snapshot.it.name"#);
    folder.converge(&(server(BLANK_DISK) + &resource("snapshot", snapshot) + &resource("volume", &copy)));
    let (names, requests) = sent(&cloud);
    assert_eq!(names[2..], ["VolumesCreateSnapshotPost", "SnapshotsPatch", "ServersVolumesPost"]);
    let image = folder.id("ionoscloud_snapshot.it");
    assert_eq!(
        requests[4]["properties"],
        json!({ "type": "SSD", "size": 10, "bus": "VIRTIO", "image": image })
    );
}

#[test]
fn a_server_whose_fixed_field_differs_from_the_configuration_is_destroyed() {
    let cloud = Cloud::of("ionoscloud", &[]);
    let folder = cloud.terraform();
    folder.converge(&from_image(r#"image_name = "ubuntu:latest""#));
    cloud.calls();
    folder.apply(&from_image(r#"image_name = "debian:latest""#)).exits(1).says("allow_replace");
    assert!(cloud.mutations().is_empty());
    folder.run("destroy -auto-approve").exits(0);
    assert_eq!(sent(&cloud).0, ["VolumesDelete", "ServersDelete", "Delete"]);
}

#[test]
fn a_replaced_server_takes_only_its_own_volume_and_gets_the_other_back() {
    let cloud = Cloud::of("ionoscloud", &[]);
    let folder = cloud.terraform();
    let config = |disk: &str| server(&format!("allow_replace = true; {disk}")) + &data_disk(ON_SERVER);
    folder.converge(&config(BLANK_DISK));
    let (own, other) =
        (folder.state("ionoscloud_server.it")["boot_volume"].take(), folder.id("ionoscloud_volume.it"));
    cloud.calls();
    folder.converge(&config(&BLANK_DISK.replace("10", "20")));
    let (names, requests) = sent(&cloud);
    assert_eq!(names, ["VolumesPatch"]);
    assert_eq!((&requests[0]["volumeId"], body(&requests[0])), (&own, json!({ "size": 20 })));
    folder.converge(&config(BLANK_DISK));
    let (names, requests) = sent(&cloud);
    assert_eq!(names, ["VolumesDelete", "ServersDelete", "ServersPost", "ServersVolumesPost"]);
    assert_eq!(requests[0]["volumeId"], own);
    assert_eq!(body(&requests[3]), json!({ "id": other }));
}

#[test]
fn a_volume_moves_between_servers_and_is_imported_by_three_ids() {
    let cloud = Cloud::of("ionoscloud", &[]);
    let folder = cloud.terraform();
    let servers = server("") + &named("server", "other", r#"name = "other"; cores = 1; ram = 1024"#);
    folder.converge(&(servers.clone() + &data_disk(ON_SERVER)));
    cloud.calls();
    let moved = servers + &data_disk("server_id = ionoscloud_server.other.id");
    folder.converge(&moved);
    assert_eq!(sent(&cloud).0, ["ServersVolumesDelete", "ServersVolumesPost"]);
    let id = ["datacenter.it", "server.other", "volume.it"].map(|it| folder.id(&format!("ionoscloud_{it}")));
    folder.run("state rm ionoscloud_volume.it").exits(0);
    folder.converge(&(moved.clone() + &import("ionoscloud_volume.it", &id.join("/"))));
    folder.apply(&moved.replace("size = 5", "size = 4")).exits(1).says("allow_replace");
    assert!(cloud.mutations().is_empty());
}

#[test]
fn inline_rules_change_one_by_one_and_leave_those_of_other_resources() {
    let cloud = Cloud::of("ionoscloud", &[]);
    let folder = cloud.terraform();
    let port = |port: u16| format!(r#"protocol = "TCP"; port_range_start = {port}; port_range_end = {port}"#);
    let apart = resource(
        "firewall",
        &format!("{ON_SERVER}; nic_id = ionoscloud_server.it.primary_nic; {}", port(443)),
    );
    let config = |rules: &[&str]| {
        let blocks: String = rules.iter().map(|rule| format!("firewall {{; {rule}; }}; ")).collect();
        server(&format!("nic {{; lan = 1; {blocks}}}")) + &apart
    };
    let ids = || folder.state("ionoscloud_server.it")["firewallrule_ids"].take();
    folder.converge(&config(&[&port(22), &format!(r#"{}; source_ip = "198.51.100.7""#, port(80))]));
    let first = ids();
    cloud.calls();

    // The new rule is just like the one that is managed apart.
    folder.converge(&config(&[
        &port(443),
        &port(22),
        &format!(r#"{}; source_ip = "198.51.100.7""#, port(80)),
    ]));
    assert_eq!(sent(&cloud).0, ["ServersNicsFirewallrulesPost"]);
    assert_eq!(ids().as_array().unwrap()[1..], first.as_array().unwrap()[..]);
    assert_ne!(ids()[0], folder.id("ionoscloud_firewall.it"));

    folder.converge(&config(&[&port(443), &port(22), r#"protocol = "TCP""#]));
    let (names, requests) = sent(&cloud);
    assert_eq!(names, ["ServersNicsFirewallrulesPatch"]);
    assert_eq!(requests[0]["firewallruleId"], first[1]);
    assert_eq!(body(&requests[0]), json!({ "portRangeStart": null, "portRangeEnd": null, "sourceIp": null }));

    folder.converge(&config(&[&port(443), &port(22), r#"protocol = "UDP""#]));
    assert_eq!(sent(&cloud).0, ["ServersNicsFirewallrulesDelete", "ServersNicsFirewallrulesPost"]);
    folder.converge(&config(&[]));
    assert_eq!(sent(&cloud).0, ["ServersNicsFirewallrulesDelete"; 3]);
}

#[test]
fn the_inline_nic_comes_and_goes_beside_another_and_an_import_can_name_it() {
    let cloud = Cloud::of("ionoscloud", &[]);
    let folder = cloud.terraform();
    let config = |nic: &str| server(nic) + &resource("nic", &format!("{ON_SERVER}; lan = 1"));
    let inline =
        r#"nic {; lan = 1; name = "own"; mac = "02:01:5e:10:00:01"; firewall {; protocol = "TCP"; }; }"#;
    folder.converge(&config(""));
    cloud.calls();
    folder.converge(&config(inline));
    assert_eq!(sent(&cloud).0, ["ServersNicsPost"]);
    let state = folder.state("ionoscloud_server.it");
    assert_ne!(state["primary_nic"], folder.id("ionoscloud_nic.it"));

    let id =
        ["datacenter_id", "id", "primary_nic", "firewallrule_id"].map(|part| state[part].as_str().unwrap());
    folder.run("state rm ionoscloud_server.it").exits(0);
    folder.converge(&(config(inline) + &import("ionoscloud_server.it", &id.join("/"))));
    folder.converge(&config(&inline.replace(r#"name = "own"; "#, "")));
    folder.converge(&config(""));
    let (names, requests) = sent(&cloud);
    assert_eq!(names, ["ServersNicsPatch", "ServersNicsDelete"]);
    assert_eq!(body(&requests[0]), json!({ "lan": 1, "name": "" }));
    assert_eq!(requests[1]["nicId"], state["primary_nic"]);
}

#[test]
fn a_server_is_stopped_but_a_cube_is_suspended_and_resumed_before_a_change() {
    let cloud = Cloud::of("ionoscloud", &[]);
    cloud.terraform().converge(&server(r#"vm_state = "shutoff""#));
    assert_eq!(sent(&cloud).0[1..], ["ServersPost", "ServersStopPost"]);

    let folder = cloud.terraform();
    let cube = |rest: &str| {
        let fixed = r#"template_uuid = data.ionoscloud_template.it.id; nic {; lan = 1; }
            volume {; disk_type = "DAS"; licence_type = "LINUX"; }"#;
        let template = r#"data "ionoscloud_template" "it" { name = "Basic Cube S" }"#;
        format!("{DATACENTER}{template}\n{}", resource("cube_server", &format!("{fixed}; {rest}")))
    };
    folder.plan(&cube(r#"name = "a"; vm_state = "SHUTOFF""#)).exits(1).says("SUSPENDED");
    folder.converge(&cube(r#"name = "a"; vm_state = "SUSPENDED""#));
    let (names, requests) = sent(&cloud);
    assert_eq!(names[1..], ["ServersPost", "ServersSuspendPost"]);
    assert_eq!(requests[1]["properties"]["type"], "CUBE");
    folder.converge(&cube(r#"name = "b"; vm_state = "RUNNING""#));
    assert_eq!(sent(&cloud).0, ["ServersResumePost", "ServersPatch"]);
    folder.run("destroy -auto-approve").exits(0);
    assert_eq!(sent(&cloud).0, ["ServersDelete", "Delete"]);
}

#[test]
fn a_vcpu_server_is_replaced_without_being_allowed_to() {
    let cloud = Cloud::of("ionoscloud", &[]);
    let folder = cloud.terraform();
    let body = format!(r#"name = "web"; cores = 1; ram = 1024; {BLANK_DISK}"#);
    let config = DATACENTER.to_owned() + &resource("vcpu_server", &body);
    folder.converge(&config);
    assert_eq!(sent(&cloud).1[1]["properties"]["type"], "VCPU");
    folder.plan(&config.replace("HDD", "SSD")).exits(2).says("must be replaced");
}

#[test]
fn a_boot_device_is_selected_and_given_back() {
    let cloud = Cloud::of("ionoscloud", &[]);
    let folder = cloud.terraform();
    let booting = |device: &str| {
        server(BLANK_DISK) + &resource("server_boot_device_selection", &format!("{ON_SERVER}; {device}"))
    };
    folder.converge(&booting(""));
    let (names, requests) = sent(&cloud);
    assert_eq!((names[2].as_str(), body(&requests[2])), ("VolumesPatch", json!({ "bootOrder": "NONE" })));
    folder.converge(&booting(&format!(r#"boot_device_id = "{CDROM}""#)));
    let (names, requests) = sent(&cloud);
    assert_eq!(names, ["ServersCdromsPost", "ServersPatch"]);
    assert_eq!(body(&requests[1]), json!({ "bootCdrom": { "id": CDROM } }));
    folder.converge(&server(BLANK_DISK));
    let (names, requests) = sent(&cloud);
    assert_eq!(names, ["ServersPatch", "ServersCdromsDelete"]);
    assert_eq!(requests[0]["bootVolume"]["id"], folder.state("ionoscloud_server.it")["inline_volume_ids"][0]);
}

#[test]
fn a_security_group_is_joined_and_made_the_default() {
    let cloud = Cloud::of("ionoscloud", &[]);
    let folder = cloud.terraform();
    let (joined, of_group) =
        ("security_groups_ids = [ionoscloud_nsg.it.id]", "nsg_id = ionoscloud_nsg.it.id");
    folder.converge(
        &(server(&format!("{joined}; nic {{; lan = 1; {joined}; }}"))
            + &resource("nsg", r#"name = "web"; description = "Web servers""#)
            + &resource("nsg_firewallrule", &format!(r#"{of_group}; protocol = "ICMP"; icmp_type = "8""#))
            + &resource("datacenter_nsg_selection", of_group)),
    );
    let (group, (names, requests)) = (folder.id("ionoscloud_nsg.it"), sent(&cloud));
    let request = |name: &str| &requests[names.iter().position(|other| other == name).unwrap()];
    assert_eq!(request("ServersSecuritygroupsPut")["ids"], json!([group]));
    assert_eq!(request("ServersNicsSecuritygroupsPut")["ids"], json!([group]));
    assert_eq!(request("Patch")["defaultSecurityGroupId"], group);
    assert_eq!(request("SecuritygroupsFirewallrulesPost")["securityGroupId"], group);
    assert_eq!(request("SecuritygroupsFirewallrulesPost")["properties"]["icmpType"], 8);
    folder.run("destroy -auto-approve").exits(0);
}

#[test]
fn a_lan_has_a_number_and_its_automatic_ipv6_block_shows_after_a_refresh() {
    let cloud = Cloud::of("ionoscloud", &[]);
    let folder = cloud.terraform();
    let config = |body: &str| DATACENTER.to_owned() + &resource("lan", body);
    folder.converge(&config(r#"ipv6_cidr_block = "AUTO""#));
    folder.run("apply -auto-approve").exits(0);
    assert_eq!(folder.id("ionoscloud_lan.it"), "1");
    assert_eq!(folder.state("ionoscloud_lan.it")["ipv6_cidr_block"], "2001:db8:0:1::/64");
    assert_eq!(sent(&cloud).0, ["Post", "LansPost"]);
    folder.converge(&config(""));
    assert_eq!(body(&sent(&cloud).1[0]), json!({ "ipv6CidrBlock": null }));
}

#[test]
fn failover_addresses_of_one_lan_are_added_side_by_side() {
    let cloud = Cloud::of("ionoscloud", &["--operation-time", "200ms"]);
    let folder = cloud.terraform();
    let failover = |name: &str, ip: &str| {
        named(
            "ipfailover",
            name,
            &format!(r#"lan_id = "1"; ip = "{ip}"; nicuuid = ionoscloud_server.it.primary_nic"#),
        )
    };
    let one = server("nic {; lan = 1; }") + &failover("a", "203.0.113.10");
    let two = one.clone() + &failover("b", "203.0.113.11");
    folder.converge(&two);
    assert_eq!(sent(&cloud).1[3]["ipFailover"].as_array().unwrap().len(), 2);
    folder.run("state rm ionoscloud_ipfailover.b").exits(0);
    let id = format!("{}/1/203.0.113.11", folder.id("ionoscloud_datacenter.it"));
    folder.converge(&(two + &import("ionoscloud_ipfailover.b", &id)));
    folder.converge(&one);
    let master = folder.state("ionoscloud_server.it")["primary_nic"].take();
    assert_eq!(sent(&cloud).1[0]["ipFailover"], json!([{ "ip": "203.0.113.10", "nicUuid": master }]));
}
