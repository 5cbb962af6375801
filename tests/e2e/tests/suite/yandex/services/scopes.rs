//! Which folder and cloud are meant, and the `yc` CLI's profile.

use std::fs;

use provgen_e2e::{Cloud, Folder};
use serde_json::json;

use super::{lookup, only_mutation};
use crate::{SUBNET, resource};

const CONFIG: &str = "data.yandex_client_config.it";

/// Outside the sandbox, with this file in a home of its own. Both addresses stay the emulator's.
fn with_cli_file<'a>(cloud: &'a Cloud, file: &str) -> Folder<'a> {
    let folder = cloud.terraform();
    let (home, place) =
        (folder.path().to_str().unwrap().to_owned(), folder.path().join(".config/yandex-cloud"));
    fs::create_dir_all(&place).unwrap();
    fs::write(place.join("config.yaml"), file).unwrap();
    let unset = ["PROVGEN_SANDBOX", "YC_TOKEN", "YC_CLOUD_ID", "YC_FOLDER_ID", "YC_ZONE"];
    unset.iter().fold(folder.with("HOME", &home), |folder, name| folder.with(name, ""))
}

fn token_exchanges(cloud: &Cloud) -> Vec<String> {
    cloud
        .calls()
        .into_iter()
        .filter(|call| call.method == "IamTokenService.Create")
        .map(|call| call.status)
        .collect()
}

