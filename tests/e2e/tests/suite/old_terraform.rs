//! A CLI from before write-only arguments, ephemeral resources and identity.

use provgen_e2e::{Cloud, OLD_TERRAFORM};

use crate::{NETWORK, SUBNET, import, resource};

#[test]
#[ignore = "needs Terraform 1.5"]
fn it_runs_a_configuration_with_nothing_newer() {
    let cloud = Cloud::start(&[]);
    let (folder, other) = (cloud.terraform_of(OLD_TERRAFORM), cloud.terraform_of(OLD_TERRAFORM));
    folder.converge(SUBNET).says("2 added");
    folder.converge(&SUBNET.replace("main", "other")).says("1 changed");
    let adoption = import("yandex_vpc_subnet.it", &folder.id("yandex_vpc_subnet.it"));
    other
        .write(&format!("provider \"yandex\" {{}}\n{adoption}"))
        .run("plan -generate-config-out=generated.tf")
        .exits(0);
    other.run("apply -auto-approve").exits(0).says("1 imported, 0 added, 0 changed");
    folder.run("destroy -auto-approve").exits(0).says("2 destroyed");
}

#[test]
#[ignore = "needs Terraform 1.5"]
fn it_refuses_each_newer_feature_before_any_call() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform_of(OLD_TERRAFORM);
    let user = resource(
        "mdb_postgresql_user",
        r#"cluster_id = "c"; name = "app"; password_wo = "first-password"; password_wo_version = 1"#,
    );
    folder.apply(&user).exits(1).says("needs Terraform or OpenTofu 1.11 or later. Set `password` instead");
    folder
        .apply(r#"ephemeral "yandex_iam_token" "it" {}"#)
        .exits(1)
        .says(r#"Blocks of type "ephemeral" are not expected"#);
    let by_identity = "import {\nto = yandex_vpc_network.it\nidentity = { id = \"n\" }\n}\n";
    folder
        .apply(&format!("{NETWORK}{by_identity}"))
        .exits(1)
        .says(r#"An argument named "identity" is not expected"#);
    folder.run("query").exits(1).says(r#"Terraform has no command named "query""#);
    assert!(cloud.calls().is_empty());
}
