//! Releases that once broke this cloud's users.

use std::fs;

use provgen_e2e::{Cloud, Scratch, run};

#[test]
fn a_release_without_the_servers_ipv6_address_is_stopped() {
    let project = Scratch::of("scaleway");
    project.run("generate --cloud scaleway").exits(0);
    project.run("diff --cloud scaleway").exits(0);
    let removal =
        "- { reason: A new spec lacks it., message: instance.Server.Ip, field: address, remove: true }\n";
    let path = "specs/scaleway/instance/corrections.yaml";
    project.write(path, project.read(path) + removal);
    project
        .run("diff --cloud scaleway")
        .exits(1)
        .says("scaleway_instance_server.public_ips.address: is removed");
}

#[test]
#[ignore = "compiles a provider"]
fn a_resource_that_lost_its_beta_suffix_warns_under_it_and_moves_with_no_api_change() {
    let project = Scratch::of("scaleway");
    for folder in ["specs", "overrides"].map(|folder| project.path().join(folder).join("scaleway")) {
        let products =
            fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir());
        products
            .filter(|path| !path.ends_with("registry"))
            .for_each(|path| fs::remove_dir_all(path).unwrap());
    }
    fs::remove_file(project.path().join("overrides/scaleway/provider.rs")).unwrap();
    let path = "specs/scaleway/registry/namespace.yaml";
    project.write(path, project.read(path) + "renamed_from: registry_namespace_beta\n");
    project.run("build --cloud scaleway").exits(0);

    let cloud = Cloud::of("scaleway", &[]);
    let (folder, bin) = (cloud.terraform(), project.path().join("generated/scaleway/bin"));
    let apply = |config: &str| {
        run(&mut folder.write(config).command_with("scaleway", &bin, "apply -auto-approve")).exits(0)
    };
    let namespace =
        |kind: &str| format!("resource \"scaleway_registry_{kind}\" \"it\" {{ name = \"images\" }}\n");
    apply(&namespace("namespace_beta")).says("It is now `scaleway_registry_namespace`");
    let id = folder.id("scaleway_registry_namespace_beta.it");
    cloud.calls();
    let moved =
        "moved {\n  from = scaleway_registry_namespace_beta.it\n  to = scaleway_registry_namespace.it\n}\n";
    apply(&(namespace("namespace") + moved)).says("0 added, 0 changed, 0 destroyed").never_says("deprecated");
    assert_eq!(folder.id("scaleway_registry_namespace.it"), id);
    assert!(cloud.mutations().is_empty());
}
