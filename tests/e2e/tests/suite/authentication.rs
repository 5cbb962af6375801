//! The three ways to authenticate, TLS to the API, and keeping credentials out of all output.

use std::fs;

use provgen_e2e::{Cloud, Folder, run};
use serde_json::json;

use crate::NETWORK;

const LOOKUP: &str = r#"data "yandex_resourcemanager_folder" "it" { name = "default" }
"#;

fn token_exchanges(cloud: &Cloud) -> usize {
    cloud.calls().iter().filter(|call| call.method == "IamTokenService.Create").count()
}

fn traced(folder: Folder) -> Folder {
    folder.with("TF_LOG_PROVIDER", "trace")
}

#[test]
fn an_iam_token_is_sent_as_it_is() {
    let cloud = Cloud::start(&[]);
    traced(cloud.terraform())
        .apply(NETWORK)
        .exits(0)
        .says("NetworkService.Create at")
        .never_says(cloud.setting("YC_TOKEN"));
    assert_eq!(token_exchanges(&cloud), 0);
    cloud
        .terraform()
        .with("YC_TOKEN", "t1.wrong.token")
        .apply(NETWORK)
        .exits(1)
        .says("Unauthenticated")
        .says("x-request-id");
}

#[test]
fn an_oauth_token_is_exchanged_once_for_many_calls() {
    let cloud = Cloud::start(&[]);
    let config = r#"
        provider "yandex" { token = "y0_oauth" }
        resource "yandex_vpc_network" "it" { count = 5 }"#;
    traced(cloud.terraform()).apply(config).exits(0).never_says("y0_oauth").never_says("t1.emu");
    assert_eq!(token_exchanges(&cloud), 1);
}

#[test]
fn a_token_that_the_server_quotes_in_its_error_is_not_shown() {
    let cloud = Cloud::start(&[]);
    let refused = traced(cloud.terraform()).with("YC_TOKEN", "mistyped-secret").apply(NETWORK).exits(1);
    refused.says("(sensitive) is not an OAuth token").never_says("mistyped-secret");
}

#[test]
fn a_service_account_key_signs_in_as_a_file_or_as_text_and_beats_a_token() {
    let cloud = Cloud::start(&[]);
    let new_key = || cloud.sdk("iam.v1.KeyService.Create", json!({ "service_account_id": "robot" }));
    let (made, other) = (new_key(), new_key());
    let key =
        json!({ "id": made["key"]["id"], "service_account_id": "robot", "private_key": made["private_key"] });
    // The SDK's own signature passes too, so the emulator's check is the vendor's.
    let mut through_sdk = cloud.sdk_command(
        "resourcemanager.v1.FolderService.Get",
        json!({ "folder_id": cloud.setting("YC_FOLDER_ID") }),
    );
    run(through_sdk.env("YC_SERVICE_ACCOUNT_KEY_FILE", key.to_string())).exits(0);

    let with_key = |key: &str| {
        traced(cloud.terraform()).with("YC_TOKEN", "t1.wrong.token").with("YC_SERVICE_ACCOUNT_KEY_FILE", key)
    };
    with_key(&key.to_string()).apply(LOOKUP).exits(0).never_says("PRIVATE KEY");
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("key.json"), format!("\u{feff}{key:#}\r\n")).unwrap();
    with_key("~/key.json").with("HOME", home.path().to_str().unwrap()).apply(LOOKUP).exits(0);

    let mut forged = key;
    forged["private_key"] = other["private_key"].clone();
    with_key(&forged.to_string())
        .apply(LOOKUP)
        .exits(1)
        .says("the JWT is not valid")
        .never_says("PRIVATE KEY");
    with_key("missing.json")
        .apply(LOOKUP)
        .exits(1)
        .says("service_account_key_file: it is neither JSON nor a readable file");
}

#[test]
fn with_no_credentials_the_metadata_service_gives_the_token() {
    let cloud = Cloud::start(&[]);
    assert!(cloud.setting("YC_METADATA_ADDR").starts_with("127.0.0.1:"));
    cloud.terraform().with("YC_TOKEN", "").apply(NETWORK).exits(0);
    assert_eq!(token_exchanges(&cloud), 0);
}

#[test]
fn a_token_and_a_key_cannot_both_be_arguments() {
    let config =
        format!("provider \"yandex\" {{\ntoken = \"a\"\nservice_account_key_file = \"b\"\n}}\n{NETWORK}");
    Cloud::start(&[]).terraform().plan(&config).exits(1).says("`token` cannot be set too");
}

#[test]
fn the_certificate_of_the_api_is_checked_unless_that_is_turned_off() {
    let cloud = Cloud::start(&[]);
    let over_tls = || cloud.terraform().with("YC_PLAINTEXT", "false");
    over_tls()
        .apply(&format!("provider \"yandex\" {{ max_retries = 1 }}\n{LOOKUP}"))
        .exits(1)
        .says("certificate");
    assert!(cloud.calls().is_empty());
    over_tls().with("SSL_CERT_FILE", cloud.setting("PROVGEN_EMULATOR_CERTIFICATE")).apply(LOOKUP).exits(0);
    over_tls().with("YC_INSECURE", "true").apply(LOOKUP).exits(0);
}