#[test]
fn a_subnet_and_an_image_are_found_by_name_in_the_folder_that_the_lookup_names() {
    let cloud = Cloud::start(&[]);
    let namesakes = SUBNET.replace("v4_cidr", "name = \"app\"\nv4_cidr")
        + &resource("compute_image", r#"name = "app"; source_family = "debian-12""#);
    let (here, there, reader) =
        (cloud.terraform(), cloud.terraform().with("YC_FOLDER_ID", "other"), cloud.terraform());
    here.converge(&namesakes);
    there.converge(&namesakes);
    for kind in ["vpc_subnet", "compute_image"] {
        cloud.calls();
        reader.converge(&lookup(kind, r#"name = "app"; folder_id = "other""#));
        assert_eq!(reader.id(&format!("data.yandex_{kind}.it")), there.id(&format!("yandex_{kind}.it")));
        assert!(
            cloud
                .calls()
                .iter()
                .filter(|call| call.name == "List")
                .all(|call| call.request["folder_id"] != cloud.setting("YC_FOLDER_ID"))
        );
    }
}

#[test]
fn a_folder_is_looked_up_in_the_cloud_named_or_else_in_the_providers() {
    let cloud = Cloud::start(&[]);
    let twin = cloud
        .sdk("resourcemanager.v1.FolderService.Create", json!({ "cloud_id": "other", "name": "default" }));
    let reader = cloud.terraform();
    for (body, id) in
        [("", cloud.setting("YC_FOLDER_ID")), (r#"cloud_id = "other""#, twin["id"].as_str().unwrap())]
    {
        reader.converge(&lookup("resourcemanager_folder", &format!(r#"name = "default"; {body}"#)));
        assert_eq!(reader.id("data.yandex_resourcemanager_folder.it"), id);
    }
}

#[test]
fn a_cloud_is_looked_up_with_no_folder_set_anywhere() {
    let cloud = Cloud::start(&[]);
    let (reader, id) = (cloud.terraform().with("YC_FOLDER_ID", ""), cloud.setting("YC_CLOUD_ID"));
    for body in ["", r#"name = "default""#, &format!("cloud_id = {id:?}")] {
        reader.converge(&lookup("resourcemanager_cloud", body));
        let found = reader.state("data.yandex_resourcemanager_cloud.it");
        assert_eq!([&found["id"], &found["cloud_id"], &found["name"]], [id, id, "default"]);
    }
    assert!(cloud.calls().iter().all(|call| !call.method.starts_with("FolderService")));
    reader
        .plan(&lookup("resourcemanager_cloud", r#"name = "lost""#))
        .exits(1)
        .says(r#"Candidates: "default""#);
}

#[test]
fn a_service_account_takes_its_providers_folder_and_with_none_fails_at_plan_time() {
    let cloud = Cloud::start(&[]);
    let account = |body: &str| resource("iam_service_account", &format!(r#"name = "robot"; {body}"#));
    cloud.terraform().with("YC_FOLDER_ID", "").plan(&account("")).exits(1).says("Set `folder_id` here");
    assert!(cloud.calls().is_empty());
    let aliased = "provider \"yandex\" {\nalias = \"b\"\nfolder_id = \"other\"\n}\n".to_owned()
        + &account("provider = yandex.b");
    for (config, folder_id) in [(account(""), cloud.setting("YC_FOLDER_ID")), (aliased, "other")] {
        let folder = cloud.terraform();
        folder.converge(&config);
        assert_eq!(only_mutation(&cloud, "ServiceAccountService.Create")["folder_id"], folder_id);
        let id = folder.id("yandex_iam_service_account.it");
        assert_eq!(
            cloud.sdk("iam.v1.ServiceAccountService.Get", json!({ "service_account_id": id }))["name"],
            "robot"
        );
    }
}

#[test]
fn the_client_config_gives_the_providers_scope_and_a_hidden_token_that_works() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform().with("YC_TOKEN", "y0_oauth");
    let config =
        "provider \"yandex\" { zone = \"ru-central1-d\" }\n".to_owned() + &lookup("client_config", "");
    folder.apply(&config).exits(0);
    let found = folder.state(CONFIG);
    assert_eq!(
        [&found["cloud_id"], &found["folder_id"], &found["zone"]],
        [cloud.setting("YC_CLOUD_ID"), cloud.setting("YC_FOLDER_ID"), "ru-central1-d"]
    );
    let token = found["iam_token"].as_str().unwrap();
    assert!(token.starts_with("t1."));
    folder.run("show").exits(0).never_says(token);
    cloud.terraform().with("YC_TOKEN", token).converge(crate::NETWORK);
}

#[test]
fn the_cli_profile_gives_only_what_no_argument_or_variable_does_and_nothing_in_a_sandbox() {
    let cloud = Cloud::start(&[]);
    let file = "current: work
profiles:
  default: { token: wrong, folder-id: wrong }
  work: { token: y0_cli, cloud-id: cli-cloud, folder-id: cli-folder, compute-default-zone: ru-central1-b }
";
    let config = lookup("client_config", "") + &resource("vpc_network", "");
    let folder = with_cli_file(&cloud, file);
    folder.apply(&config).exits(0);
    let found = folder.state(CONFIG);
    assert_eq!([&found["cloud_id"], &found["zone"]], ["cli-cloud", "ru-central1-b"]);
    assert_eq!(only_mutation(&cloud, "NetworkService.Create")["folder_id"], "cli-folder");

    let folder =
        with_cli_file(&cloud, file).with("YC_TOKEN", cloud.setting("YC_TOKEN")).with("YC_CLOUD_ID", "mine");
    folder.apply(&format!("provider \"yandex\" {{ folder_id = \"other\" }}\n{config}")).exits(0);
    let found = folder.state(CONFIG);
    assert_eq!([&found["cloud_id"], &found["folder_id"], &found["zone"]], ["mine", "other", "ru-central1-b"]);
    assert!(token_exchanges(&cloud).is_empty());

    with_cli_file(&cloud, file)
        .with("PROVGEN_SANDBOX", "1")
        .plan(&config)
        .exits(1)
        .says("Set `folder_id` here");
    assert!(token_exchanges(&cloud).is_empty());
}

#[test]
fn a_service_account_key_in_the_cli_profile_signs_in() {
    let cloud = Cloud::start(&[]);
    let made = cloud.sdk("iam.v1.KeyService.Create", json!({ "service_account_id": "robot" }));
    let key =
        json!({ "id": made["key"]["id"], "service_account_id": "robot", "private_key": made["private_key"] });
    let file = json!({ "current": "ci", "profiles": { "ci": { "service-account-key": key } } });
    with_cli_file(&cloud, &file.to_string()).plan(&lookup("client_config", "")).exits(0);
    assert_eq!(token_exchanges(&cloud), ["Ok"]);
}

#[test]
fn a_broken_cli_file_stops_only_a_provider_that_has_no_other_credentials() {
    let cloud = Cloud::start(&[]);
    let (file, config) = ("token: [y0_secret", lookup("client_config", ""));
    with_cli_file(&cloud, file).plan(&config).exits(1).says("is not valid YAML").never_says("y0_secret");
    with_cli_file(&cloud, file).with("YC_TOKEN", cloud.setting("YC_TOKEN")).plan(&config).exits(0);
}
