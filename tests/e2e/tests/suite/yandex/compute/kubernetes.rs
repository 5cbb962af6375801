//! Kubernetes clusters and node groups, whose blocks have other shapes than their messages.

use provgen_e2e::{Cloud, Folder};
use serde_json::{Value, json};

use super::{assert_adopts, last_sent, lookup, only_update};
use crate::resource;

const CLUSTER: &str = "yandex_kubernetes_cluster.it";
const GROUP: &str = "yandex_kubernetes_node_group.it";
const ZONAL: &str = r#"zonal {; zone = "zone-a"; subnet_id = "near"; }"#;
const FIXED: &str = "fixed_scale { size = 1 }";

fn cluster(master: &str, body: &str) -> String {
    let accounts = r#"service_account_id = "robot"; node_service_account_id = "robot""#;
    resource(
        "kubernetes_cluster",
        &format!(r#"network_id = "net"; {accounts}; master {{; {master}; }}; {body}"#),
    )
}

fn locations(block: &str, zones: &[&str]) -> String {
    zones
        .iter()
        .map(|zone| format!("{block} {{; zone = \"{zone}\"; subnet_id = \"in-{zone}\"; }}\n"))
        .collect()
}

fn group(scale: &str, template: &str, body: &str) -> String {
    let blocks = format!("scale_policy {{; {scale}; }}; instance_template {{; {template}; }}");
    cluster(ZONAL, "")
        + &resource("kubernetes_node_group", &format!("cluster_id = {CLUSTER}.id; {blocks}; {body}"))
}

fn group_on_server(cloud: &Cloud, folder: &Folder) -> Value {
    cloud.sdk("k8s.v1.NodeGroupService.Get", json!({ "node_group_id": folder.id(GROUP) }))
}

#[test]
fn the_limits_of_auto_scaling_change_in_place_and_only_the_kind_of_scaling_replaces() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let scaling = |max: u32| group(&format!("auto_scale {{; min = 0; initial = 1; max = {max}; }}"), "", "");
    folder.converge(&scaling(3));
    cloud.calls();
    folder.converge(&scaling(5));
    assert_eq!(only_update(&cloud)["update_mask"], json!(["scale_policy.auto_scale.max_size"]));
    assert_eq!(
        group_on_server(&cloud, &folder)["scale_policy"],
        json!({ "auto_scale": { "max_size": "5", "initial_size": "1" } })
    );
    folder.converge(&group(FIXED, "", "")).says("1 added, 0 changed, 1 destroyed");
}

