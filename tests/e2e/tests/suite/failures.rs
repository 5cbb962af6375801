//! Whatever goes wrong, no object is lost from the state, made twice, or taken from someone else.

use provgen_e2e::{Cloud, Folder, run};
use serde_json::json;

use crate::{NETWORK, resource};

fn networks(cloud: &Cloud) -> Vec<serde_json::Value> {
    let listed =
        cloud.sdk("vpc.v1.NetworkService.List", json!({ "folder_id": cloud.setting("YC_FOLDER_ID") }));
    listed["networks"].as_array().into_iter().flatten().map(|network| network["id"].clone()).collect()
}

#[track_caller]
fn assert_only_network_is_tainted_in(folder: &Folder, cloud: &Cloud) {
    assert_eq!(networks(cloud), [folder.id("yandex_vpc_network.it")]);
    assert_eq!(folder.instances()[0].1["status"], "tainted");
}

#[test]
fn outages_and_lost_replies_are_retried_under_one_idempotency_key() {
    let faults = [
        "unavailable=NetworkService.Create",
        "lost-reply=NetworkService.Create:2",
        "unavailable=OperationService.Get:2",
        "unavailable=ApiEndpointService.List",
    ];
    let cloud = Cloud::start(&faults.map(|fault| ["--fault", fault]).concat());
    let folder = cloud.terraform();
    folder.converge(&resource("vpc_network", ""));
    let attempts = cloud.mutations();
    assert_eq!(
        attempts.iter().map(|call| &call.status).collect::<Vec<_>>(),
        ["Unavailable", "Unavailable", "Unavailable", "Ok"]
    );
    assert!(
        attempts
            .iter()
            .all(|call| call.idempotency_key.is_string()
                && call.idempotency_key == attempts[0].idempotency_key)
    );
    assert_eq!(networks(&cloud), [folder.id("yandex_vpc_network.it")]);
}

#[test]
fn a_create_of_unknown_outcome_stops_after_max_retries_and_says_what_to_look_for() {
    let cloud = Cloud::start(&["--fault", "lost-reply=NetworkService.Create:9"]);
    let config = format!("provider \"yandex\" {{ max_retries = 2 }}\n{NETWORK}");
    cloud.terraform().apply(&config).exits(1).says("may have made the object");
    assert_eq!(cloud.mutations().len(), 2);
}

#[test]
fn a_failed_operation_leaves_its_object_in_the_state_to_be_replaced() {
    let cloud = Cloud::start(&["--fault", "failed-operation=NetworkService.Create"]);
    let folder = cloud.terraform();
    folder.apply(NETWORK).exits(1).says("an injected failure");
    assert_only_network_is_tainted_in(&folder, &cloud);
    folder.converge(NETWORK).says("1 added, 0 changed, 1 destroyed");
}

#[test]
fn a_timeout_names_the_operation_and_the_setting_and_keeps_the_id() {
    let cloud = Cloud::start(&["--fault", "endless-operation=NetworkService.Create"]);
    let folder = cloud.terraform();
    let expired = folder.apply(&resource("vpc_network", r#"timeouts { create = "1s" }"#)).exits(1);
    expired.says("while waiting for operation emu").says("timed out after 1s").says("`timeouts.create`");
    assert_only_network_is_tainted_in(&folder, &cloud);
}

#[test]
fn ctrl_c_during_a_create_keeps_the_id_under_both_clis() {
    for cli in ["terraform", "tofu"] {
        let cloud = Cloud::start(&["--fault", "endless-operation=NetworkService.Create"]);
        let folder = Folder::new(&cloud, cli);
        let applied =
            folder.write(NETWORK).interrupt("apply -auto-approve", || !cloud.mutations().is_empty());
        applied.exits(1).says("interrupted");
        assert_only_network_is_tainted_in(&folder, &cloud);
    }
}

#[test]
fn what_already_exists_never_enters_the_state() {
    let cloud = Cloud::start(&[]);
    let grant = resource(
        "resourcemanager_folder_iam_member",
        r#"folder_id = "shared"; role = "viewer"; member = "system:allUsers""#,
    );
    let config = format!("{NETWORK}{grant}");
    cloud.terraform().converge(&config);
    let second = cloud.terraform();
    second
        .apply(&config)
        .exits(1)
        .says("AlreadyExists")
        .says("import it")
        .says("shared,viewer,system:allUsers");
    assert!(second.instances().is_empty());
}

#[test]
fn a_failed_update_keeps_the_truth_and_the_removal_is_tried_again() {
    let cloud = Cloud::start(&["--fault", "failed-operation=NetworkService.Update"]);
    let folder = cloud.terraform();
    folder.converge(&resource("vpc_network", r#"labels = { team = "a" }"#));
    folder.apply(&resource("vpc_network", "")).exits(1);
    assert_eq!(folder.state("yandex_vpc_network.it")["labels"], json!({ "team": "a" }));
    folder.converge(&resource("vpc_network", "")).says("1 changed");
    assert_eq!(folder.state("yandex_vpc_network.it")["labels"], json!({}));
}

#[test]
fn only_not_found_drops_an_object_from_the_state() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(NETWORK);
    let id = folder.id("yandex_vpc_network.it");
    run(folder.command("apply -auto-approve").env("YC_TOKEN", "t1.wrong.token")).exits(1);
    assert_eq!(folder.id("yandex_vpc_network.it"), id);
    cloud.sdk("vpc.v1.NetworkService.Delete", json!({ "network_id": id }));
    folder.converge(NETWORK).says("1 added, 0 changed, 0 destroyed");
}

#[test]
fn calls_that_the_api_serialises_wait_their_turn() {
    let cloud = Cloud::start(&["--operation-time", "1500ms"]);
    let folder = cloud.terraform();
    folder.apply(&resource("vpc_network", r#"timeouts { create = "1s" }"#)).exits(1);
    folder.write(&resource("vpc_network", "")).run("destroy -auto-approve -refresh=false").exits(0);
    assert!(networks(&cloud).is_empty());

    let cloud = Cloud::start(&["--fault", "endless-operation=NetworkService.Create"]);
    let folder = cloud.terraform();
    folder.apply(&resource("vpc_network", r#"timeouts {; create = "1s"; delete = "1s"; }"#)).exits(1);
    folder.run("destroy -auto-approve").exits(1).says("conflicting operation").says("`timeouts.delete`");
    assert!(cloud.mutations().iter().filter(|call| call.status == "FailedPrecondition").count() > 1);
}

#[test]
fn a_read_that_meets_a_rate_limit_is_repeated_and_a_write_that_meets_a_quota_is_not() {
    let cloud = Cloud::start(&[
        "--fault",
        "throttled=NetworkService.Create",
        "--fault",
        "throttled=NetworkService.Get",
    ]);
    let folder = cloud.terraform();
    folder.apply(crate::NETWORK).exits(1).says("ResourceExhausted");
    assert_eq!(cloud.mutations().len(), 1);
    folder.converge(crate::NETWORK);
    assert!(cloud.calls().iter().any(|call| call.name == "Get" && call.status == "ResourceExhausted"));
}
