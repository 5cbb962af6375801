//! What holds for every resource: names, masks, labels, policies and operations.

use provgen_e2e::Cloud;
use serde_json::json;

use super::{PROJECT, google, provider, resource};
use crate::import;

const TOPIC: &str = "google_pubsub_topic.it";

fn topic(body: &str) -> String {
    resource("pubsub_topic", &format!("name = \"orders\"; {body}"))
}

#[test]
fn labels_of_the_provider_are_added_and_those_of_others_survive() {
    let cloud = google();
    let (folder, elsewhere) = (cloud.terraform(), cloud.terraform());
    let labels = || cloud.objects()["pubsub/Topic"]["emulated-project:orders"]["labels"].take();
    let defaults = provider("default_labels = { env = \"dev\", team = \"any\" }");
    folder.converge(&(defaults.clone() + &topic("labels = { team = \"shop\" }")));
    assert_eq!(labels(), json!({ "env": "dev", "team": "shop", "goog-terraform-provisioned": "true" }));

    elsewhere.converge(&(import(TOPIC, "orders") + &topic("labels = { foreign = \"yes\" }")));
    folder.run("plan -detailed-exitcode").exits(0);
    cloud.calls();
    folder.converge(&topic(""));
    assert_eq!(labels(), json!({ "foreign": "yes", "goog-terraform-provisioned": "true" }));
    assert_eq!(cloud.mutations()[0].request["updateMask"], json!(["labels"]));
    let state = folder.state(TOPIC);
    assert_eq!((&state["labels"], &state["effective_labels"]), (&json!(null), &labels()));
    assert_eq!(state["terraform_labels"], json!({ "goog-terraform-provisioned": "true" }));
}

#[test]
fn an_import_takes_the_name_its_values_or_the_last_of_them() {
    let (cloud, job) = (google(), "google_cloud_run_v2_job.it");
    let config = resource(
        "cloud_run_v2_job",
        "name = \"j\"; template {; template {; containers { image = \"i\" }; }; }",
    );
    cloud.terraform().converge(&config);
    let name = format!("{PROJECT}/locations/us-central1/jobs/j");
    for id in [&name, "emulated-project/us-central1/j", "us-central1/j", "j"] {
        let folder = cloud.terraform();
        folder.write(&config).run(&format!("import {job} {id}")).exits(0);
        assert_eq!(folder.id(job), name);
        folder.run("destroy -auto-approve").exits(1).says("It is protected");
    }
    cloud
        .terraform()
        .write(&config)
        .run(&format!("import {job} a/b/c/d"))
        .exits(1)
        .says("projects/<project>/locations/<location>/jobs/<jobId>");
}

#[test]
fn a_reference_is_the_same_in_any_spelling_and_another_projects_is_not() {
    let cloud = google();
    let folder = cloud.terraform();
    let subscribed =
        |name: &str| topic("") + &resource("pubsub_subscription", &format!("name = \"s\"; topic = {name}"));
    folder.converge(&subscribed("google_pubsub_topic.it.name"));
    assert_eq!(cloud.mutations()[1].request["topic"], format!("{PROJECT}/topics/orders"));
    folder.plan(&subscribed("google_pubsub_topic.it.id")).exits(0);
    folder.plan(&subscribed("\"projects/other/topics/orders\"")).exits(2).says("must be replaced");
}

#[test]
fn a_parents_whole_name_says_where_a_child_is_and_a_project_is_never_taken_from_a_reply() {
    let cloud = google();
    let folder = cloud.terraform();
    let secret = resource(
        "secret_manager_secret",
        "secret_id = \"s\"; project = \"other\"; replication {; auto {}; }",
    );
    let version = |more: &str| {
        resource(
            "secret_manager_secret_version",
            &format!("secret = google_secret_manager_secret.it.id; secret_data = \"hush\"; {more}"),
        )
    };
    folder.converge(&(secret.clone() + &version("")));
    assert_eq!(folder.id("google_secret_manager_secret_version.it"), "projects/other/secrets/s/versions/1");
    assert_eq!(cloud.mutations()[1].request["payload"]["data"], "aHVzaA==");
    folder
        .plan(&(secret.clone() + &version("project = \"third\"")))
        .exits(1)
        .says("It names an object in other, but `project` is third");

    let numbered = cloud.terraform();
    numbered.converge(&secret.replace("project = \"other\"", ""));
    let state = numbered.state("google_secret_manager_secret.it");
    assert_eq!(
        (&state["name"], &state["project"]),
        (&json!("projects/123456789/secrets/s"), &json!("emulated-project"))
    );
}

