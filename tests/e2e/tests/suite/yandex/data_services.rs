//! Units and spellings of backups, desktops, trails, transfers, Helm releases and change freezes.

use provgen_e2e::{Call, Cloud};
use serde_json::{Value, json};

const GIB: i64 = 1 << 30;

fn request(calls: &[Call], method: &str) -> Value {
    let found = calls.iter().find(|call| call.method == method);
    found.unwrap_or_else(|| panic!("nothing called {method}")).request.clone()
}

/// The calls file may have a number as text.
fn number(value: &Value) -> Option<i64> {
    value.as_i64().or_else(|| value.as_str()?.parse().ok())
}

fn policy(schedule: &str) -> String {
    format!(
        r#"
        resource "yandex_backup_policy" "it" {{
          name = "nightly"
          reattempts {{}}
          vm_snapshot_reattempts {{ interval = "2h" }}
          retention {{
            after_backup = false
            rules {{ max_age = "6M" }}
          }}
          scheduling {{
            {schedule}
          }}
        }}"#
    )
}

#[test]
fn a_backup_policy_sends_its_times_as_messages() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder
        .converge(&policy("execute_by_time {\ntype = \"MONTHLY\"\nmonths = [2]\nrepeat_at = [\"04:10\"]\n}"));
    let settings = request(&cloud.mutations(), "PolicyService.Create")["settings"].take();
    for (pointer, unit, count) in [
        ("/reattempts/interval", "MINUTES", 5),
        ("/vm_snapshot_reattempts/interval", "HOURS", 2),
        ("/retention/rules/0/max_age", "MONTHS", 6),
        ("/scheduling/rand_max_delay", "MINUTES", 30),
    ] {
        let interval = settings.pointer(pointer).unwrap();
        assert_eq!((interval["type"].as_str(), number(&interval["count"])), (Some(unit), Some(count)));
    }
    assert_eq!(settings["retention"]["before_backup"], true);
    let time = &settings["scheduling"]["backup_sets"][0]["time"];
    let parts = [&time["repeat_at"][0]["hour"], &time["repeat_at"][0]["minute"], &time["months"][0]];
    assert_eq!(parts.map(number), [4, 10, 2].map(Some));

    folder.converge(&policy("backup_sets { execute_by_interval = 3600 }"));
    let sets =
        request(&cloud.mutations(), "PolicyService.Update")["settings"]["scheduling"]["backup_sets"].take();
    let delay = &sets[0]["since_last_exec_time"]["delay"];
    assert_eq!((delay["type"].as_str(), number(&delay["count"])), (Some("SECONDS"), Some(3600)));
    assert!(sets[0]["time"].is_null() && sets[1].is_null());

    let late = policy("execute_by_time {\ntype = \"DAILY\"\nrepeat_at = [\"25:00\"]\n}");
    folder.plan(&late).exits(1).says("must be a time of day");
}

#[test]
fn desktops_count_in_gibibytes_and_take_the_official_ids() {
    let cloud = Cloud::start(&[]);
    let config = r#"
        resource "yandex_cloud_desktops_desktop_group" "it" {
          name     = "office"
          image_id = "image"
          desktop_template = {
            resources         = { cores = 2, memory = 4 }
            boot_disk         = { initialize_params = { size = 24, type = "SSD" } }
            data_disk         = { initialize_params = { size = 16, type = "HDD" } }
            network_interface = { network_id = "network", subnet_ids = ["first", "second"] }
          }
        }
        resource "yandex_cloud_desktops_desktop" "it" {
          desktop_group_id  = yandex_cloud_desktops_desktop_group.it.desktop_group_id
          network_interface = { subnet_id = "second" }
        }"#;
    let folder = cloud.terraform();
    folder.converge(config);
    let calls = cloud.mutations();
    let group = request(&calls, "DesktopGroupService.Create");
    let sizes = [
        &group["resources_spec"]["memory"],
        &group["boot_disk_spec"]["size"],
        &group["data_disk_spec"]["size"],
    ];
    assert_eq!(sizes.map(number), [4 * GIB, 24 * GIB, 16 * GIB].map(Some));
    assert_eq!(request(&calls, "DesktopService.Create")["subnet_id"], "second");

    let [group, desktop] = ["yandex_cloud_desktops_desktop_group.it", "yandex_cloud_desktops_desktop.it"];
    let ids = [
        (group, format!("office,{},image", cloud.setting("YC_FOLDER_ID"))),
        (desktop, format!("{},second", folder.id(desktop))),
    ];
    let imports =
        ids.each_ref().map(|(to, id)| format!("\nimport {{\nto = {to}\nid = \"{id}\"\n}}")).concat();
    let other = cloud.terraform();
    other.converge(&format!("{config}{imports}"));
    assert_eq!([group, desktop].map(|it| other.id(it)), [group, desktop].map(|it| folder.id(it)));

    for (address, id) in &ids {
        folder.disown(address, |state| state["id"] = id.as_str().into());
    }
    folder.plan(config).exits(0);
}

