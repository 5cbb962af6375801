//! `gen schema`, and the schemas that a project's editors find.

use provgen_e2e::{Scratch, fixture, run};

const SCHEMAS: &str = "generated/.provgen/schemas";

fn init(project: &Scratch) {
    run(project.command("init shop --proto").arg(fixture("shop/protos"))).exits(0);
}

#[test]
fn schema_needs_no_project_and_takes_one_kind_or_the_reference() {
    let nowhere = Scratch::empty();
    assert_eq!(nowhere.run("schema definition").exits(0).json()["required"][0], "api");
    nowhere.run("schema --reference").exits(0).says("## Field settings");
    nowhere.run("schema resource").exits(2).says("cloud, definition, habits, corrections, coverage");
    nowhere.run("schema").exits(2);
    nowhere.run("schema cloud --reference").exits(2);
}

#[test]
fn each_draft_names_a_schema_that_is_there() {
    let project = Scratch::empty();
    init(&project);
    let names_its_schema = |path: &str, kind: &str| {
        let text = project.read(path);
        let named = text.lines().next().unwrap().strip_prefix("# yaml-language-server: $schema=").unwrap();
        let (folder, _) = path.rsplit_once('/').unwrap();
        let schema: serde_json::Value = project.read(&format!("{folder}/{named}")).parse().unwrap();
        assert_eq!(schema, project.run(&format!("schema {kind}")).json());
    };
    let definition = "specs/shop/shop/shelf.yaml";
    names_its_schema("specs/shop/cloud.yaml", "cloud");
    names_its_schema(definition, "definition");
    std::fs::remove_file(project.path().join(definition)).unwrap();
    project.run("discover --cloud shop --write").exits(0);
    names_its_schema(definition, "definition");
}

#[test]
fn init_overwrites_no_schema_and_generate_renews_them() {
    let (project, path) = (Scratch::empty(), format!("{SCHEMAS}/cloud.json"));
    project.write(&path, "{}");
    init(&project);
    assert_eq!((project.read(&path).as_str(), project.files(SCHEMAS).len()), ("{}", 5));
    project.run("generate --cloud shop").exits(0);
    assert!(project.read(&path).contains(r#""title": "Cloud""#));
}
