//! Scaleway's conflicts, and the official provider's state.

use provgen_e2e::{Cloud, Scripted};

#[test]
fn only_a_conflict_that_may_be_a_duplicate_suggests_an_import() {
    let cloud = Cloud::of("scaleway", &[]);
    let apply = |body| {
        let server = Scripted::answering(&[("POST", "409 Conflict", body)]);
        cloud
            .terraform()
            .with("SCW_API_URL", &server.address)
            .apply(r#"resource "scaleway_vpc" "it" {}"#)
            .exits(1)
    };
    apply(r#"{"type": "out_of_stock"}"#).says("out_of_stock").never_says("import it");
    apply(r#"{"type": "already_exists"}"#).says("import it");
}

#[test]
fn a_secret_that_the_official_provider_stored_in_base64_is_not_replaced() {
    let config = r#"resource "scaleway_secret" "it" { name = "db" }
        resource "scaleway_secret_version" "it" {
          secret_id = scaleway_secret.it.id
          data      = "hunter2"
        }"#;
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    folder.converge(config);
    folder.disown("scaleway_secret_version.it", |state| state["data"] = "aHVudGVyMg==".into());
    cloud.calls();
    folder.converge(config).says("0 added").says("0 destroyed");
    assert_eq!(cloud.mutating_methods(), [""; 0]);
}