#[test]
fn a_node_group_is_sent_in_the_shapes_of_the_api_and_its_version_and_taints_change_together() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let template = r#"resources { memory = 1.5 }; boot_disk {; type = "network-ssd"; size = 64; }
        network_interface {; subnet_ids = ["near"]; nat = true; }; container_runtime { type = "containerd" }"#;
    let config = |body: &str| group(FIXED, template, &format!(r#"name = "workers"; {body}"#));
    let first = config(r#"version = "1.30"; node_taints = ["gpu=yes:NoSchedule"]"#);
    folder.converge(&first);
    let sent = last_sent(&cloud);
    assert_eq!(sent["node_taints"], json!([{ "key": "gpu", "value": "yes", "effect": "NO_SCHEDULE" }]));
    assert_eq!(
        sent["node_template"],
        json!({
            "resources_spec": { "memory": 1_610_612_736 },
            "boot_disk_spec": { "disk_type_id": "network-ssd", "disk_size": 68_719_476_736_i64 },
            "network_settings": { "type": "STANDARD" },
            "container_runtime_settings": { "type": "CONTAINERD" },
            "network_interface_specs": [{
                "subnet_ids": ["near"],
                "primary_v4_address_spec": { "one_to_one_nat_spec": { "ip_version": "IPV4" } },
            }],
        })
    );
    assert_adopts(&cloud, &folder, &first);

    folder.converge(&config(r#"version = "1.31""#));
    assert_eq!(only_update(&cloud)["update_mask"], json!(["version", "node_taints"]));
    let found = group_on_server(&cloud, &folder);
    assert_eq!(
        (&found["version_info"]["current_version"], &found["node_taints"]),
        (&json!("1.31"), &Value::Null)
    );
    folder.plan(&config(r#"node_taints = ["gpu"]"#)).exits(1).says("must be `key=value:effect`");

    let reader = cloud.terraform();
    reader.converge(&lookup("kubernetes_node_group", r#"name = "workers""#));
    assert_eq!(reader.id(&format!("data.{GROUP}")), folder.id(GROUP));
    let elsewhere = lookup("kubernetes_node_group", r#"name = "workers"; folder_id = "other""#);
    reader.plan(&elsewhere).exits(1).says("there is none");
}

#[test]
fn the_older_nat_flag_works_but_not_beside_an_interface() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(&group(FIXED, "nat = true", ""));
    folder.converge(&group(FIXED, r#"nat = true; platform_id = "standard-v2""#, ""));
    let template = &group_on_server(&cloud, &folder)["node_template"];
    assert_eq!(template["v4_address_spec"], json!({ "one_to_one_nat_spec": { "ip_version": "IPV4" } }));
    let both = group(FIXED, r#"nat = true; network_interface { subnet_ids = ["near"] }"#, "");
    folder.plan(&both).exits(1).says("set `nat` in that block");
}

#[test]
fn maintenance_windows_are_weekly_daily_or_any_time_however_they_are_spelt() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let config = |windows: &[(&str, &str, &str)]| {
        let block = |(day, start, length): &(&str, &str, &str)| {
            format!(
                "maintenance_window {{; day = {day}; start_time = \"{start}\"; duration = \"{length}\"; }}\n"
            )
        };
        let windows: String = windows.iter().map(block).collect();
        group(
            FIXED,
            "",
            &format!("maintenance_policy {{; auto_upgrade = true; auto_repair = false; {windows}}}"),
        )
    };
    let on_server = || group_on_server(&cloud, &folder)["maintenance_policy"]["maintenance_window"].take();

    let weekly = config(&[("\"friday\"", "10:00", "4h30m"), ("\"Monday\"", "15:00:30", "3h")]);
    folder.converge(&weekly);
    let days = on_server()["weekly_maintenance_window"]["days_of_week"].take();
    let friday = json!({ "days": ["FRIDAY"], "start_time": { "hours": 10 }, "duration": "16200s" });
    assert!(days.as_array().is_some_and(|days| days.len() == 2 && days.contains(&friday)), "{days}");
    assert_adopts(&cloud, &folder, &weekly);
    folder.converge(&config(&[("\"FRIDAY\"", "10:00:00", "270m"), ("\"monday\"", "15:00:30", "180m")]));
    assert_eq!(cloud.mutating_methods(), [""; 0]);

    folder.converge(&config(&[("null", "00:00", "1h")]));
    assert_eq!(on_server(), json!({ "daily_maintenance_window": { "start_time": {}, "duration": "3600s" } }));
    folder.converge(&config(&[]));
    assert_eq!(on_server(), json!({ "anytime": {} }));

    for (windows, fault) in [
        (&[("null", "25:00", "1h")][..], "`start_time` must be like"),
        (&[("null", "01:00", "30m")], "from `1h` to `24h`"),
        (&[("\"someday\"", "01:00", "1h")], "must be a weekday"),
        (&[("null", "01:00", "1h"), ("\"monday\"", "01:00", "1h")], "must be the only one"),
        (&[("\"monday\"", "02:00", "1h"), ("\"monday\"", "01:00", "1h")], "the same `day`"),
    ] {
        folder.plan(&config(windows)).exits(1).says(fault);
    }
}

#[test]
fn a_zonal_master_is_upgraded_in_place_and_is_the_same_as_its_one_location() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let body = r#"cluster_ipv4_range = "10.200.0.0/16"; network_implementation {; cilium {}; }"#;
    let config =
        |place: &str, version| cluster(&format!("public_ip = true; version = \"{version}\"; {place}"), body);
    folder.converge(&config(ZONAL, "1.30"));
    let sent = last_sent(&cloud);
    assert_eq!(sent["cilium"], json!({ "routing_mode": "TUNNEL" }));
    assert_eq!(sent["ip_allocation_policy"]["cluster_ipv4_cidr_block"], "10.200.0.0/16");
    let zonal = json!({
        "zone_id": "zone-a", "internal_v4_address_spec": { "subnet_id": "near" }, "external_v4_address_spec": {},
    });
    assert_eq!(sent["master_spec"], json!({ "version": "1.30", "zonal_master_spec": zonal }));
    assert_adopts(&cloud, &folder, &config(ZONAL, "1.30"));

    folder.converge(&config(&ZONAL.replace("zonal", "master_location"), "1.31"));
    assert_eq!(only_update(&cloud)["update_mask"], json!(["master_spec.version.version"]));
    let found =
        &cloud.sdk("k8s.v1.ClusterService.Get", json!({ "cluster_id": folder.id(CLUSTER) }))["master"];
    let master = &folder.state(CLUSTER)["master"][0];
    assert_eq!(
        (&found["version"], &master["version_info"][0]["current_version"]),
        (&json!("1.31"), &json!("1.31"))
    );
    assert!(master["external_v4_address"].as_str().unwrap().starts_with("198.18."));
    assert_eq!(master["external_v4_endpoint"], found["endpoints"]["external_v4_endpoint"]);
}

#[test]
fn a_regional_master_has_its_locations_and_addresses_in_its_own_spec() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let regional = format!("regional {{; region = \"north\"; {}}}", locations("location", &["c", "a", "b"]));
    let config = cluster(&format!(r#"external_v6_address = "2001:db8::1"; {regional}"#), "");
    folder.converge(&config);
    let spec = &last_sent(&cloud)["master_spec"]["regional_master_spec"];
    assert_eq!(spec["region_id"], "north");
    assert_eq!(spec["external_v6_address_spec"], json!({ "address": "2001:db8::1" }));
    assert_eq!(
        spec["locations"][0],
        json!({ "zone_id": "c", "internal_v4_address_spec": { "subnet_id": "in-c" } })
    );
    assert_adopts(&cloud, &folder, &config);
    folder
        .plan(&cluster(&(regional + "\n" + &locations("master_location", &["a"])), ""))
        .exits(1)
        .says("cannot be set too");
    folder.plan(&cluster("", "")).exits(1).says("It needs `master_location`");
}

#[test]
fn a_master_spreads_to_three_locations_in_place() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let config = |zones| cluster(&(locations("master_location", zones) + "etcd_cluster_size = 3"), "");
    folder.converge(&config(&["a"]));
    cloud.calls();
    folder.converge(&config(&["a", "b", "c"]));
    let sent = only_update(&cloud);
    assert_eq!(sent["update_mask"], json!(["master_spec.locations"]));
    assert_eq!(sent["master_spec"]["locations"][2], json!({ "zone_id": "c", "subnet_id": "in-c" }));
}
