//! Schemas and servers that other generators stumble on, in a provider that has no hook.

use provgen_e2e::{Cloud, Folder};
use serde_json::{Value, json};

const ADDRESS: &str = "awkward_site_page.it";

fn start() -> Cloud {
    Cloud::start_with(&mut crate::HARD_CASES.command("emulate --cloud awkward"))
}

fn page(body: &str) -> String {
    crate::resource("site_page", &format!("name = \"home\"; {body}")).replace("yandex_", "awkward_")
}

fn on_server(cloud: &Cloud, folder: &Folder) -> Value {
    cloud.objects()["/pages/{page_id}"][folder.id(ADDRESS)].take()
}

#[test]
#[ignore = "compiles a provider"]
fn a_schema_that_holds_itself_is_expanded_once_and_is_then_json() {
    let cloud = start();
    let folder = cloud.terraform();
    let menu = |leaf: &str| {
        let inner = format!(r#"jsonencode({{ title = "b", entries = [{{ title = "{leaf}" }}] }})"#);
        page(&format!("menu {{; title = \"a\"; entries = [{inner}]; }}"))
    };
    for leaf in ["c", "d"] {
        folder.converge(&menu(leaf)).says("0 destroyed");
        let expected = json!({ "title": "a", "entries": [{ "title": "b", "entries": [{ "title": leaf }] }] });
        assert_eq!(on_server(&cloud, &folder)["menu"], expected);
    }
}

#[test]
#[ignore = "compiles a provider"]
fn each_variant_is_a_member_of_which_exactly_one_is_set_and_all_of_merges_in_maps_too() {
    let cloud = start();
    let folder = cloud.terraform();
    let maps = r#"mirrors = { eu = { git = { url = "g" } }, us = { text = "t" } }; editors = { ann = { email = "e", role = "r", level = 2 } }"#;
    folder.converge(&page(&format!("source {{; bucket {{; key = \"k\"; }}; }}; {maps}")));
    let stored = on_server(&cloud, &folder);
    assert_eq!(stored["source"], json!({ "bucket": { "key": "k" } }));
    assert_eq!(stored["mirrors"], json!({ "eu": { "git": { "url": "g" } }, "us": { "text": "t" } }));
    assert_eq!(stored["editors"], json!({ "ann": { "email": "e", "role": "r", "level": 2 } }));
    folder.converge(&page(&format!("source {{; port = 80; }}; {maps}"))).says("0 destroyed");
    assert_eq!(on_server(&cloud, &folder)["source"], json!({ "port": 80 }));

    cloud.calls();
    for (body, message) in [
        (r#"source {; text = "t"; port = 80; }"#, "cannot be set too"),
        ("source {}", "is required"),
        (r#"mirrors = { eu = { text = "t", port = 80 } }"#, "cannot be set too"),
    ] {
        cloud.terraform().plan(&page(body)).exits(1).says(message);
    }
    assert!(cloud.calls().is_empty());
}

#[test]
fn a_definition_of_one_line_creates_reads_updates_and_deletes() {
    let definition = std::fs::read_to_string(provgen_e2e::root().join("specs/example/hosting/project.yaml"));
    assert_eq!(definition.unwrap().lines().count(), 1);
    let cloud = crate::rest::example(&[]);
    let folder = cloud.terraform();
    for name in ["shop", "store"] {
        folder.converge(&crate::rest::resource("project", &format!("name = \"{name}\"")));
        let id = folder.id("example_hosting_project.it");
        assert_eq!(cloud.objects()["/projects/{project_id}"][id]["name"], name);
    }
    folder.run("destroy -auto-approve").exits(0);
    assert_eq!(cloud.objects(), json!({}));
    let mut called: Vec<String> = cloud.calls().into_iter().map(|call| call.name).collect();
    called.dedup();
    assert_eq!(called, ["CreateProject", "GetProject", "UpdateProject", "GetProject", "DeleteProject"]);
}

#[test]
#[ignore = "compiles a provider"]
fn a_value_that_changes_at_every_read_is_unknown_in_an_update_and_never_a_diff() {
    let cloud = start();
    let folder = cloud.terraform();
    folder.converge(&page(""));
    let first = folder.state(ADDRESS)["signed_url"].take();
    assert_ne!(on_server(&cloud, &folder)["signed_url"], first);
    cloud.calls();
    folder.converge(&page(r#"title = "new""#)).says("-> (known after apply)").says("1 changed");
    assert_ne!(folder.state(ADDRESS)["signed_url"], first);
    assert_eq!(cloud.mutations()[0].request, json!({ "page_id": folder.id(ADDRESS), "title": "new" }));
}

#[test]
#[ignore = "compiles a provider"]
fn a_block_that_only_the_server_set_stays_out_of_the_state_and_on_the_server() {
    let cloud = start();
    let folder = cloud.terraform();
    for body in ["", r#"title = "new""#] {
        folder.converge(&page(body));
        assert_eq!(folder.state(ADDRESS)["cache"], json!([]));
        assert_eq!(on_server(&cloud, &folder)["cache"], json!({ "seconds": 60 }));
    }
}

#[test]
#[ignore = "compiles a provider"]
fn ids_that_the_server_adds_to_items_are_computed_and_follow_their_keys() {
    let cloud = start();
    let folder = cloud.terraform();
    let by_path = |items: &Value| -> Value {
        let pair = |item: &Value| (item["path"].as_str().unwrap().to_owned(), item["id"].clone());
        items.as_array().unwrap().iter().map(pair).collect::<serde_json::Map<_, _>>().into()
    };
    for paths in [&["/a", "/b"][..], &["/new", "/a", "/b"], &["/b", "/new"]] {
        let blocks: String =
            paths.iter().map(|path| format!("redirect {{; path = \"{path}\"; }}; ")).collect();
        folder.converge(&page(&blocks)).says("0 destroyed");
        let ids = by_path(&folder.state(ADDRESS)["redirect"]);
        assert!(paths.iter().all(|path| ids[path].is_string()), "{ids}");
        assert_eq!(ids, by_path(&on_server(&cloud, &folder)["redirects"]));
    }
}

#[test]
fn an_endpoint_or_a_token_from_the_same_run_is_waited_for_with_no_call_and_no_fallback() {
    let (of_environment, meant) = (crate::rest::example(&[]), crate::rest::example(&[]));
    let late = |argument: &str, value: &str| {
        format!(
            "resource \"terraform_data\" \"it\" {{ input = \"{value}\" }}\n\
             provider \"example\" {{ {argument} = terraform_data.it.output }}\n{}\n\
             data \"example_hosting_projects\" \"all\" {{ depends_on = [example_hosting_project.it] }}",
            crate::rest::project()
        )
    };
    for (folder, config) in [
        (of_environment.terraform(), late("endpoint", meant.setting("EXAMPLE_ENDPOINT"))),
        (meant.terraform().with("EXAMPLE_TOKEN", "wrong"), late("token", meant.setting("EXAMPLE_TOKEN"))),
    ] {
        meant.calls();
        folder.plan(&config).exits(2).says("2 to add");
        assert!(meant.calls().is_empty());
        folder.converge(&config);
        assert!(
            meant.objects()["/projects/{project_id}"][folder.id("example_hosting_project.it")].is_object()
        );
        assert!(meant.calls().iter().all(|call| call.status == "Ok") && of_environment.calls().is_empty());
    }
}
