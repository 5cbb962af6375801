//! Waiting, and what is in the state when it does not end well.

use std::process::{Command, Stdio};
use std::time::Duration;

use provgen_e2e::{Cloud, Ran, Stack, run};
use serde_json::json;

use super::{network, one};

/// The stack has the only network, and the next deployment makes a sound one in its place.
fn assert_failure_kept_the_network(stack: &Stack, cloud: &Cloud, failed: Ran, reason: &str) {
    assert_ne!(failed.says(reason).code, Some(0));
    let id = stack.id("it");
    assert!(cloud.objects().to_string().contains(&id));
    stack.write(&network("name: main", "")).run("preview").exits(0).says("1 to replace");
}

#[test]
#[ignore = "needs Pulumi"]
fn a_failed_operation_leaves_the_id_in_the_state() {
    let cloud = Cloud::start(&["--fault", "failed-operation=NetworkService.Create"]);
    let (stack, program) = (Stack::new(&cloud), network("name: main", ""));
    assert_failure_kept_the_network(&stack, &cloud, stack.up(&program), "Cannot create");
    let broken = stack.id("it");
    stack.converge(&program).says("1 replaced");
    assert!(!cloud.objects().to_string().contains(&broken));
}

#[test]
#[ignore = "needs Pulumi"]
fn a_custom_timeout_ends_the_wait_and_leaves_the_id_in_the_state() {
    let cloud = Cloud::start(&["--fault", "endless-operation=NetworkService.Create"]);
    let stack = Stack::new(&cloud);
    let failed = stack.up(&network("name: main", "customTimeouts: { create: 1s }"));
    assert_failure_kept_the_network(
        &stack,
        &cloud,
        failed.says("`customTimeouts.create`"),
        "timed out after 1s",
    );
}

#[test]
#[ignore = "needs Pulumi"]
fn a_cancel_leaves_the_id_in_the_state() {
    let cloud = Cloud::start(&["--fault", "endless-operation=NetworkService.Create"]);
    let stack = Stack::new(&cloud);
    let mut up = stack.write(&network("name: main", "")).command("up --yes --skip-preview");
    let mut child = up.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while cloud.mutations().is_empty() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    run(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())])).exits(0);
    assert_failure_kept_the_network(&stack, &cloud, child.wait_with_output().unwrap().into(), "interrupted");
}

#[test]
#[ignore = "needs Pulumi"]
fn a_failed_update_keeps_the_truth_and_the_removal_is_tried_again() {
    let cloud = Cloud::start(&["--fault", "failed-operation=NetworkService.Update"]);
    let stack = Stack::new(&cloud);
    stack.converge(&network("labels: { team: a }", ""));
    stack.up(&network("", "")).says("Cannot update");
    assert_eq!(stack.resource("it")["outputs"]["labels"], json!({ "team": "a" }));
    stack.converge(&network("", "")).says("1 updated");
    assert_eq!(stack.resource("it")["outputs"]["labels"], json!({}));
}

/// The server's definition names its status, and nothing else says how to wait for it.
#[test]
#[ignore = "needs Pulumi"]
fn g4_one_declared_wait_serves_both_tools() {
    let cloud = Cloud::of("example", &["--operation-time", "1s"]);
    let polls = || cloud.calls().iter().filter(|call| call.name.eq_ignore_ascii_case("GetServer")).count();
    let folder = cloud.terraform();
    folder.converge(
        r#"resource "example_hosting_project" "it" { name = "shop" }
           resource "example_hosting_server" "it" {
             name       = "one"
             image      = "debian"
             project_id = example_hosting_project.it.id
           }"#,
    );
    assert!(polls() > 3);
    assert_eq!(folder.state("example_hosting_server.it")["status"], "running");

    let (stack, project) = (Stack::new(&cloud), folder.id("example_hosting_project.it"));
    let properties = format!("name: two, image: debian, projectId: '{project}'");
    stack.up(&one("example:hosting:Server", &properties, "")).exits(0);
    assert!(polls() > 3);
    assert_eq!(stack.resource("it")["outputs"]["status"], "running");
}
