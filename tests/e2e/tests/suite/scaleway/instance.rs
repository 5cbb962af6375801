//! Servers, and the volumes, addresses and rules around them.

use provgen_e2e::{Cloud, Folder};
use serde_json::{Value, json};

use crate::import;

const SERVER: &str = "scaleway_instance_server.it";
const GROUP: &str = "scaleway_instance_security_group.it";
const GB: u64 = 1_000_000_000;

/// `address` is a kind, and a name if that is not `it`. Semicolons in the body stand for line breaks.
fn resource(address: &str, body: &str) -> String {
    let (kind, name) = address.split_once('.').unwrap_or((address, "it"));
    format!("resource \"scaleway_{kind}\" \"{name}\" {{\n{}\n}}\n", body.replace("; ", "\n"))
}

fn server(body: &str) -> String {
    resource("instance_server", &format!(r#"type = "DEV1-S"; image = "ubuntu_jammy"; {body}"#))
}

fn bare(folder: &Folder, address: &str) -> String {
    folder.id(&format!("scaleway_{address}")).rsplit('/').next().unwrap().to_owned()
}

/// The changes that the server has accepted since this was last asked. An action goes by its own name.
struct Sent(Vec<(String, Value)>);

impl Sent {
    fn to(cloud: &Cloud) -> Self {
        let accepted = cloud.mutations().into_iter().filter(|call| call.status == "Ok");
        let named = accepted
            .map(|call| (call.request["action"].as_str().unwrap_or(&call.name).to_owned(), call.request));
        Self(named.collect())
    }

    fn names(&self) -> String {
        self.0.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(" ")
    }

    fn all(&self, method: &str) -> Vec<&Value> {
        self.0.iter().filter(|(name, _)| name == method).map(|(_, request)| request).collect()
    }

    fn first(&self, method: &str) -> &Value {
        self.all(method).first().unwrap_or_else(|| panic!("no {method} among {}", self.names()))
    }
}

#[test]
fn a_server_gets_all_its_parts_before_its_first_boot_and_takes_only_its_root_volume_along() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let parts = resource("instance_ip", "")
        + &resource("block_volume", "iops = 5000; size_in_gb = 15")
        + &resource("instance_volume", r#"name = "local"; type = "l_ssd"; size_in_gb = 5"#)
        + &resource("instance_placement_group", "")
        + &resource("vpc_private_network", "");
    folder.converge(&parts);
    cloud.calls();
    let body = r##"ip_id = scaleway_instance_ip.it.id; enable_dynamic_ip = true; cloud_init = "#cloud-config"
        placement_group_id = scaleway_instance_placement_group.it.id; user_data = { motd = "hello" }
        additional_volume_ids = [scaleway_block_volume.it.id, scaleway_instance_volume.it.id]
        root_volume {; size_in_gb = 25; sbs_iops = 15000; }
        private_network {; pn_id = scaleway_vpc_private_network.it.id; }"##;
    folder.converge(&(parts.clone() + &server(body)));
    let (sent, state) = (Sent::to(&cloud), folder.state(SERVER));
    assert_eq!(
        sent.names(),
        "CreateServer UpdateVolume SetServerUserData SetServerUserData CreatePrivateNic poweron"
    );
    let created = sent.first("CreateServer");
    assert_eq!(
        created["volumes"],
        json!({
            "0": { "size": 25 * GB, "boot": false },
            "1": { "id": bare(&folder, "block_volume.it"), "volume_type": "sbs_volume" },
            "2": { "id": bare(&folder, "instance_volume.it"), "name": "local" },
        })
    );
    assert_eq!(created["public_ips"], json!([bare(&folder, "instance_ip.it")]));
    assert_eq!(created["placement_group"], bare(&folder, "instance_placement_group.it"));
    assert_eq!(
        (&created["commercial_type"], &created["dynamic_ip_required"]),
        (&json!("DEV1-S"), &json!(true))
    );
    assert_eq!(created["project"], cloud.setting("SCW_DEFAULT_PROJECT_ID"));
    assert_eq!(state["image_id"], format!("fr-par-1/{}", created["image"].as_str().unwrap()));
    assert_eq!(sent.first("UpdateVolume")["perf_iops"], 15000);
    assert_eq!(sent.first("SetServerUserData")["content"], "#cloud-config");
    assert_eq!(state["public_ips"][0]["address"], folder.state("scaleway_instance_ip.it")["address"]);
    assert!(state["private_ips"][0]["id"].as_str().unwrap().starts_with("fr-par/"));
    assert_eq!(state["state"], "started");

    // `terminate` would delete the additional local volume.
    folder.apply(&parts).exits(0);
    let sent = Sent::to(&cloud);
    assert_eq!(sent.names(), "poweroff DeleteServer DeleteVolume");
    let root = sent.first("DeleteVolume")["volume_id"].as_str().unwrap();
    assert_eq!(state["root_volume"][0]["volume_id"], format!("fr-par-1/{root}"));
    folder.plan(&parts).exits(0);
}

#[test]
fn a_root_volume_goes_with_its_server_unless_it_is_to_stay() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    for (body, calls) in [
        ("", "terminate DeleteVolume"),
        ("root_volume {; delete_on_termination = false; }", "terminate"),
        (r#"root_volume {; volume_type = "l_ssd"; }"#, "terminate"),
        (
            r#"root_volume {; volume_type = "l_ssd"; delete_on_termination = false; }"#,
            "poweroff DeleteServer",
        ),
        (r#"state = "stopped"; root_volume {; volume_type = "l_ssd"; }"#, "DeleteServer DeleteVolume"),
    ] {
        folder.apply(&server(body)).exits(0);
        cloud.calls();
        folder.apply(r#"provider "scaleway" {}"#).exits(0);
        assert_eq!(Sent::to(&cloud).names(), calls, "with {body}");
    }
}

#[test]
fn a_block_root_volume_grows_in_place_and_a_local_one_takes_a_new_server() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let with_root = |body: &str| server(&format!("root_volume {{; {body}; }}"));
    folder.converge(&server(""));
    cloud.calls();
    folder.converge(&with_root(r#"volume_type = "sbs_volume"; size_in_gb = 30"#));
    let sent = Sent::to(&cloud);
    assert_eq!(
        (sent.names().as_str(), &sent.first("UpdateVolume")["size"]),
        ("UpdateVolume", &json!(30 * GB))
    );
    folder.plan(&with_root("size_in_gb = 20")).exits(2).says("forces replacement");

    folder.converge(&with_root(r#"volume_type = "l_ssd""#));
    assert_eq!(Sent::to(&cloud).first("CreateServer")["volumes"]["0"]["size"], 20 * GB);
    folder.plan(&with_root(r#"volume_type = "l_ssd"; size_in_gb = 30"#)).exits(2).says("forces replacement");
}

#[test]
fn a_server_boots_from_an_existing_volume_which_changes_only_while_it_is_stopped() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let config = |volume: &str, state: &str| {
        let root = format!("volume_id = scaleway_block_volume.{volume}.id; delete_on_termination = false");
        resource("block_volume.a", "iops = 5000; size_in_gb = 10")
            + &resource("block_volume.b", "iops = 5000; size_in_gb = 20")
            + &resource(
                "instance_server",
                &format!(r#"type = "DEV1-S"; state = "{state}"; root_volume {{; {root}; }}"#),
            )
    };
    folder.converge(&config("a", "started"));
    cloud.calls();
    folder.apply(&config("b", "started")).exits(1).says("needs the server stopped");
    folder.converge(&config("b", "stopped"));
    assert_eq!(Sent::to(&cloud).names(), "poweroff UpdateServer");
    assert_eq!(folder.state(SERVER)["root_volume"][0]["size_in_gb"], 20);
    folder.plan(&resource("instance_server", r#"type = "DEV1-S""#)).exits(1).says("Invalid image");
}

#[test]
fn a_new_type_stops_the_server_and_then_leaves_it_as_it_was() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let of_type = |kind: &str, body: &str| server(body).replace("DEV1-S", kind);
    folder.converge(&server(r#"state = "standby""#));
    assert_eq!(Sent::to(&cloud).names(), "CreateServer poweron stop_in_place");
    folder.converge(&of_type("DEV1-M", r#"state = "standby""#));
    assert_eq!(Sent::to(&cloud).names(), "poweroff UpdateServer poweron stop_in_place");
    folder.converge(&of_type("DEV1-L", ""));
    assert_eq!(Sent::to(&cloud).names(), "poweroff UpdateServer poweron");
    folder.plan(&of_type("dev1-l", "")).exits(0);
    folder.plan(&server("replace_on_type_change = true")).exits(2).says("forces replacement");
}

#[test]
fn a_protected_server_is_neither_stopped_nor_deleted() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    folder.converge(&server("protected = true"));
    cloud.calls();
    folder.apply(r#"provider "scaleway" {}"#).exits(1).says("protected = false");
    assert_eq!(Sent::to(&cloud).names(), "");
}

#[test]
fn ips_move_one_by_one_and_naming_the_same_one_in_a_list_sends_nothing() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let ips = resource("instance_ip.a", "") + &resource("instance_ip.b", r#"type = "routed_ipv6""#);
    let step = |body: &str| {
        folder.converge(&(ips.clone() + &server(&body.replace('@', "scaleway_instance_ip."))));
        let sent = Sent::to(&cloud);
        sent.all("UpdateIp")
            .iter()
            .map(|request| json!([request["ip"], request["server"]]))
            .collect::<Value>()
    };
    step("ip_id = @a.id");
    let [a, b, it] =
        ["instance_ip.a", "instance_ip.b", "instance_server.it"].map(|address| bare(&folder, address));
    assert_eq!(step("ip_ids = [@a.id]"), json!([]));
    assert_eq!(step("ip_ids = [@b.id, @a.id]"), json!([[b, it]]));
    assert_eq!(step("ip_id = @b.id"), json!([[a, null]]));
    assert_eq!(folder.state(SERVER)["public_ips"][0]["family"], "inet6");
    assert_eq!(step("ip_id = @a.id"), json!([[b, null], [a, it]]));
    assert_eq!(step(r#"ip_id = """#), json!([[a, null]]));
}

#[test]
fn only_the_user_data_that_changed_is_sent() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let step = |body: &str| {
        folder.converge(&server(body));
        Sent::to(&cloud)
            .0
            .iter()
            .map(|(_, request)| json!([request["key"], request["content"]]))
            .collect::<Value>()
    };
    step(r#"user_data = { a = "1", b = "2", cloud-init = "one" }"#);
    assert_eq!(step(r#"user_data = { a = "3" }; cloud_init = "one""#), json!([["b", null], ["a", "3"]]));
    assert_eq!(step(r#"user_data = { a = "3" }; cloud_init = "two""#), json!([["cloud-init", "two"]]));
    assert_eq!(step(r#"cloud_init = "two""#), json!([["a", null]]));
    assert_eq!(step(""), json!([["cloud-init", null]]));
}

#[test]
fn a_server_leaves_alone_the_interfaces_and_user_data_that_are_resources_of_their_own() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let of_server = "server_id = scaleway_instance_server.it.id";
    let others = resource("vpc_private_network.a", "")
        + &resource("vpc_private_network.b", "")
        + &resource("ipam_ip", "source {; private_network_id = scaleway_vpc_private_network.b.id; }")
        + &resource("instance_user_data", &format!(r#"{of_server}; key = "motd"; value = "hello""#))
        + &resource(
            "instance_private_nic",
            &format!(
                "{of_server}; private_network_id = scaleway_vpc_private_network.b.id; ipam_ip_ids = [scaleway_ipam_ip.it.id]"
            ),
        );
    folder.converge(&(others.clone() + &server("")));
    let sent = Sent::to(&cloud);
    assert_eq!(sent.first("CreatePrivateNic")["ipam_ip_ids"], json!([bare(&folder, "ipam_ip.it")]));
    assert_eq!(sent.first("SetServerUserData")["content"], "hello");
    let server_id = bare(&folder, "instance_server.it");
    assert_eq!(folder.id("scaleway_instance_user_data.it"), format!("fr-par-1/motd/{server_id}"));
    let address = &folder.state("scaleway_instance_private_nic.it")["private_ips"][0];
    assert_eq!(address["id"], folder.id("scaleway_ipam_ip.it"));

    let joined =
        server(r#"cloud_init = "one"; private_network {; pn_id = scaleway_vpc_private_network.a.id; }"#);
    folder.converge(&(others.clone() + &joined));
    assert_eq!(Sent::to(&cloud).names(), "SetServerUserData CreatePrivateNic");
    folder.converge(&(others + &server("")));
    assert_eq!(Sent::to(&cloud).names(), "DeleteServerUserData DeletePrivateNic");
}

#[test]
fn an_image_or_a_group_is_the_same_with_or_without_its_zone_and_another_zone_is_an_error() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let others = resource("instance_security_group", "")
        + "data \"scaleway_marketplace_image\" \"it\" {\nlabel = \"ubuntu_jammy\"\nimage_type = \"instance_sbs\"\n}\n";
    folder.converge(&others);
    let image = folder.id("data.scaleway_marketplace_image.it").strip_prefix("fr-par-1/").unwrap().to_owned();
    let group = bare(&folder, "instance_security_group.it");
    let config = |image_zone: &str, group_zone: &str| {
        let server = server(&format!(r#"security_group_id = "{group_zone}{group}""#));
        others.clone() + &server.replace("ubuntu_jammy", &format!("{image_zone}{image}"))
    };
    folder.converge(&config("", ""));
    assert_eq!(Sent::to(&cloud).first("CreateServer")["security_group"], group);
    folder.plan(&config("fr-par-1/", "fr-par-1/")).exits(0);
    folder.plan(&config("", "nl-ams-1/")).exits(1).says("Invalid security_group_id");
    folder.plan(&config("nl-ams-1/", "")).exits(1).says("Invalid image");
}

#[test]
fn an_imported_server_is_not_replaced_for_its_image_label_or_user_data() {
    let cloud = Cloud::of("scaleway", &[]);
    let (first, second) = (cloud.terraform(), cloud.terraform());
    let config = server(r#"user_data = { a = "1" }; cloud_init = "one"; root_volume {; size_in_gb = 15; }"#);
    first.converge(&config);
    cloud.calls();
    second.converge(&(config.clone() + &import(SERVER, &first.id(SERVER))));
    let image = first.state(SERVER)["image_id"].as_str().unwrap().to_owned();
    first.converge(&config.replace("ubuntu_jammy", &image));
    first.converge(&config.replace("ubuntu_jammy", "ubuntu-jammy"));
    assert_eq!(Sent::to(&cloud).names(), "");
    second.plan(&config.replace("jammy", "noble")).exits(2).says("forces replacement");
}

#[test]
fn a_rule_put_first_goes_out_in_one_call_with_all_the_others_in_order() {
    let cloud = Cloud::of("scaleway", &["--page-size", "2"]);
    let folder = cloud.terraform();
    let rules = r#"inbound_rule {; action = "accept"; port_range = "22-22"; ip = "10.0.0.1"; }
        inbound_rule {; action = "accept"; port_range = "8000-8080"; protocol = "UDP"; }
        outbound_rule {; action = "drop"; port = 23; ip_range = "2001:db8::1/128"; }"#;
    folder.converge(&resource("instance_security_group", rules));
    cloud.calls();
    let first = r#"inbound_rule {; action = "drop"; protocol = "ANY"; ip_range = "10.1.0.0/16"; }"#;
    let config = resource("instance_security_group", &format!("{first}; {rules}"));
    folder.converge(&config);
    let sent = Sent::to(&cloud);
    assert_eq!(sent.names(), "SetSecurityGroupRules");
    let fields = ["direction", "action", "protocol", "ip_range", "dest_port_from", "dest_port_to"];
    let rules = sent.first("SetSecurityGroupRules")["rules"].as_array().unwrap().iter();
    assert_eq!(
        rules.map(|rule| json!(fields.map(|field| &rule[field]))).collect::<Value>(),
        json!([
            ["inbound", "drop", "ANY", "10.1.0.0/16", null, null],
            ["inbound", "accept", "TCP", "10.0.0.1/32", 22, null],
            ["inbound", "accept", "UDP", "0.0.0.0/0", 8000, 8080],
            ["outbound", "drop", "TCP", "2001:db8::1/128", 23, null],
        ])
    );
    cloud.terraform().converge(&(config.clone() + &import(GROUP, &folder.id(GROUP))));
    assert_eq!(Sent::to(&cloud).names(), "");
    folder
        .plan(&config.replace("8000-8080", "8080-8000"))
        .exits(1)
        .says("Invalid inbound_rule[2].port_range");
}

#[test]
fn external_rules_are_no_drift_for_their_group_until_it_takes_them_back() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let body = format!(r#"security_group_id = {GROUP}.id; inbound_rule {{; action = "drop"; }}"#);
    let rules = resource("instance_security_group_rules", &body);
    folder.converge(&(resource("instance_security_group", "external_rules = true") + &rules));
    assert_eq!(folder.id("scaleway_instance_security_group_rules.it"), folder.id(GROUP));
    cloud.calls();
    folder.apply(&(resource("instance_security_group", "") + &rules)).exits(0);
    assert_eq!(Sent::to(&cloud).first("SetSecurityGroupRules")["rules"], json!([]));
}

#[test]
fn an_ip_is_imported_by_its_address() {
    let cloud = Cloud::of("scaleway", &[]);
    let (first, second) = (cloud.terraform(), cloud.terraform());
    let config = resource("instance_ip.a", "")
        + &resource("instance_ip.b", r#"type = "routed_ipv6"; zone = "nl-ams-1""#);
    first.converge(&config);
    let (a, b) = ("scaleway_instance_ip.a", "scaleway_instance_ip.b");
    let text = |address, name| first.state(address)[name].as_str().unwrap().to_owned();
    assert_eq!(text(a, "prefix"), text(a, "address") + "/32");
    second.plan(&(config.clone() + &import(a, "192.0.2.1"))).exits(1).says("has the address 192.0.2.1");
    second.converge(
        &(config + &import(a, &text(a, "address")) + &import(b, &format!("nl-ams-1/{}", text(b, "prefix")))),
    );
    assert_eq!([second.id(a), second.id(b)], [first.id(a), first.id(b)]);
}

#[test]
fn snapshots_and_images_are_sent_in_the_api_s_terms() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let file = r#"bucket = "fr-par/disks"; key = "a.qcow2""#;
    let image = "root_volume_id = scaleway_instance_snapshot.it.id; additional_volume_ids = [scaleway_block_snapshot.it.id]";
    folder.converge(
        &(resource("instance_snapshot", &format!(r#"type = "l_ssd"; import {{; {file}; }}"#))
            + &resource(
                "block_snapshot",
                &format!("import {{; {file}; }}; export {{; {}; }}", file.replace("a.q", "b.q")),
            )
            + &resource(
                "instance_volume",
                r#"type = "l_ssd"; from_snapshot_id = scaleway_instance_snapshot.it.id"#,
            )
            + &resource("instance_image", &format!(r#"architecture = "arm64"; {image}"#))),
    );
    let sent = Sent::to(&cloud);
    for (method, key) in [
        ("CreateSnapshot", "a.qcow2"),
        ("ImportSnapshotFromObjectStorage", "a.qcow2"),
        ("ExportSnapshotToObjectStorage", "b.qcow2"),
    ] {
        assert_eq!(json!([sent.first(method)["bucket"], sent.first(method)["key"]]), json!(["disks", key]));
    }
    let (local, block) = (bare(&folder, "instance_snapshot.it"), bare(&folder, "block_snapshot.it"));
    let (volume, image) = (sent.first("CreateVolume"), sent.first("CreateImage"));
    assert_eq!(json!([volume["volume_type"], volume["base_snapshot"]]), json!(["l_ssd", local]));
    assert_eq!(
        json!([image["arch"], image["root_volume"], image["extra_volumes"]]),
        json!(["arm64", local, { "1": { "id": block } }])
    );
}

#[test]
fn a_copy_outlives_what_it_was_made_from() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let sources = resource("block_volume.source", "iops = 15000; size_in_gb = 20")
        + &resource("instance_volume", r#"type = "l_ssd"; size_in_gb = 5"#);
    folder.converge(&sources);
    let sent = Sent::to(&cloud);
    let sizes =
        |pointer| sent.all("CreateVolume").iter().find_map(|request| request.pointer(pointer).cloned());
    assert_eq!(
        json!(["/from_empty/size", "/perf_iops", "/size"].map(sizes)),
        json!([20 * GB, 15000, 5 * GB])
    );

    let from = |name: &str, source: &str| format!(r#"{name}_id = "{}""#, bare(&folder, source));
    let snapshots = resource("block_snapshot", &from("volume", "block_volume.source"))
        + &resource("instance_snapshot", &from("volume", "instance_volume.it"));
    folder.converge(&(sources + &snapshots));
    let copy = resource("block_volume", &format!("iops = 5000; {}", from("snapshot", "block_snapshot.it")));
    folder.converge(&(snapshots + &copy));
    assert_eq!(folder.state("scaleway_block_volume.it")["size_in_gb"], 20);
    folder.converge(&copy);
}

#[test]
fn a_flexible_ip_leaves_one_server_before_it_joins_another() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    folder.converge(&resource("flexible_ip", r#"server_id = "fr-par-1/one""#));
    assert_eq!(Sent::to(&cloud).first("CreateFlexibleIp")["server_id"], "one");
    folder.converge(&resource("flexible_ip", r#"server_id = "fr-par-1/two""#));
    let sent = Sent::to(&cloud);
    assert_eq!(sent.names(), "DetachFlexibleIp AttachFlexibleIp");
    assert_eq!(sent.first("AttachFlexibleIp")["server_id"], "two");
    assert_eq!(folder.state("scaleway_flexible_ip.it")["status"], "attached");
}

#[test]
fn a_mac_address_moves_and_is_copied_without_changing() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let step = |holder: &str, copy: &str| {
        let body =
            format!(r#"type = "kvm"; flexible_ip_id = {holder}; flexible_ip_ids_to_duplicate = [{copy}]"#);
        let mac = resource("flexible_ip_mac_address", &body.replace('@', "scaleway_flexible_ip."));
        folder.converge(&(resource("flexible_ip.a", "") + &resource("flexible_ip.b", "") + &mac));
        (Sent::to(&cloud), folder.state("scaleway_flexible_ip_mac_address.it")["address"].take())
    };
    let (sent, address) = step("@a.id", "@b.id");
    assert_eq!(sent.first("GenerateMacAddr")["mac_type"], "kvm");
    assert_eq!(sent.first("DuplicateMacAddr")["fip_id"], bare(&folder, "flexible_ip.b"));
    let (sent, moved) = step("@b.id", "@a.id");
    assert_eq!((sent.names().as_str(), moved), ("DeleteMacAddr MoveMacAddr DuplicateMacAddr", address));
}

#[test]
fn each_lookup_takes_the_official_arguments() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let image = |name: &str, arch: &str| {
        let body = format!(r#"name = "base"; root_volume_id = "any"; architecture = "{arch}""#);
        resource(&format!("instance_image.{name}"), &body)
    };
    let nic =
        "server_id = scaleway_instance_server.it.id; private_network_id = scaleway_vpc_private_network.it.id";
    let mut made = server(r#"name = "web"; ip_id = scaleway_instance_ip.it.id"#)
        + &resource("instance_ip", "")
        + &resource("flexible_ip", "")
        + &resource("vpc_private_network", "")
        + &resource("instance_private_nic", nic)
        + &image("old", "x86_64");
    folder.apply(&made).exits(0);
    made += &(image("it", "x86_64") + &image("arm", "arm64"));
    folder.apply(&made).exits(0);

    let data = |address: &str, body: &str| resource(address, body).replacen("resource", "data", 1);
    let lookups = [
        ("instance_server.it", r#"name = "web""#),
        ("instance_ip.it", "address = scaleway_instance_ip.it.address"),
        ("flexible_ip.it", r#"ip_address = trimsuffix(scaleway_flexible_ip.it.ip_address, "/32")"#),
        ("instance_private_nic.it", nic),
        ("instance_image.it", r#"name = "base""#),
        ("instance_image.arm", r#"name = "base"; architecture = "arm64""#),
    ];
    let others = data("instance_ip.by_id", "id = scaleway_instance_ip.it.id")
        + &data("instance_servers", r#"name = "web""#)
        + &data("flexible_ips", "");
    folder.converge(&(made.clone() + &others + &lookups.map(|(address, body)| data(address, body)).concat()));
    for (address, _) in lookups {
        assert_eq!(folder.id(&format!("data.scaleway_{address}")), folder.id(&format!("scaleway_{address}")));
    }
    let found = |address: &str| folder.state(&format!("data.scaleway_{address}"));
    let listed = &found("instance_servers.it")["servers"][0];
    assert_eq!(
        json!([listed["id"], listed["type"], listed["state"]]),
        json!([folder.id(SERVER), "DEV1-S", "started"])
    );
    assert_eq!(found("instance_ip.by_id")["server_id"], folder.id(SERVER));
    assert_eq!(found("instance_server.it")["root_volume"][0]["size_in_gb"], 10);
    assert_eq!(found("flexible_ips.it")["ips"][0]["id"], folder.id("scaleway_flexible_ip.it"));
    folder
        .plan(&(made + &data("instance_image", r#"name = "base"; latest = false"#)))
        .exits(1)
        .says("there are 2");
}
