//! `gen init --crd`, for the kinds of any operator.

use std::fs;

use provgen_e2e::{Cloud, Kubernetes, Ran, Scratch, files_in, fixture, run};
use serde_json::json;

const WIDGETS: &str = "operator/_spec/widgets.yaml";

fn start(project: &Scratch, name: &str, crds: &str) -> Ran {
    project.write("crds.yaml", crds);
    run(project.command(&format!("init {name} --crd")).arg(project.path().join("crds.yaml")))
}

fn widgets() -> String {
    fs::read_to_string(fixture(WIDGETS)).unwrap()
}

#[test]
fn crds_are_found_among_other_documents_and_a_bad_one_is_named() {
    let other = "apiVersion: v1\nkind: Namespace\nmetadata: { name: shop }\n";
    let project = Scratch::empty();
    start(&project, "shop", &format!("\u{feff}---\n{other}---\n{}", widgets()).replace('\n', "\r\n"))
        .exits(0)
        .says("shop_widget (shop.example.com/Widget)");
    project.run("explain --cloud shop widget spec.colour").exits(0).says("the spec marks it immutable");
    for (crds, error) in [
        (other.to_owned(), "and no CRD"),
        (
            widgets().replace("plural: widgets", "plural: ../secrets"),
            "crds.yaml#/spec/names/plural: expected letters",
        ),
        (widgets().replace("served: true", "served: false"), "no version is served"),
        (widgets().replace("Namespaced", "namespaced"), "#/spec/scope: expected Namespaced or Cluster"),
        (widgets().replace("k8s.io/v1", "k8s.io/v1beta1"), "must be of apiextensions.k8s.io/v1"),
        (format!("{0}---\n{0}", widgets()), "is defined twice"),
    ] {
        let project = Scratch::empty();
        start(&project, "shop", &crds).exits(1).says(error);
        assert!(!project.path().join("specs").exists());
    }
}

#[test]
#[ignore = "compiles a provider, and starts a real server"]
fn an_operators_kind_works_on_a_real_server_with_no_edit() {
    let (project, server) = (Scratch::empty(), Kubernetes::start());
    start(&project, "widgets", &widgets()).exits(0);
    project.run("test --cloud widgets --in-process").exits(0);
    let cloud = Cloud::start_with(&mut project.command("emulate --cloud widgets"));
    let folder =
        cloud.terraform().with("WIDGETS_ENDPOINT", &server.url).with("WIDGETS_TOKEN", Kubernetes::TOKEN);
    let folder = folder.with("WIDGETS_CA_CERTS", &server.certificate());
    let widget = |spec: &str| {
        format!(
            "resource \"widgets_widget\" \"it\" {{\nnamespace = \"default\"\ngenerate_name = \"w-\"\nspec = {{ {spec} }}\n}}"
        )
    };
    let first = widget(
        r#"colour = "red", replicas = 0, surge = jsonencode("10%"), extra = jsonencode({ a = 1, b = [2] })"#,
    );
    folder.apply(&first).exits(1).says("404");
    server.install([fixture(WIDGETS)]);
    folder.converge(&first);
    let spec = || server.list("/apis/shop.example.com/v1/widgets")[0]["spec"].clone();
    assert_eq!(
        spec(),
        json!({ "colour": "red", "replicas": 0, "surge": "10%", "extra": { "a": 1, "b": [2] }, "tier": "small" })
    );
    folder
        .converge(&widget(r#"colour = "red", surge = 2, extra = jsonencode({ b = [3] })"#))
        .says("1 changed");
    assert_eq!(spec(), json!({ "colour": "red", "surge": 2, "extra": { "b": [3] }, "tier": "small" }));
    folder.converge(&widget(r#"colour = "blue""#)).says("1 destroyed");
}

mod shared {
    use super::*;

    #[test]
    #[ignore = "compiles a provider"]
    fn all_of_ranchers_crds_in_one_file_give_resources_that_keep_the_laws() {
        let files = files_in(&provgen_e2e::shared("specs/rancher2"));
        let crds = files.iter().filter(|(path, _)| path.extension().is_some_and(|ending| ending == "yaml"));
        let crds: Vec<&str> = crds.map(|(_, bytes)| str::from_utf8(bytes).unwrap()).collect();
        let project = Scratch::empty();
        start(&project, "cattle", &crds.join("\n---\n")).exits(0).never_says("Left out");
        project.run("test --cloud cattle --in-process").exits(0).says("31 passed");
    }
}
