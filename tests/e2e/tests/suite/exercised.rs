//! What `gen test` reports: the share of fields that it exercised, and each failure.

use provgen_e2e::{Scratch, generator, root, run};
use serde_json::{Value, json};

fn check_share(cloud: &str) {
    let results =
        run(generator(root()).args(["--json", "test", "--in-process", "--cloud", cloud])).exits(0).json();
    let count = |name: &str| results["fields"][name].as_u64().expect("a count");
    let tests = results["tests"].as_array().expect("a list of tests");
    let gaps = tests.iter().filter(|test| test["unexercised"] != json!({}));
    let gaps: Vec<String> = gaps.map(|test| format!("{}: {}", test["name"], test["unexercised"])).collect();
    assert!(count("settable") > 0);
    assert!(count("exercised") * 100 >= count("settable") * 95, "{}\n{}", results["fields"], gaps.join("\n"));
}

#[test]
fn most_fields_of_example_are_exercised() {
    check_share("example");
}

#[test]
#[ignore = "repeats the cloud's in-process tests"]
fn most_fields_of_yandex_are_exercised() {
    check_share("yandex");
}

mod shared {
    #[test]
    #[ignore = "repeats the cloud's in-process tests"]
    fn most_fields_of_ionoscloud_are_exercised() {
        super::check_share("ionoscloud");
    }

    #[test]
    #[ignore = "repeats the cloud's in-process tests"]
    fn most_fields_of_rancher2_are_exercised() {
        super::check_share("rancher2");
    }

    #[test]
    #[ignore = "repeats the cloud's in-process tests"]
    fn most_fields_of_scaleway_are_exercised() {
        super::check_share("scaleway");
    }
}

const LOSES_LABELS: &str = "use provgen_runtime::hooks::*;

pub fn encode(state: &mut Value) {
    super::attr::LABELS.set(state, Value::Null);
}
";

#[test]
#[ignore = "compiles a provider"]
fn a_failure_is_shrunk_and_reported_in_every_form_beside_the_fields_left_out() {
    let project = Scratch::of("example");
    project.write("overrides/example/hosting/server.rs", LOSES_LABELS);
    project.write(
        "specs/example/hosting/domain.yaml",
        project.read("specs/example/hosting/domain.yaml").lines().next().expect("its API").to_owned()
            + "\nfields:\n  renew: { sample: [] }\n",
    );
    let test = "test --cloud example --in-process hosting_domain hosting_server";

    run(project.command(test).arg("--junit").arg(project.path().join("results.xml")))
        .exits(1)
        .says("example_hosting_server breaks law 1 (Converges) at labels")
        .says("Not exercised: example_hosting_domain.renew: it has no sample");
    let xml = project.read("results.xml");
    assert!(xml.contains(r#"<testsuite name="example" tests="2" failures="1" errors="0">"#), "{xml}");
    assert!(xml.contains("resource &quot;example_hosting_server&quot; &quot;example&quot; {"), "{xml}");

    let results = project.run(&format!("--json {test}")).exits(1).json();
    let [domain, server] = [0, 1].map(|position| &results["tests"][position]);
    assert_eq!(domain["unexercised"], json!({ "renew": "it has no sample" }));
    assert_eq!(server["unexercised"].as_object().expect("a map").keys().collect::<Vec<_>>(), ["labels"]);
    let failure = &server["failures"][0];
    assert_eq!((&failure["law"], &failure["field"]), (&Value::from(1), &Value::from("labels")));
    let hcl = failure["configurations"][0].as_str().expect("a configuration");
    assert!(hcl.contains("resource \"example_hosting_project\""), "its prerequisite is missing: {hcl}");
    assert!(hcl.contains("labels") && !hcl.contains("disk_size"), "it is not the smallest: {hcl}");
}
