//! For each cloud, a program of related resources through its whole life, and the package's schema.

use std::fs;

use provgen_e2e::{Cloud, Stack, fixture, root};

/// Each program has this text, in a property that changes in place.
const NOTE: &str = "For the";

struct Life<'a> {
    cloud: &'a str,
    program: String,
    /// The resource that has the note.
    noted: &'a str,
    /// A resource, a text in the program, and another text that replaces the resource.
    replaced: [&'a str; 3],
}

fn program(cloud: &str) -> String {
    fs::read_to_string(fixture(&format!("pulumi/{cloud}.yaml"))).unwrap()
}

fn live(Life { cloud, program, noted, replaced: [replaced, old, new] }: Life) {
    let package = cloud.trim_end_matches("-beta");
    let plugin = root().join(format!("generated/{cloud}/bin/pulumi-resource-{package}"));
    let cloud = Cloud::of(cloud, &[]);
    let stack = Stack::new(&cloud);

    // Pulumi binds a schema before it prints it, and complains of any flaw.
    let schema = stack.run(&format!("package get-schema {}", plugin.display())).exits(0);
    assert_eq!(schema.stderr, "");
    assert!(!schema.json()["functions"].as_object().unwrap().is_empty());

    stack.write(&program).run("preview").exits(0).says("to create");
    assert!(cloud.mutations().is_empty());
    // By now the emulator has any public object that the program looks up.
    let at_start = cloud.objects();
    stack.converge(&program);
    let ids = || [noted, replaced].map(|name| stack.id(name));
    let first = ids();

    let program = program.replace(NOTE, "Still for the");
    stack.converge(&program).says("1 updated").never_says("replace");
    assert_eq!(ids(), first);
    assert!(cloud.objects().to_string().contains("Still for the"));

    let program = program.replace(old, new);
    stack.converge(&program).says("1 replaced");
    assert!(ids()[0] == first[0] && ids()[1] != first[1]);

    stack.drift_to(&program.replace("Still for the", "Drifted from the"));
    stack.run("refresh --yes --skip-preview").exits(0).says("1 updated");
    assert!(stack.resource(noted)["outputs"].to_string().contains("Drifted from the"));
    stack.converge(&program).says("1 updated");
    assert!(!cloud.objects().to_string().contains("Drifted from the"));

    cloud.calls();
    let (other, kind) = (Stack::new(&cloud), stack.resource(noted)["type"].as_str().unwrap().to_owned());
    other.run(&format!("import --yes --skip-preview --out code.yaml {kind} it {}", first[0])).exits(0);
    let written = fs::read_to_string(other.path().join("code.yaml")).unwrap();
    assert!(written.contains("Still for the"), "{written}");
    other.write(&written).run("preview --expect-no-changes --diff").exits(0);
    assert!(cloud.mutations().is_empty());

    stack.run("destroy --yes --skip-preview").exits(0);
    assert_eq!(cloud.objects(), at_start);
}

#[test]
#[ignore = "needs Pulumi"]
fn example() {
    let replaced = ["server", "debian", "alpine"];
    live(Life { cloud: "example", program: program("example"), noted: "project", replaced });
}

#[test]
#[ignore = "needs Pulumi"]
fn yandex() {
    let program = fs::read_to_string(root().join("examples/yandex/vm_pulumi/Pulumi.yaml")).unwrap();
    live(Life { cloud: "yandex", program, noted: "network", replaced: ["vm", "www", "shop"] });
}

/// Their specs come from `../shared`.
mod shared {
    use super::{Life, live, program};

    #[test]
    #[ignore = "needs Pulumi"]
    fn google() {
        let replaced = ["subscription", "name: billing", "name: invoicing"];
        live(Life { cloud: "google-beta", program: program("google"), noted: "images", replaced });
    }

    #[test]
    #[ignore = "needs Pulumi"]
    fn ionoscloud() {
        let replaced = ["addresses", "size: 1", "size: 2"];
        live(Life { cloud: "ionoscloud", program: program("ionoscloud"), noted: "datacenter", replaced });
    }

    #[test]
    #[ignore = "needs Pulumi"]
    fn rancher2() {
        let replaced = ["binding", "readers", "writers"];
        live(Life { cloud: "rancher2", program: program("rancher2"), noted: "role", replaced });
    }

    #[test]
    #[ignore = "needs Pulumi"]
    fn scaleway() {
        let replaced = ["network", "10.1.0.0/24", "10.2.0.0/24"];
        live(Life { cloud: "scaleway", program: program("scaleway"), noted: "vpc", replaced });
    }
}
