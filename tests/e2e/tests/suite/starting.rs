//! `gen init`, `gen discover` and corrections.

use provgen_e2e::{Scratch, fixture, root, run};

fn with_example_spec() -> Scratch {
    let project = Scratch::empty();
    project.copy_in(&root().join("specs/example/_spec"), "");
    project
}

#[test]
fn init_finds_the_resources_and_the_credentials_and_overwrites_nothing() {
    let project = with_example_spec();
    let init = || run(project.command("init acme --openapi hosting.yaml --json").current_dir(project.path()));
    let report = init().exits(0).json();
    let found: Vec<_> = report["found"].as_array().unwrap().iter().map(|draft| &draft["resource"]).collect();
    assert_eq!(found, ["acme_domain", "acme_key", "acme_project", "acme_server"]);
    assert!(project.read("specs/acme/cloud.yaml").contains("- bearer: { token: token }"));
    std::fs::remove_file(project.path().join("hosting.yaml")).unwrap();
    project.run("generate --cloud acme").exits(0).says("4 resources");
    assert!(
        project
            .read("generated/acme/schema.lock")
            .contains("resource acme_server import=<project_id>/<server_id>")
    );
    init().exits(1).says("already exists");
}

#[test]
fn a_parent_is_not_taken_for_its_child_and_an_id_comes_from_the_member_of_its_own_name() {
    let project = with_example_spec();
    let spec = project
        .read("hosting.yaml")
        .replace("{project_id}", "{name}")
        .replace("name: project_id", "name: name");
    project.write(
        "hosting.yaml",
        spec.replace("            image: { type: string }\n", "            server_id: { type: string }\n"),
    );
    run(project.command("init acme --openapi hosting.yaml").current_dir(project.path())).exits(0);
    project.run("generate --cloud acme").exits(0);
    let module = project.read("generated/acme/src/resources/acme_server.rs");
    assert!(
        module.contains(r#"argument: Some("project_name")"#)
            && module.contains(r#"in_object: Some("server_id")"#),
        "{module}"
    );
}

#[test]
fn init_takes_a_folder_of_protos() {
    let project = Scratch::empty();
    run(project.command("init shop --proto").arg(fixture("shop/protos")))
        .exits(0)
        .says("shop_shelf (shop.v1.ShelfService)");
    project.run("generate --cloud shop").exits(0).says("1 resources");
}

#[test]
fn init_leaves_nothing_behind_when_the_spec_is_bad() {
    let project = Scratch::empty();
    project.write("cut.json", "{\n\"openapi\": \"3.0.0\",\n\"paths\": {");
    run(project.command("init acme --openapi cut.json").current_dir(project.path()))
        .exits(1)
        .says("cut.json");
    assert_eq!(project.path().read_dir().unwrap().count(), 1);
}

#[test]
fn discover_drafts_only_what_has_no_definition_and_says_why_it_left_others_out() {
    let project = Scratch::of_products("yandex", &["vpc"]);
    let listed = project
        .run("discover --cloud yandex")
        .exits(0)
        .says("(yandex.cloud.compute.v1.PlacementGroupService)");
    listed
        .never_says("(yandex.cloud.vpc.v1.NetworkService)")
        .says("containerregistry.v1.ImageService: nothing creates one of these");
    let before = project.files("specs");
    project.run("discover --cloud yandex --write").exits(0);
    assert!(before.iter().all(|(path, bytes)| project.files("specs")[path] == *bytes));
    project.run("discover --cloud yandex").exits(0).says("offers no new resource");
    project.run("generate --cloud yandex").exits(0);
}

#[test]
fn corrections_add_remove_and_retype_and_a_misspelt_one_is_an_error_at_its_line() {
    let project = Scratch::of("example");
    let corrections = "\
- { reason: Undocumented., message: Project, field: owner, add: true }
- { reason: Never sent., message: Project, field: created_at, remove: true }
- { reason: It is text., message: Domain, field: renew, type: string }
- { reason: It is text., message: PutDomainRequest, field: renew, type: string }
- { reason: It is text., message: PutDomainCreateRequest, field: renew, type: string }
- { reason: It always fails., method: '/keys/{key_id}.DeleteKey', remove: true }
";
    let path = "specs/example/corrections.yaml";
    project.write(path, corrections);
    project.run("generate --cloud example").exits(1).says("key.yaml:1: nothing reads or lists one of these");
    project.edit(path, "- { reason: It always", "# ");
    project.run("generate --cloud example").exits(0);
    let lock = project.read("generated/example/schema.lock");
    assert!(
        lock.contains("owner: string output")
            && lock.contains("renew: string kept")
            && !lock.contains("created_at"),
        "{lock}"
    );
    project.edit(path, "field: created_at", "field: creatd_at");
    project.run("check").exits(1).says("corrections.yaml:2: ").says("did you mean `created_at`?");
}

#[test]
#[ignore = "compiles a provider"]
fn the_tutorial_works_as_written() {
    with_example_spec()
        .follow(&root().join("docs/tutorial.md"), &[])
        .exits(0)
        .says("Apply complete! Resources: 2 added");
}

mod shared {
    use super::*;

    #[test]
    #[ignore = "compiles a provider"]
    fn an_api_with_envelopes_needs_no_definition_to_say_so() {
        let project = Scratch::empty();
        let spec = root().join("../shared/specs/ionoscloud/ionoscloud.cloud.v6.yml");
        run(project.command("init enveloped --openapi").arg(spec)).exits(0);
        project.run("test --cloud enveloped").exits(0);
        let explained = project.run("explain --cloud enveloped datacenter name").exits(0);
        explained.says("create properties.name, update name, read properties.name");
    }

    #[test]
    #[ignore = "compiles many providers"]
    fn every_sample_spec_starts_a_cloud_and_every_provider_with_a_resource_compiles() {
        let (project, folder) = (Scratch::empty(), root().join("../shared/specs/openapi-samples"));
        let files = provgen_e2e::files_in(&folder);
        let is_entry_point = |bytes: &[u8]| {
            ["openapi", "swagger"].iter().any(|key| {
                [format!("\"{key}\":"), format!("\n{key}:")]
                    .iter()
                    .any(|mark| format!("\n{}", String::from_utf8_lossy(bytes)).contains(mark))
            })
        };
        let specs: Vec<_> = files
            .iter()
            .filter(|(path, bytes)| {
                path.extension().is_some_and(|ending| ending != "md") && is_entry_point(bytes)
            })
            .collect();
        let mut compiled = 0;
        for (position, (path, _)) in specs.iter().enumerate() {
            let report = run(project
                .command(&format!("init sample{position} --json --openapi"))
                .arg(folder.join(path)))
            .exits(0)
            .json();
            let has_resources = !report["found"].as_array().unwrap().is_empty();
            project
                .run(&format!(
                    "{} --cloud sample{position}",
                    if has_resources || position == 0 { "build" } else { "generate" }
                ))
                .exits(0);
            compiled += usize::from(has_resources);
        }
        println!("{} specs read, {compiled} providers compiled", specs.len());
        assert!(specs.len() > 60 && compiled > 5);
    }
}

#[test]
fn a_member_of_any_name_becomes_an_attribute() {
    let project = with_example_spec();
    let members = ["'+1'", "'-1'", "имя", "'@'", "userId", "user_id"]
        .map(|name| format!("{name}: {{ type: string }}\n        "));
    project.edit("hosting.yaml", "backups: {", &format!("{}backups: {{", members.concat()));
    run(project.command("init acme --openapi hosting.yaml").current_dir(project.path())).exits(0);
    project.run("generate --cloud acme").exits(0).says("4 resources");
    let explained = project.run("explain --cloud acme project --json").exits(0).json();
    let name_of = |field| {
        explained["attributes"].as_array().unwrap().iter().find(|it| it["create"] == field).unwrap()["path"]
            .clone()
    };
    assert_eq!(
        ["+1", "-1", "имя", "@", "userId", "user_id"].map(name_of),
        ["plus_1", "minus_1", "u0438u043cu044f", "unnamed", "user_id_2", "user_id"]
    );
}

#[test]
fn corrections_add_a_method_and_a_message_and_move_paths() {
    let project = Scratch::of("example");
    let corrections = "\
- { reason: Undocumented., method: GetQuota, add: true, http: 'GET /v1/projects/{project_id}/quota' }
- { reason: Undocumented., message: GetQuotaResponse, field: quota, add: true, type: block }
- { reason: Undocumented., message: GetQuotaResponse.quota, fields: [servers, keys], add: true, type: integer }
- { reason: Moved., path: /v1/projects, moved_to: /v2/projects }
";
    project.write("specs/example/hosting/corrections.yaml", corrections);
    project.write(
        "specs/example/hosting/project.yaml",
        "api: /projects/{project_id}\nfields: { quota: { read_with: GetQuota } }",
    );
    project.run("generate --cloud example").exits(0);
    assert!(project.read("generated/example/schema.lock").contains("quota.keys: number output"));
    assert!(
        project
            .read("generated/example/src/services.rs")
            .contains(r#"path: "/v2/projects/{project_id}/quota""#)
    );
    project.edit("specs/example/hosting/corrections.yaml", "GET /v1", "FETCH /v1");
    project.run("check").exits(1).says("hosting/corrections.yaml:1: a new method needs `http`");
}
