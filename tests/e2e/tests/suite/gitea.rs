//! A provider from a real server's own spec, used on that server.

use std::fs;

use provgen_e2e::{Cloud, Gitea, Ran, Scratch, root, run};
use serde_json::json;

use crate::import;

#[test]
#[ignore = "compiles a provider, and runs a real server"]
fn five_resources_are_created_changed_imported_and_destroyed_on_a_real_gitea() {
    let (server, project, example) = (Gitea::start(), Scratch::empty(), root().join("examples/gitea"));
    project.copy_in(&example, "");
    assert!(
        project
            .files("definitions")
            .values()
            .all(|yaml| yaml.iter().filter(|byte| **byte == b'\n').count() <= 15)
    );
    project.follow(&example.join("README.md"), &[("GITEA_ENDPOINT", &server.endpoint)]).exits(0);
    project.run("test --cloud gitea").exits(0);

    // The emulator only lends its settings for the CLI; the provider is pointed at the real server.
    let settings = Cloud::start_with(&mut project.command("emulate --cloud gitea"));
    let folder = || {
        settings
            .terraform()
            .with("GITEA_ENDPOINT", &server.endpoint)
            .with("GITEA_USERNAME", Gitea::USERNAME)
            .with("GITEA_PASSWORD", Gitea::PASSWORD)
    };
    let get = |path: &str| server.call("GET", path, "").exits(0).json();
    let (owner, config) = (folder(), fs::read_to_string(example.join("main.tf")).unwrap());
    owner.converge(&config).says("5 added");
    let repository = get("repos/acme/site");
    assert_eq!([&repository["private"], &repository["has_wiki"]], [true, false]);

    let config = config.replace(r#""web""#, r#""docs""#);
    owner.converge(&config).says("0 added, 5 changed, 0 destroyed");
    assert_eq!(get("orgs/acme")["description"], "All about docs");
    let hook = get("repos/acme/site/hooks")[0].clone();
    assert_eq!((&hook["branch_filter"], hook["events"].as_array().unwrap().len()), (&json!("docs-*"), 3));

    let team = format!("teams/{}", owner.id("gitea_team.writers"));
    let label = format!("repos/acme/site/labels/{}", owner.state("gitea_repo_label.topic")["label_id"]);
    for (path, change) in [
        ("orgs/acme", r#"{"description": "theirs"}"#),
        ("repos/acme/site", r#"{"private": false}"#),
        (&team, r#"{"name": "theirs"}"#),
        (&label, r#"{"color": "ffffff"}"#),
        (&format!("repos/acme/site/hooks/{}", hook["id"]), r#"{"branch_filter": "theirs"}"#),
    ] {
        server.call("PATCH", path, change).exits(0);
    }
    owner.converge(&config).says("0 added, 5 changed, 0 destroyed");
    assert_eq!(get(&label)["color"], "00aabb");

    // A new name is a new id, and the same repository.
    let config = config.replace(r#"= "site""#, r#"= "manual""#);
    owner.converge(&config);
    assert_eq!(get("repos/acme/manual")["id"], repository["id"]);

    let imports = owner.instances().into_iter().map(|(address, _)| import(&address, &owner.id(&address)));
    folder()
        .converge(&(config.clone() + &imports.collect::<String>()))
        .says("5 imported, 0 added")
        .says("0 destroyed");
    owner.plan(&config).exits(0);

    // The server gives two labels to a page.
    for name in ["a", "b", "c", "d"] {
        server
            .call("POST", "repos/acme/manual/labels", &json!({ "name": name, "color": "000000" }).to_string())
            .exits(0);
    }
    let reader = folder();
    reader.converge(
        "data \"gitea_repo_label\" \"it\" {\nowner = \"acme\"\nrepo = \"manual\"\nname = \"docs\"\n}\n",
    );
    assert_eq!(reader.id("data.gitea_repo_label.it"), owner.id("gitea_repo_label.topic"));

    owner.run("destroy -auto-approve").exits(0).says("5 destroyed");
    assert_eq!(get("orgs"), json!([]));
    assert!(settings.calls().is_empty());
}

#[test]
#[ignore = "compiles a provider, and runs a real server"]
fn a_live_test_asks_first_and_removes_only_what_it_made() {
    let (server, project, example) = (Gitea::start(), Scratch::empty(), root().join("examples/gitea"));
    project.write("swagger.json", server.call("GET", "../../swagger.v1.json", "").exits(0).stdout);
    run(project.command("init gitea --openapi swagger.json").current_dir(project.path())).exits(0);
    // Without the other drafts, it compiles sooner.
    let drafts = project
        .files("specs/gitea")
        .into_keys()
        .filter(|path| path.iter().count() == 2 && !path.starts_with("_spec"));
    drafts.for_each(|draft| fs::remove_file(project.path().join("specs/gitea").join(draft)).unwrap());
    project.copy_in(&example.join("definitions"), "specs/gitea");
    server.call("POST", "orgs", r#"{"username": "test-of-mine"}"#).exits(0);
    let live = |answer: &str, resources: &str| {
        project.write("answer", answer);
        let mut command = project.command(&format!("test --cloud gitea --live {resources}"));
        command
            .env("GITEA_ENDPOINT", &server.endpoint)
            .env("GITEA_USERNAME", Gitea::USERNAME)
            .env("GITEA_PASSWORD", Gitea::PASSWORD);
        Ran::from(command.stdin(fs::File::open(project.path().join("answer")).unwrap()).output().unwrap())
    };
    // Ids count up, so the next one tells how many organisations have ever been made.
    let next_id = |name: &str| {
        server.call("POST", "orgs", &format!(r#"{{"username": "{name}"}}"#)).exits(0).json()["id"]
            .as_i64()
            .unwrap()
    };
    let before = next_id("first");
    live("no\n", "org").exits(1).says("billable").says("nothing was made");
    assert_eq!(next_id("second"), before + 1);

    let passed =
        live("yes\n", "org repo team repo_label repo_hook").exits(0).says("Their names begin with test");
    assert_eq!(passed.stdout.matches(": ok").count(), 5, "{}", passed.stdout);
    project.edit("specs/gitea/repo/label.yaml", "00aabb", "no-colour");
    live("yes\n", "repo_label").exits(1).says("gitea_repo_label: FAILED");
    assert!(next_id("third") > before + 6);
    let names: Vec<_> = ["1", "2", "3"]
        .iter()
        .flat_map(|page| {
            server.call("GET", &format!("orgs?page={page}"), "").exits(0).json().as_array().unwrap().clone()
        })
        .map(|org| org["username"].clone())
        .collect();
    assert_eq!(names, ["first", "second", "test-of-mine", "third"]);
}
