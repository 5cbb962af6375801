//! JSON over HTTP, on the example cloud, which has one of each irregular lifecycle.

use provgen_e2e::{Cloud, generator, root};
use serde_json::json;

use crate::import;

pub fn example(options: &[&str]) -> Cloud {
    Cloud::start_with(generator(root()).args(["emulate", "--cloud", "example"]).args(options))
}

pub fn resource(kind: &str, body: &str) -> String {
    crate::resource(kind, body).replace("yandex_", "example_hosting_")
}

pub fn project() -> String {
    resource("project", r#"name = "shop""#)
}

#[test]
fn false_is_sent_and_a_patch_has_only_what_changed_or_was_removed() {
    let cloud = example(&[]);
    let folder = cloud.terraform();
    folder.converge(&resource(
        "project",
        r#"name = "shop"; backups = false; tier = "paid"; description = "old""#,
    ));
    assert_eq!(
        cloud.mutations()[0].request,
        json!({ "name": "shop", "backups": false, "tier": "paid", "description": "old" })
    );
    folder.converge(&resource("project", r#"name = "shop"; tier = "paid""#));
    let id = folder.id("example_hosting_project.it");
    assert_eq!(cloud.mutations()[0].request, json!({ "project_id": id, "backups": true, "description": "" }));
    folder.plan(&resource("project", r#"name = "shop"; tier = "gold""#)).exits(2).says("lists no such value");
}

#[test]
fn a_secret_that_only_the_create_reply_has_survives_a_refresh_and_an_update() {
    let cloud = example(&[]);
    let folder = cloud.terraform();
    let secret = || folder.state("example_hosting_project.it")["deploy_key"].as_str().unwrap().to_owned();
    let applied = folder.converge(&project());
    let first = secret();
    assert!(!first.is_empty());
    applied.never_says(&first);
    folder.converge(&resource("project", r#"name = "other""#)).never_says(&first);
    assert_eq!(secret(), first);
}

#[test]
fn a_server_is_waited_for_and_its_merge_patch_nulls_a_removed_key() {
    let cloud = example(&["--operation-time", "300ms"]);
    let folder = cloud.terraform();
    let server = |labels: &str| {
        let fixed = r#"project_id = example_hosting_project.it.id; name = "web"; image = "linux"; root_password = "hunter2"; disk_size = 20"#;
        project() + &resource("server", &format!("{fixed}; labels = {labels}"))
    };
    folder.apply(&server(r#"{ a = "1", b = "2" }"#)).exits(0).never_says("hunter2");
    assert_eq!(folder.state("example_hosting_server.it")["status"], "running");
    assert_eq!(cloud.mutations()[1].request["diskBytes"], 20_000_000_000_i64);
    folder.converge(&server(r#"{ a = "3" }"#));
    assert_eq!(cloud.mutations()[0].request["labels"], json!({ "a": "3", "b": null }));
    // The project can go only once its server has.
    folder.run("destroy -auto-approve").exits(0);
    let reads: Vec<String> = cloud
        .calls()
        .into_iter()
        .filter(|call| call.method.ends_with("GetServer"))
        .map(|call| call.status)
        .collect();
    assert!(reads.ends_with(&["Ok".to_owned(), "NotFound".to_owned()]), "{reads:?}");
}

#[test]
fn a_key_gets_its_id_from_a_header_and_is_read_through_every_page_of_a_list() {
    let cloud = example(&["--page-size", "2"]);
    let folder = cloud.terraform();
    folder.converge(&resource("key", r#"count = 5; name = "k${count.index}"; public_key = "ssh""#));
    let mut ids: Vec<_> = folder
        .instances()
        .into_iter()
        .map(|(_, key)| key["attributes"]["id"].as_str().unwrap().to_owned())
        .collect();
    ids.sort();
    assert_eq!(ids, ["1", "2", "3", "4", "5"]);
    folder
        .plan(&resource("key", r#"count = 5; name = "k${count.index}"; public_key = "new""#))
        .exits(2)
        .says("5 to add, 0 to change, 5 to destroy");
    cloud
        .terraform()
        .plan(
            &(resource("key", r#"name = "k"; public_key = "ssh""#) + &import("example_hosting_key.it", "9")),
        )
        .exits(1)
        .says("non-existent");
}

#[test]
fn a_put_never_takes_over_an_existing_object_and_what_cannot_be_deleted_only_leaves_the_state() {
    let cloud = example(&["--operation-time", "200ms"]);
    let (first, second) = (cloud.terraform(), cloud.terraform());
    let domain = |renew: bool| {
        resource("domain", &format!(r#"name = "a b?.example"; renew = {renew}; name_servers = ["ns"]"#))
    };
    first.converge(&domain(true));
    cloud.calls();
    second.apply(&domain(false)).exits(1).says("already exists").says("import it");
    assert!(cloud.mutations().is_empty() && second.instances().is_empty());
    first.converge(&domain(false));
    assert_eq!(
        cloud.mutations()[0].request,
        json!({ "name": "a b?.example", "renew": false, "name_servers": ["ns"] })
    );
    first.run("destroy -auto-approve").exits(0).says("stays on the server");
}

#[test]
fn work_that_is_only_accepted_is_followed_to_its_failure_or_its_timeout() {
    for (fault, message) in
        [("failed-operation", "an injected failure"), ("endless-operation", "timed out after 1s")]
    {
        let cloud = example(&["--fault", &format!("{fault}=PutDomainCreate")]);
        let folder = cloud.terraform();
        folder
            .apply(&resource("domain", r#"name = "example.com"; timeouts = { create = "1s" }"#))
            .exits(1)
            .says(message);
        assert_eq!(folder.id("example_hosting_domain.it"), "example.com");
    }
}

#[test]
fn a_throttled_post_is_repeated_and_one_of_unknown_outcome_is_not() {
    let cloud = example(&["--fault", "throttled=CreateProject", "--fault", "lost-reply=CreateKey"]);
    cloud.terraform().converge(&project());
    assert_eq!(
        cloud.mutations().iter().map(|call| &call.status).collect::<Vec<_>>(),
        ["ResourceExhausted", "Ok"]
    );
    cloud
        .terraform()
        .apply(&resource("key", r#"name = "k"; public_key = "ssh""#))
        .exits(1)
        .says("may have made the object");
    assert_eq!(cloud.mutations().len(), 1);
}

#[test]
fn a_plural_data_source_reads_every_page_takes_filters_and_may_be_empty() {
    let cloud = example(&["--page-size", "2"]);
    let (owner, reader) = (cloud.terraform(), cloud.terraform());
    let names = |body: &str| {
        reader.converge(&resource("projects", body).replacen("resource", "data", 1));
        let projects =
            reader.state("data.example_hosting_projects.it")["projects"].as_array().unwrap().clone();
        let mut names: Vec<String> =
            projects.iter().map(|project| project["name"].as_str().unwrap().to_owned()).collect();
        names.sort();
        names.join(" ")
    };
    assert_eq!(names(""), "");
    owner.converge(&resource(
        "project",
        r#"count = 5; name = "p${count.index}"; tier = count.index < 3 ? "paid" : "free""#,
    ));
    assert_eq!(names(""), "p0 p1 p2 p3 p4");
    assert_eq!(names(r#"tier = "paid""#), "p0 p1 p2");
    assert_eq!(names(r#"match = { name = "p4", backups = true }"#), "p4");
    reader
        .plan(&resource("projects", r#"match = { nmae = "p4" }"#).replacen("resource", "data", 1))
        .exits(1)
        .says("no plain attribute `nmae`");
}

#[test]
fn each_way_to_authenticate_works_and_a_wrong_secret_is_refused_and_never_shown() {
    let cloud = example(&[]);
    for (identity, secret) in [
        ("EXAMPLE_UNUSED", "EXAMPLE_TOKEN"),
        ("EXAMPLE_UNUSED", "EXAMPLE_API_KEY"),
        ("EXAMPLE_USERNAME", "EXAMPLE_PASSWORD"),
        ("EXAMPLE_CLIENT_ID", "EXAMPLE_CLIENT_SECRET"),
    ] {
        let with = |value| {
            cloud
                .terraform()
                .with("EXAMPLE_TOKEN", "")
                .with(identity, "me")
                .with(secret, value)
                .with("TF_LOG_PROVIDER", "trace")
        };
        with("emulated").apply(&project()).exits(0).never_says("emulated");
        with("mistaken").apply(&project()).exits(1).says("401").never_says("mistaken");
    }
}

pub const LOOKUP: &str = "data \"example_hosting_project\" \"it\" { project_id = \"one\" }";

#[test]
fn a_custom_authority_is_trusted() {
    let cloud = example(&[]);
    let over_tls = || {
        cloud
            .terraform()
            .with("EXAMPLE_ENDPOINT", &cloud.setting("EXAMPLE_ENDPOINT").replace("http:", "https:"))
    };
    over_tls().with("SSL_CERT_FILE", cloud.setting("PROVGEN_EMULATOR_CERTIFICATE")).converge(&project());
    over_tls().apply(&project()).exits(1).says("certificate");
}

#[test]
fn a_sandbox_lets_no_call_leave_for_an_address_in_the_configuration() {
    let config = format!("provider \"example\" {{ endpoint = \"https://api.invalid\" }}\n{LOOKUP}");
    example(&[]).terraform().plan(&config).exits(1).says("is outside the sandbox");
}

#[test]
fn a_slash_in_a_parent_id_stays_in_that_part() {
    let cloud = example(&[]);
    let folder = cloud.terraform();
    folder.converge(&resource("server", r#"project_id = "org/50%"; name = "web"; image = "linux""#));
    assert!(folder.id("example_hosting_server.it").starts_with("org%2F50%25/"));
    assert!(cloud.calls().iter().all(|call| call.request["project_id"] == "org/50%"));
}

#[test]
fn a_put_that_lands_without_a_reply_is_in_the_state() {
    let cloud = example(&["--fault", "lost-reply=PutDomainCreate", "--fault", "unavailable=PutDomain:9"]);
    let folder = cloud.terraform();
    folder.apply(&resource("domain", r#"name = "example.com""#)).exits(1);
    assert_eq!(folder.id("example_hosting_domain.it"), "example.com");
}
