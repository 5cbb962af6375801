//! One definition, and a provider for each channel.

use std::fs;

use provgen_e2e::{Cloud, Scratch, root};

use super::resource;

const BETA: &str =
    "terraform {\nrequired_providers {\ngoogle = { source = \"hashicorp/google-beta\" }\n}\n}\n";

#[test]
fn a_state_of_ga_opens_under_beta_with_an_empty_plan_and_beta_has_more() {
    // Beta's emulator has beta's paths, and its objects come from the provider that speaks them.
    let (stable, beta) = (super::google(), Cloud::of("google-beta", &[]));
    let pool = resource("container_node_pool", "name = \"p\"; cluster = google_container_cluster.it.id");
    let stack = fs::read_to_string(root().join("examples/google/stack/main.tf")).unwrap();
    let config = [stack, resource("container_cluster", "name = \"c\""), pool].concat();
    let (first, second, third) = (stable.terraform(), beta.terraform(), beta.terraform());
    first.converge(&config);
    second.converge(&(BETA.to_owned() + &config));

    fs::copy(first.path().join("terraform.tfstate"), third.path().join("terraform.tfstate")).unwrap();
    third.write(&(BETA.to_owned() + &config));
    third.run("state replace-provider -auto-approve hashicorp/google hashicorp/google-beta").exits(0);
    third.run("plan -detailed-exitcode").exits(0);

    let with_policy =
        config.replace("name = \"c\"", "name = \"c\"\npod_security_policy_config { enabled = true }");
    first.plan(&with_policy).exits(1).says("Unsupported block type");
    beta.calls();
    third.converge(&(BETA.to_owned() + &with_policy));
    assert_eq!(beta.mutations()[0].request["desiredPodSecurityPolicyConfig"]["enabled"], true);
}

#[test]
fn check_tells_when_beta_is_no_superset_and_a_resource_may_be_for_beta_alone() {
    let project = Scratch::of("google");
    project.write("specs/google/compute/region_address.yaml", "api: compute/Address\nchannel: beta\n");
    project.run("generate --all").exits(0);
    assert!(project.read("generated/google-beta/schema.lock").contains("google_compute_region_address"));
    assert!(!project.read("generated/google/schema.lock").contains("google_compute_region_address"));

    let line = project.edit(
        "specs/google/cloud.yaml",
        "  beta:\n    rest:\n",
        "  beta:\n    rest:\n      secretmanager: google/cloud/secretmanager/v1beta2\n",
    );
    project.run("check --cloud google").exits(1).says(&format!(
        "cloud.yaml:{line}: google-beta is no superset of google: google_secret_manager_secret.tags"
    ));
    project.run("build --cloud google --channel bta").exits(1).says("beta");
}
