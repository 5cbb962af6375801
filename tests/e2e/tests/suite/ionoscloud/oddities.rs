//! Images with alike names, a protected LAN, and the official provider's ids.

use provgen_e2e::{Cloud, Scripted};

const DATA_CENTER: &str =
    "resource \"ionoscloud_datacenter\" \"it\" {\nname = \"dc\"\nlocation = \"de/fra\"\n}\n";

#[test]
fn an_image_whose_name_begins_another_is_found_and_several_matches_are_listed() {
    let cloud = Cloud::of("ionoscloud", &[]);
    let (folder, image) =
        (cloud.terraform(), |body| format!("data \"ionoscloud_image\" \"it\" {{\n{body}\n}}"));
    folder.converge(&image("name = \"Ubuntu-20.04\"\nlocation = \"de/fra\""));
    let found = folder.state("data.ionoscloud_image.it");
    assert_eq!(found["image_aliases"][0], "ubuntu:20.04");
    assert_eq!(cloud.calls()[0].name, "ImagesGet");
    folder
        .plan(&image("name = \"Ubuntu-20.04\""))
        .exits(1)
        .says(" match: ")
        .says(found["id"].as_str().unwrap());
    folder.plan(&image("name = \"Ubuntu-20\"")).exits(1).says("none matches. Candidates:");
}

#[test]
fn the_delete_of_a_protected_lan_is_repeated_until_the_timeout() {
    let config = "resource \"ionoscloud_lan\" \"it\" {\ndatacenter_id = ionoscloud_datacenter.it.id\ntimeouts { default = \"1s\" }\n}";
    let cloud = Cloud::of("ionoscloud", &[]);
    let folder = cloud.terraform();
    folder.converge(&format!("{DATA_CENTER}{config}"));
    let server = Scripted::answering(&[(
        "DELETE",
        "403 Forbidden",
        r#"{"messages": [{"message": "LAN 1 is delete-protected by DBaaS"}]}"#,
    )]);
    folder
        .with("IONOS_API_URL", &server.address)
        .run("destroy -auto-approve -refresh=false")
        .exits(1)
        .says("delete-protected")
        .says("timed out after 1s");
    assert!(server.requests().len() > 1);
}

#[test]
fn an_id_that_the_official_provider_made_up_does_not_lose_the_object() {
    let config = r#"resource "ionoscloud_nsg" "it" {
          datacenter_id = ionoscloud_datacenter.it.id
          name          = "web"
          description   = "Web servers"
        }
        resource "ionoscloud_datacenter_nsg_selection" "it" {
          datacenter_id = ionoscloud_datacenter.it.id
          nsg_id        = ionoscloud_nsg.it.id
        }"#;
    let (cloud, config) = (Cloud::of("ionoscloud", &[]), format!("{DATA_CENTER}{config}"));
    let folder = cloud.terraform();
    folder.converge(&config);
    folder.disown("ionoscloud_datacenter_nsg_selection.it", |state| {
        state["id"] = "6b1f0c52-3d7e-4a18-9c40-5e2d8f7a1b63".into()
    });
    folder.plan(&config).exits(0);
}
