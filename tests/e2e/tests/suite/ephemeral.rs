//! Secrets that are read from the cloud and stored nowhere, under both CLIs.

use provgen_e2e::{Cloud, Folder};
use serde_json::{Value, json};

use crate::resource;
use crate::write_only::{deploy_in_secret, user_requests, with_cluster};

fn vault_with(password: &str) -> String {
    let entry = format!(r#"entries {{; key = "password"; text_value = "{password}"; }}"#);
    resource("lockbox_secret", r#"name = "app""#)
        + &resource("lockbox_secret_version", &format!("secret_id = yandex_lockbox_secret.it.id; {entry}"))
}

#[test]
fn a_password_goes_from_a_vault_to_a_database_user_and_into_no_file() {
    for cli in ["terraform", "tofu"] {
        let cloud = Cloud::start(&[]);
        let (vault, folder) = (cloud.terraform(), Folder::new(&cloud, cli));
        let deploy = |version: u32, password: &str| {
            vault.apply(&vault_with(password)).exits(0);
            let id = vault.id("yandex_lockbox_secret.it");
            let source =
                format!("ephemeral \"yandex_lockbox_secret_version\" \"it\" {{ secret_id = {id:?} }}\n");
            let value = "ephemeral.yandex_lockbox_secret_version.it.entries[0].text_value";
            folder.write(
                &(source + &with_cluster(&format!("password_wo = {value}; password_wo_version = {version}"))),
            );
            deploy_in_secret(&folder, password);
            user_requests(&cloud)
        };
        assert_eq!(deploy(1, "first-password")[0]["user_spec"]["password"], "first-password");
        assert_eq!(deploy(1, "second-password"), [Value::Null; 0]);
        let sent = deploy(2, "second-password");
        assert_eq!((sent.len(), &sent[0]["password"]), (1, &json!("second-password")));
    }
}

#[test]
fn an_ephemeral_token_configures_another_provider() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let config = |token: &str| {
        format!(
            "ephemeral \"yandex_iam_token\" \"it\" {{}}\nprovider \"yandex\" {{\nalias = \"other\"\ntoken = {token}\n}}\n"
        ) + &resource("vpc_network", "provider = yandex.other")
    };
    folder.apply(&config(r#""t1.not.issued""#)).exits(1).says("Cannot create");
    folder.converge(&config("ephemeral.yandex_iam_token.it.iam_token"));
    folder.plan(r#"data "yandex_iam_token" "it" {}"#).exits(1).says("Invalid data source");
}

mod google {
    use provgen_e2e::{Cloud, Folder};

    use crate::write_only::deploy_in_secret;

    #[test]
    fn a_secret_is_copied_with_issued_tokens_and_is_in_no_file() {
        let secret = |name: &str, data: &str| {
            format!(
                "resource \"google_secret_manager_secret\" \"it\" {{\nsecret_id = \"{name}\"\nreplication {{\nauto {{}}\n}}\n}}\n\
                 resource \"google_secret_manager_secret_version\" \"it\" {{\nsecret = google_secret_manager_secret.it.id\n{data}\n}}\n"
            )
        };
        let sources = r#"
            ephemeral "google_client_config" "own" {}
            provider "google" {
              alias        = "own"
              access_token = ephemeral.google_client_config.own.access_token
            }
            ephemeral "google_service_account_access_token" "robot" {
              provider               = google.own
              target_service_account = "robot@emulated-project.iam.gserviceaccount.com"
              scopes                 = ["https://www.googleapis.com/auth/cloud-platform"]
              lifetime               = "300s"
            }
            provider "google" {
              alias        = "robot"
              access_token = ephemeral.google_service_account_access_token.robot.access_token
            }
            ephemeral "google_secret_manager_secret_version" "it" {
              provider = google.robot
              secret   = "source"
            }
        "#;
        for cli in ["terraform", "tofu"] {
            let cloud = Cloud::of("google", &[]);
            cloud.terraform().apply(&secret("source", r#"secret_data = "hunter2""#)).exits(0);
            cloud.calls();
            let data = "secret_data_wo = ephemeral.google_secret_manager_secret_version.it.secret_data\nsecret_data_wo_version = 1";
            deploy_in_secret(Folder::new(&cloud, cli).write(&(secret("copy", data) + sources)), "hunter2");
            let calls = cloud.calls();
            let sent = |name: &str| &calls.iter().find(|call| call.name == name).unwrap().request;
            assert_eq!(sent("GenerateAccessToken")["lifetime"], "300s");
            assert_eq!(sent("AddSecretVersion")["payload"]["data"], "aHVudGVyMg==");
        }
    }
}

#[test]
fn a_missing_secret_is_an_error_that_names_the_lookup() {
    let config = r#"ephemeral "yandex_lockbox_secret_version" "it" { secret_id = "missing" }"#;
    Cloud::start(&[]).terraform().plan(config).exits(1).says("Cannot look up yandex_lockbox_secret_version");
}
