//! State that one release of a provider wrote, under the next.

use std::path::PathBuf;
use std::sync::LazyLock;

use provgen_e2e::{Cloud, Folder, Scratch, fixture, run};
use serde_json::{Value, json};

use super::{SPEC, with_new_fields};

const CRATE: &str = "depot_store_crate.it";
const OLD_CRATE: &str = r#"label = "a"; note = "n"; size = 512; port = "80"; handlers = "x,y"; lid {; hinge = "left"; }; slot {; name = "top"; depth = 3; }"#;
const SAME_CRATE: &str = r#"label = "a"; remark = "n"; size = 0.5; port = 80; handlers = ["x", "y"]; lid {; hinge = "left"; }; slot {; name = "top"; depth = 3; }"#;

/// The project at its second release, and the folder of the first one's provider.
static BUILT: LazyLock<(Scratch, PathBuf)> = LazyLock::new(|| {
    let project = Scratch::lasting("releases/first");
    project.run("build --cloud depot").exits(0);
    let first = project.path().join("first");
    std::fs::rename(project.path().join("generated/depot/bin"), &first).unwrap();
    project.write(SPEC, with_new_fields(&project.read(SPEC)));
    project.copy_in(&fixture("releases/second"), "");
    project.run("build --cloud depot").exits(0).never_says("no upgrade converts it");
    (project, first)
});

fn start() -> Cloud {
    Cloud::start_with(&mut BUILT.0.command("emulate --cloud depot"))
}

fn resource(kind: &str, body: &str) -> String {
    crate::resource(&format!("store_{kind}"), body).replace("yandex_", "depot_")
}

/// A folder whose state the first release wrote.
fn applied_by_first<'a>(cloud: &'a Cloud, program: &'a str, config: &str) -> Folder<'a> {
    let folder = Folder::new(cloud, program);
    run(&mut folder.write(config).command_with("depot", &BUILT.1, "apply -auto-approve")).exits(0);
    folder
}

fn on_server(cloud: &Cloud, kind: &str, id: &str) -> Value {
    cloud.objects()[format!("/{kind}s/{{{kind}_id}}")][id].take()
}

/// Changes the object as someone would outside Terraform.
fn edit(cloud: &Cloud, verb: &str, kind: &str, id: &str, change: impl Fn(&mut Value)) {
    let mut object = on_server(cloud, kind, id);
    change(&mut object);
    object.as_object_mut().unwrap().remove("id");
    let mut curl = cloud.command("curl");
    curl.args([
        "--fail-with-body",
        "--noproxy",
        "*",
        "-X",
        verb,
        "-H",
        "content-type: application/json",
        "-d",
    ]);
    run(curl.arg(object.to_string()).arg(format!("{}/{kind}s/{id}", cloud.setting("DEPOT_ENDPOINT"))))
        .exits(0);
    cloud.calls();
}