#[test]
fn a_name_stays_one_segment_of_its_path() {
    let cloud = google();
    let folder = cloud.terraform();
    folder
        .plan(&resource("pubsub_topic", "name = \"../subscriptions/x\""))
        .exits(1)
        .says("must be an id, or a name like");
    folder.apply(&resource("pubsub_topic", "name = \"..\"")).exits(1).says("part of the path");
    assert_eq!(cloud.mutating_methods(), [""; 0]);
    folder.converge(&resource("pubsub_topic", "name = \"a?b#c\""));
    assert_eq!(folder.id(TOPIC), format!("{PROJECT}/topics/a?b#c"));
}

#[test]
fn grants_of_two_runs_at_once_all_arrive_and_a_condition_makes_another_grant() {
    let cloud = google();
    let folder = cloud.terraform();
    folder.converge(&topic(""));
    let members = |team: &str, more: &str| {
        resource(
            "pubsub_topic_iam_member",
            &format!(
                "count = 12; topic = \"orders\"; role = \"roles/viewer\"; member = \"user:{team}${{count.index}}@example.com\"; {more}"
            ),
        )
    };
    let folders = [("a", ""), ("b", ""), ("a", "condition {; title = \"by day\"; expression = \"true\"; }")]
        .map(|(team, more)| {
            let folder = cloud.terraform();
            folder.write(&members(team, more));
            folder
        });
    let runs = folders
        .each_ref()
        .map(|it| it.command("apply -auto-approve").stdout(std::process::Stdio::null()).spawn().unwrap());
    assert!(runs.map(|mut run| run.wait().unwrap().success()) == [true; 3]);
    let counts = || {
        let policy = cloud.get(&format!(
            "/pubsub.googleapis.com/v1/{PROJECT}/topics/orders:getIamPolicy?options.requestedPolicyVersion=3"
        ));
        let mut counts: Vec<usize> = policy["bindings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["members"].as_array().unwrap().len())
            .collect();
        counts.sort();
        counts
    };
    assert_eq!(counts(), [12, 24]);
    assert!(
        cloud
            .mutations()
            .iter()
            .filter(|call| call.name == "SetIamPolicy")
            .all(|call| call.request["policy"]["etag"].is_string())
    );

    let imported = cloud.terraform();
    let one = members("a", "").replace("count = 12", "").replace("${count.index}", "0");
    imported
        .write(&one)
        .command("import google_pubsub_topic_iam_member.it")
        .arg("orders roles/viewer user:a0@example.com by day")
        .output()
        .unwrap();
    assert_eq!(imported.state("google_pubsub_topic_iam_member.it")["condition"][0]["expression"], "true");
    folders[0].run("destroy -auto-approve").exits(0);
    assert_eq!(counts(), [12, 12]);
}

#[test]
fn each_kind_of_operation_is_followed_to_its_failure() {
    for (method, kind, body, cause) in [
        (
            "CreateRepository",
            "artifact_registry_repository",
            "repository_id = \"r\"; format = \"NPM\"",
            "Internal: an injected failure",
        ),
        ("CreateCluster", "container_cluster", "name = \"c\"", "Internal: an injected failure"),
        ("InsertNetwork", "compute_network", "name = \"n\"", "INTERNAL_ERROR: an injected failure"),
    ] {
        let cloud = Cloud::of("google", &["--fault", &format!("failed-operation={method}")]);
        let folder = cloud.terraform();
        folder.apply(&resource(kind, body)).exits(1).says(cause);
        assert!(cloud.calls().iter().any(|call| call.name == "GetOperation"), "{kind}");
        assert_eq!(folder.instances()[0].1["status"], "tainted", "{kind}");
    }
}

#[test]
fn a_deletion_policy_comes_from_the_resource_or_else_from_the_provider() {
    let cloud = google();
    let folder = cloud.terraform();
    let prevented = provider("deletion_policy = \"PREVENT\"");
    folder.converge(&(prevented.clone() + &topic("")));
    folder.run("destroy -auto-approve").exits(1).says("It is protected");
    folder.converge(&(prevented + &topic("deletion_policy = \"ABANDON\"")));
    folder.run("destroy -auto-approve").exits(0);
    assert_eq!(cloud.mutating_methods().len(), 1);
}
