//! Resource identity, under a Terraform that has it.

use std::fs;

use provgen_e2e::{Cloud, Folder, NEW_TERRAFORM, cases};
use serde_json::{Value, json};

use crate::write_only::{user_requests, with_cluster_of};
use crate::{NETWORK, resource};

const USER: &str = "yandex_mdb_kafka_user.it";

fn identity(folder: &Folder, address: &str) -> Value {
    folder.instances().into_iter().find(|(known, _)| known == address).unwrap().1["identity"].take()
}

fn import_by(address: &str, identity: &Value) -> String {
    format!("import {{\nto = {address}\nidentity = {identity}\n}}\n")
}

#[test]
#[ignore = "needs Terraform 1.15"]
fn a_user_is_imported_by_its_identity_with_a_configuration_that_needs_no_password() {
    let cloud = Cloud::start(&[]);
    let (first, second) = (cloud.terraform_of(NEW_TERRAFORM), cloud.terraform_of(NEW_TERRAFORM));
    first.plan(&with_cluster_of("kafka", "")).exits(1).says("one of `password`, `password_wo` is required");
    first.converge(&with_cluster_of("kafka", r#"password = "first-password""#));
    first.plan(&with_cluster_of("kafka", "")).exits(1).says("one of `password`, `password_wo` is required");
    let wanted = json!({ "cluster_id": first.state(USER)["cluster_id"], "name": "app" });
    assert_eq!(identity(&first, USER), wanted);

    cloud.calls();
    second
        .write(&format!("provider \"yandex\" {{}}\n{}", import_by(USER, &wanted)))
        .run("plan -generate-config-out=generated.tf")
        .exits(0);
    second.run("apply -auto-approve").exits(0).says("1 imported, 0 added, 0 changed");
    second.run("plan -detailed-exitcode").exits(0);
    assert_eq!((identity(&second, USER), user_requests(&cloud)), (wanted, Vec::new()));
}

#[test]
#[ignore = "needs Terraform 1.15"]
fn a_state_with_no_identity_or_another_providers_gets_ours() {
    let cloud = Cloud::start(&[]);
    let (folder, older) = (cloud.terraform_of(NEW_TERRAFORM), cloud.terraform_of(provgen_e2e::OLD_TERRAFORM));
    older.converge(NETWORK);
    let state: Value =
        serde_json::from_slice(&fs::read(older.path().join("terraform.tfstate")).unwrap()).unwrap();
    let mut foreign = state.clone();
    let instance = &mut foreign["resources"][0]["instances"][0];
    (instance["identity_schema_version"], instance["identity"]) = (1.into(), json!({ "other": 7 }));
    for state in [state, foreign] {
        fs::write(folder.path().join("terraform.tfstate"), state.to_string()).unwrap();
        folder.converge(NETWORK).says("0 added, 0 changed");
        let address = "yandex_vpc_network.it";
        assert_eq!(identity(&folder, address), json!({ "id": older.id(address) }));
    }
}

#[test]
#[ignore = "needs Terraform 1.15"]
fn an_identity_that_is_empty_or_names_nothing_is_an_error() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform_of(NEW_TERRAFORM);
    let plan = |id: &str| {
        folder
            .plan(&(resource("vpc_network", "") + &import_by("yandex_vpc_network.it", &json!({ "id": id }))))
    };
    plan("").exits(1).says("Set `id` in the identity");
    plan("missing").exits(1).says("Cannot import non-existent remote object");
}

/// Each example of these sets an argument that it cannot do without, and that the API never returns.
const NEVER_RETURNED: [&str; 15] = [
    "api_gateway",
    "baremetal_image",
    "cloud_desktops_desktop_group",
    "cloudregistry_folder",
    "cm_certificate",
    "function",
    "mdb_kafka_cluster",
    "mdb_mongodb_cluster",
    "mdb_mysql_cluster",
    "mdb_opensearch_extension",
    "mdb_postgresql_cluster",
    "mdb_sharded_postgresql_shard",
    "organizationmanager_idp_user",
    "organizationmanager_idp_userpool",
    "storage_object",
];

#[test]
#[ignore = "needs Terraform 1.15"]
fn every_example_is_imported_by_its_identity_into_a_generated_configuration() {
    let cloud = Cloud::start(&[]);
    let (first, second) = (cloud.terraform_of(NEW_TERRAFORM), cloud.terraform_of(NEW_TERRAFORM));
    let examples: String = cases("yandex").values().filter_map(|case| case["hcl"].as_str()).collect();
    first.write(&examples).run("apply -auto-approve -parallelism=30").exits(0);
    cloud.calls();

    let mut made = first.instances();
    assert!(made.iter().all(|(_, instance)| instance["identity"].is_object()));
    made.retain(|(address, _)| {
        !NEVER_RETURNED.iter().any(|kind| *address == format!("yandex_{kind}.example"))
    });
    let imports: String =
        made.iter().map(|(address, instance)| import_by(address, &instance["identity"])).collect();
    second
        .write(&format!("provider \"yandex\" {{}}\n{imports}"))
        .run("plan -generate-config-out=generated.tf")
        .exits(0);
    second.run("apply -auto-approve").exits(0).says(&format!("{} imported, 0 added", made.len()));
    second.run("plan -detailed-exitcode").exits(0);
    assert_eq!(cloud.mutating_methods(), [""; 0]);
}