#[test]
#[ignore = "compiles a provider"]
fn declared_upgrades_and_a_hook_convert_a_state_and_what_was_configured_is_remembered() {
    for program in ["terraform", "tofu"] {
        let cloud = start();
        let folder = applied_by_first(&cloud, program, &resource("crate", OLD_CRATE));
        cloud.calls();
        // With no refresh, only the upgrade can have made the state fit.
        folder.write(&resource("crate", SAME_CRATE)).run("apply -auto-approve -refresh=false").exits(0);
        assert!(cloud.calls().is_empty());
        folder.plan(&resource("crate", SAME_CRATE)).exits(0);
        assert_eq!(folder.instances()[0].1["schema_version"], 1002);

        folder.converge(&resource("crate", &SAME_CRATE.replace(r#"remark = "n"; "#, "")));
        let stored = on_server(&cloud, "crate", &folder.id(CRATE));
        assert_eq!((stored["note"].as_str().unwrap_or_default(), &stored["size"]), ("", &json!(536_870_912)));
        run(&mut folder.write(&resource("crate", OLD_CRATE)).command_with("depot", &BUILT.1, "plan"))
            .exits(1)
            .says("newer provider version");
    }
}

#[test]
#[ignore = "compiles a provider"]
fn new_and_omitted_fields_change_no_plan_and_survive_an_update_of_the_whole_object() {
    ["terraform", "tofu"].into_iter().for_each(check_new_and_omitted_fields);
}

fn check_new_and_omitted_fields(program: &str) {
    let cloud = start();
    let folder = applied_by_first(&cloud, program, &resource("crate", OLD_CRATE));
    let id = folder.id(CRATE);
    edit(&cloud, "PUT", "crate", &id, |object| {
        for (field, value) in [("description", "d"), ("audit", "a"), ("rack", "r"), ("access_token", "t")] {
            object[field] = value.into();
        }
        (object["seal"], object["slots"][0]["serial"]) = (json!({ "maker": "m" }), "s".into());
    });
    folder.plan(&resource("crate", SAME_CRATE)).exits(0);

    let changed = SAME_CRATE.replace("port = 80", r#"port = 81; slot {; name = "first"; }"#);
    folder.write(&resource("crate", &changed)).run("apply -auto-approve -refresh=false").exits(0);
    let stored = on_server(&cloud, "crate", &id);
    let kept = ["description", "audit", "rack", "access_token"].map(|field| stored[field].as_str());
    assert_eq!((kept, &stored["port"]), (["d", "a", "r", "t"].map(Some), &json!(81)));
    assert_eq!(stored["seal"], json!({ "maker": "m" }));
    assert_eq!(stored["slots"], json!([{ "name": "first" }, { "name": "top", "depth": 3, "serial": "s" }]));
    folder.plan(&resource("crate", &changed)).exits(0);

    // Once it has been configured, a new member is cleared like any other.
    folder.converge(&resource("crate", &format!(r#"{changed}; seal {{; maker = "ours"; }}"#)));
    folder.converge(&resource("crate", &changed));
    assert_eq!(on_server(&cloud, "crate", &id)["seal"]["maker"].as_str().unwrap_or_default(), "");
}

#[test]
#[ignore = "compiles a provider"]
fn an_omitted_member_survives_a_patch_of_its_list() {
    let cloud = start();
    let folder = cloud.terraform();
    let bin = |depth| resource("bin", &format!(r#"slot {{; name = "top"; depth = {depth}; }}"#));
    folder.converge(&bin(1));
    let id = folder.id("depot_store_bin.it");
    edit(&cloud, "PATCH", "bin", &id, |object| object["slots"][0]["serial"] = "s".into());
    folder.converge(&bin(2));
    assert_eq!(on_server(&cloud, "bin", &id)["slots"], json!([{ "name": "top", "depth": 2, "serial": "s" }]));
}

#[test]
#[ignore = "compiles a provider"]
fn a_former_name_of_an_attribute_or_a_block_warns_and_works_as_the_new_one_does() {
    let cloud = start();
    let folder = cloud.terraform();
    folder.converge(&resource("crate", SAME_CRATE)).says("label is deprecated").says("It is now `cover`");
    let state = folder.state(CRATE);
    assert_eq!(
        (&state["title"], &state["label"], &state["slot"][0]["height"]),
        (&json!("a"), &json!("a"), &json!(3))
    );
    let changed = SAME_CRATE.replace(r#"label = "a""#, r#"label = "b""#);
    folder.converge(&resource("crate", &changed)).says("0 destroyed");
    assert_eq!(on_server(&cloud, "crate", &folder.id(CRATE))["label"], "b");
    folder.plan(&resource("crate", &changed.replace("left", "right"))).exits(2).says("must be replaced");

    cloud.calls();
    let respelt = changed.replace("label", "title").replace("depth", "height");
    folder.plan(&resource("crate", &respelt)).exits(0);
    let respelt = respelt.replace("lid", "cover");
    folder.converge(&resource("crate", &respelt)).never_says("deprecated");
    assert!(cloud.mutations().is_empty());
    folder.plan(&resource("crate", r#"title = "a"; label = "b""#)).exits(1).says("Set only `title`");
    folder.plan(&resource("crate", "")).exits(1).says("a value is required");
    folder
        .plan(&resource("crate", &format!(r#"{respelt}; barcode = "1""#)))
        .says("barcode is deprecated")
        .says("Use `label` instead.");
}

#[test]
#[ignore = "compiles a provider"]
fn a_renamed_resource_warns_and_moves_with_no_change_on_the_server() {
    for program in ["terraform", "tofu"] {
        let cloud = start();
        let named = r#"name = "spare""#;
        let folder = applied_by_first(&cloud, program, &resource("bin_beta", named));
        let id = folder.id("depot_store_bin_beta.it");
        cloud.calls();
        let lookup = "data \"depot_store_bin_beta\" \"it\" { bin_id = depot_store_bin_beta.it.id }\n";
        folder.converge(&(resource("bin_beta", named) + lookup)).says("It is now `depot_store_bin`");
        assert_eq!(folder.state("data.depot_store_bin_beta.it")["name"], "spare");

        let moved = |from: &str, to: &str, body: &str| {
            format!(
                "moved {{\n  from = depot_store_{from}.it\n  to = depot_store_{to}.it\n}}\n{}",
                resource(to, body)
            )
        };
        folder
            .converge(&moved("bin_beta", "bin", named))
            .says("0 added, 0 changed, 0 destroyed")
            .never_says("deprecated");
        folder
            .plan(&moved("bin", "crate", r#"title = "a""#))
            .exits(1)
            .says("cannot be moved to a depot_store_crate");
        folder
            .converge(&moved("bin", "tub", named))
            .says("0 added, 0 changed, 0 destroyed")
            .says("Use a crate.");
        assert_eq!(folder.id("depot_store_tub.it"), id);
        assert!(cloud.mutations().is_empty());
    }
    let guide = BUILT.0.read("generated/depot/docs/guides/upgrading.md");
    for expected in
        ["from = depot_store_bin_beta.example", "`title` was named `label`", "`size` went from MiB to GiB"]
    {
        assert!(guide.contains(expected), "{guide}");
    }
}
