//! A provider from a real server's own spec, used on that server.

use std::fs;

use provgen_e2e::{Cloud, Gitea, Scratch, root};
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
