//! A data source finds exactly one object.

use provgen_e2e::Cloud;

use crate::resource;

fn lookup(kind: &str, body: &str) -> String {
    resource(kind, body).replacen("resource", "data", 1)
}

#[test]
fn a_name_matches_exactly_on_any_page_and_in_the_folder_asked_for() {
    let cloud = Cloud::start(&["--page-size", "2"]);
    let (owner, reader) = (cloud.terraform(), cloud.terraform());
    // Keys are listed with no filter, and their names need not be unique.
    let names = r#"["app-1", "app-2", "twin", "twin", "app", "a \"b\""]"#;
    owner.converge(&resource(
        "kms_symmetric_key",
        &format!(r#"count = 6; folder_id = "other"; name = {names}[count.index]"#),
    ));
    let ids: Vec<String> = owner
        .instances()
        .iter()
        .map(|(_, key)| key["attributes"]["id"].as_str().unwrap().to_owned())
        .collect();
    let by_name =
        |name: &str| lookup("kms_symmetric_key", &format!(r#"folder_id = "other"; name = "{name}""#));

    for (name, id) in [("app", &ids[4]), (r#"a \"b\""#, &ids[5])] {
        reader.converge(&by_name(name));
        assert_eq!(&reader.id("data.yandex_kms_symmetric_key.it"), id);
    }
    reader.plan(&by_name("twin")).exits(1).says("there are 2").says(&ids[2]).says(&ids[3]);
    reader.plan(&by_name("ap")).exits(1).says("there is none").says(r#""app-1""#);
    reader.plan(&lookup("kms_symmetric_key", r#"name = "app""#)).exits(1).says("Candidates: none");
    let elsewhere = format!(r#"symmetric_key_id = "{}"; folder_id = "third""#, ids[0]);
    reader
        .plan(&lookup("kms_symmetric_key", &elsewhere))
        .exits(1)
        .says(r#"has the folder_id "other", not "third""#);
    reader.plan(&lookup("kms_symmetric_key", "")).exits(1).says("exactly one of `symmetric_key_id`, `name`");
}

#[test]
fn a_name_stays_text_and_never_becomes_part_of_a_filter() {
    let cloud = Cloud::start(&[]);
    cloud
        .terraform()
        .plan(&lookup("vpc_network", r#"name = "a\" OR name != \"a""#))
        .exits(1)
        .says("there is none");
    let lists: Vec<_> =
        cloud.calls().into_iter().filter(|call| call.method == "NetworkService.List").collect();
    assert!(!lists.is_empty() && lists.iter().all(|call| call.request.get("filter").is_none()), "{lists:?}");
}

#[test]
fn an_image_family_is_public_unless_a_folder_is_named() {
    let cloud = Cloud::start(&[]);
    let (owner, reader) = (cloud.terraform(), cloud.terraform());
    owner.converge(&resource(
        "compute_image",
        r#"folder_id = "other"; family = "base"; source_family = "debian-12""#,
    ));
    assert_eq!(cloud.mutations()[0].request["image_id"], "public-debian-12");
    reader.converge(&lookup("compute_image", r#"family = "base""#));
    assert_eq!(reader.state("data.yandex_compute_image.it")["folder_id"], "standard-images");
    reader.converge(&lookup("compute_image", r#"family = "base"; folder_id = "other""#));
    assert_eq!(reader.id("data.yandex_compute_image.it"), owner.id("yandex_compute_image.it"));
}