#[test]
fn a_transfer_that_replicates_is_activated_and_then_deactivated_before_it_goes() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let endpoint = r#"
        resource "yandex_datatransfer_endpoint" "it" {
          settings {
            postgres_source {
              slot_gigabyte_lag_limit = 100
              password { raw = "123" }
            }
          }
        }"#;
    let transfer = r#"
        resource "yandex_datatransfer_transfer" "it" {
          source_id = yandex_datatransfer_endpoint.it.id
          target_id = yandex_datatransfer_endpoint.it.id
          type      = "SNAPSHOT_AND_INCREMENT"
        }"#;
    folder.converge(&format!("{endpoint}{transfer}"));
    let mut calls = cloud.mutations();
    let source = request(&calls, "EndpointService.Create")["settings"]["postgres_source"].take();
    assert_eq!(number(&source["slot_byte_lag_limit"]), Some(100 * GIB));
    folder.converge(endpoint);
    calls.extend(cloud.mutations());
    let mut verbs: Vec<_> =
        calls.iter().filter_map(|call| call.method.split_once("TransferService.")).collect();
    verbs.dedup();
    assert!(
        verbs.iter().map(|(_, verb)| *verb).eq(["Create", "Activate", "Deactivate", "Delete"]),
        "{verbs:?}"
    );
}

#[test]
fn trails_and_helm_releases_reach_the_server_in_its_own_names() {
    let cloud = Cloud::start(&[]);
    cloud.terraform().converge(
        r#"
        resource "yandex_audit_trails_trail" "it" {
          name               = "audit"
          service_account_id = "account"
          storage_destination { bucket_name = "logs" }
          filtering_policy {
            data_events_filter {
              service         = "storage"
              excluded_events = ["read"]
              resource_scope {
                resource_id   = "folder"
                resource_type = "resource-manager.folder"
              }
            }
          }
        }
        resource "yandex_kubernetes_marketplace_helm_release" "it" {
          cluster_id      = "cluster"
          product_version = "version"
          name            = "gateway"
          namespace       = "edge"
          user_values     = { replicas = "2" }
        }"#,
    );
    let calls = cloud.mutations();
    let trail = request(&calls, "TrailService.Create");
    assert_eq!(trail["destination"]["object_storage"]["bucket_id"], "logs");
    let filter = &trail["filtering_policy"]["data_events_filters"][0];
    assert_eq!(filter["excluded_events"], json!({ "event_types": ["read"] }));
    assert_eq!(filter["resource_scopes"], json!([{ "id": "folder", "type": "resource-manager.folder" }]));
    let values = [("applicationName", "gateway"), ("namespace", "edge"), ("replicas", "2")]
        .map(|(key, text)| json!({ "key": key, "value": { "typed_value": text } }));
    assert_eq!(request(&calls, "HelmReleaseService.Install")["user_values"], json!(values));
}

#[test]
fn a_completed_change_freeze_stays_in_the_state_and_only_a_coming_one_is_terminated() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(
        r#"
        resource "yandex_mdb_redis_change_freeze" "it" {
          for_each   = toset(["2020", "2099"])
          cluster_id = "cluster"
          start_at   = "${each.key}-12-24T00:00:00Z"
          end_at     = "${each.key}-12-27T00:00:00Z"
        }"#,
    );
    folder.converge("").says("2 destroyed");
    assert_eq!(cloud.mutations().iter().filter(|call| call.method.ends_with("Terminate")).count(), 1);
}
