//! The steps of the migration guide. One binary stands in for both providers, under their two addresses.

use provgen_e2e::{Cloud, Folder, fenced, root, run};

const OFFICIAL: &str =
    "terraform {\nrequired_providers {\nyandex = { source = \"yandex-cloud/yandex\" }\n}\n}\n";
const NETWORK: &str = "resource \"yandex_vpc_network\" \"main\" {\nname = \"main\"\n}\n";
const SUBNET: &str = "resource \"yandex_vpc_subnet\" \"a\" {\nnetwork_id = yandex_vpc_network.main.id\nv4_cidr_blocks = [\"10.1.0.0/24\"]\n}\n";

fn guide(language: &str, position: usize) -> String {
    fenced(&root().join("overrides/yandex/guides/migration.md"), language).remove(position)
}

fn follow(cloud: &Cloud, folder: &Folder, step: usize) {
    let id = folder.id("yandex_vpc_network.main");
    run(cloud
        .command("sh")
        .current_dir(folder.path())
        .env("network_id", id)
        .args(["-euc", &guide("sh", step)]))
    .exits(0);
}

/// How many resources in the state are ours.
fn moved(folder: &Folder) -> usize {
    folder.run("state pull").stdout.matches("provgen/yandex").count()
}

fn official(cloud: &Cloud) -> Folder<'_> {
    let folder = cloud.terraform();
    folder.converge(&[OFFICIAL, NETWORK, SUBNET].concat());
    ["yandex_vpc_network.main", "yandex_vpc_subnet.a"]
        .iter()
        .for_each(|address| folder.disown(address, |_| {}));
    follow(cloud, &folder, 0);
    cloud.calls();
    folder
}

#[test]
fn all_at_once_and_back_by_the_copy() {
    let cloud = Cloud::start(&[]);
    let (folder, ours) = (official(&cloud), guide("hcl", 0) + NETWORK + SUBNET);
    folder.write(&ours);
    follow(&cloud, &folder, 1);
    folder.converge(&ours);
    assert_eq!(moved(&folder), 2);

    folder.write(&[OFFICIAL, NETWORK, SUBNET].concat());
    follow(&cloud, &folder, 2);
    assert_eq!(moved(&folder), 0);
    assert!(folder.instances().iter().all(|(_, instance)| instance["schema_version"] == 0));
    assert!(cloud.mutations().is_empty());
}

#[test]
fn one_resource_at_a_time_and_back_by_import() {
    let cloud = Cloud::start(&[]);
    let folder = official(&cloud);
    folder.converge(&(guide("hcl", 1) + &NETWORK.replace("name =", "provider = provgen\nname =") + SUBNET));
    assert_eq!(moved(&folder), 1);

    let original = [OFFICIAL, NETWORK, SUBNET].concat();
    folder.write(&original);
    follow(&cloud, &folder, 3);
    folder.plan(&original).exits(0);
    assert_eq!(moved(&folder), 0);
    assert!(cloud.mutations().is_empty());
}

#[test]
fn a_value_that_the_spec_rules_out_stays_valid_while_the_object_has_it() {
    let cloud = Cloud::start(&[]);
    let (folder, old) = (cloud.terraform(), NETWORK.replace("= \"main\"", "= \"Not Allowed\""));
    folder.write(&old).run("validate").exits(0).says("Doubtful name");
    folder.plan(&old).exits(1).says("Invalid name");
    folder.converge(NETWORK);
    folder.plan(&old).exits(1).says("Invalid name");
    // The emulator keeps to the spec, so only a state can show such an object.
    folder.disown("yandex_vpc_network.main", |state| state["name"] = "Not Allowed".into());
    folder.run("plan -refresh=false -detailed-exitcode").exits(0);
    folder.run("destroy -refresh=false -auto-approve").exits(0).says("1 destroyed");
}
