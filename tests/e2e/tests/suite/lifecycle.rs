//! Whole configurations, from creation to destruction, under both CLIs.

use std::fs;

use provgen_e2e::{Cloud, Folder, Scratch, fixture, generator, root, run};

use crate::import;

fn every_resource(cli: &str) {
    let cloud = Cloud::start(&["--page-size", "2"]);
    let config = fs::read_to_string(fixture("all_resources/main.tf")).unwrap();
    let stage = |stage: &str| config.replace("type = number", &format!("default = {stage}"));
    let folder = Folder::new(&cloud, cli);
    folder.converge(&stage("1")).says("16 added");
    folder.converge(&stage("2")).says("0 added, 15 changed, 0 destroyed");

    cloud.calls();
    let imports = folder.instances().into_iter().map(|(address, instance)| {
        let id = instance["attributes"]["id"].as_str().unwrap();
        import(&address, &id.replace('/', ","))
    });
    let adopted = Folder::new(&cloud, cli);
    adopted
        .converge(&(stage("2") + &imports.collect::<String>()))
        .says("16 imported, 0 added")
        .says("0 destroyed");
    assert_eq!(cloud.mutating_methods(), [""; 0]);

    // The emulator refuses to delete what is still referred to, so the order is checked too.
    folder.run("destroy -auto-approve").exits(0).says("16 destroyed");
    adopted.plan(&stage("2")).exits(2).says("16 to add");
}

#[test]
fn every_resource_applies_updates_imports_and_is_destroyed_under_terraform() {
    every_resource("terraform");
}

#[test]
fn every_resource_applies_updates_imports_and_is_destroyed_under_opentofu() {
    every_resource("tofu");
}

const VM_SCRIPT: &str = r#"
set -eu
export TF_CLI_ARGS=-no-color
"$0" apply -auto-approve
"$0" plan -detailed-exitcode
"$0" apply -auto-approve -var memory=4
"$0" plan -detailed-exitcode -var memory=4
for kind in vpc_network vpc_subnet vpc_security_group compute_instance; do
  id=$("$0" state show "yandex_$kind.web" | sed -n 's/^    id *= "\(.*\)"/\1/p')
  "$0" state rm "yandex_$kind.web"
  "$0" import -var memory=4 "yandex_$kind.web" "$id"
done
"$0" apply -auto-approve -var memory=4
"$0" plan -detailed-exitcode -var memory=4
"$0" destroy -auto-approve
"#;

#[test]
fn the_vm_example_goes_through_its_life_in_the_sandbox_under_both_clis() {
    for cli in ["terraform", "tofu"] {
        let folder = Scratch::empty();
        folder.write("main.tf", fs::read(root().join("examples/yandex/vm/main.tf")).unwrap());
        let mut sandbox = generator(root());
        sandbox
            .current_dir(folder.path())
            .args(["sandbox", "--cloud", "yandex", "--calls", "calls", "--", "sh", "-c", VM_SCRIPT, cli]);
        run(&mut sandbox)
            .exits(0)
            .says("4 added")
            .says("0 added, 1 changed, 0 destroyed")
            .says("4 destroyed");
        let calls = folder.read("calls");
        let mutating = calls
            .lines()
            .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap())
            .filter(|call| call["mutating"] == true);
        // Four creations and four deletions, and a stop, an update and a start.
        assert_eq!(mutating.count(), 11, "{calls}");
    }
}

#[test]
fn the_sandbox_returns_the_status_of_its_command_and_hides_real_credentials() {
    let script = r#"echo "key=$YC_SERVICE_ACCOUNT_KEY_FILE endpoint=$YC_ENDPOINT"; exit 7"#;
    let mut sandbox = generator(root());
    sandbox
        .env("YC_SERVICE_ACCOUNT_KEY_FILE", "real.json")
        .args(["sandbox", "--cloud", "yandex", "--", "sh", "-c", script]);
    run(&mut sandbox).exits(7).says("key= endpoint=127.0.0.1:");
}

#[test]
fn the_sandbox_does_not_make_a_real_state_forget_its_objects() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(crate::NETWORK);
    let (state, real_id) = (folder.path().join("terraform.tfstate"), "enp1abcdefgh2ijklmn3");
    fs::write(
        &state,
        fs::read_to_string(&state).unwrap().replace(&folder.id("yandex_vpc_network.it"), real_id),
    )
    .unwrap();
    folder.apply(crate::NETWORK).exits(1).says("this is an emulator");
    assert_eq!(folder.id("yandex_vpc_network.it"), real_id);
}
