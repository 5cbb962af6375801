//! Each way to authenticate, and what an error says when there is none.

use provgen_e2e::{Cloud, Folder, run};
use serde_json::json;

use super::{google, provider, resource};

const CONFIG: &str = "data \"google_client_config\" \"it\" {}\n";
const ACCOUNT: &str = "deployer@emulated-project.iam.gserviceaccount.com";

fn without_token(cloud: &Cloud) -> Folder<'_> {
    cloud.terraform().with("GOOGLE_OAUTH_ACCESS_TOKEN", "")
}

/// Where the token came from with which a topic was made.
fn origin(folder: &Folder, settings: &str) -> String {
    folder.apply(&[&provider(settings), CONFIG, &resource("pubsub_topic", "name = \"t\"")].concat()).exits(0);
    let token = folder.state("data.google_client_config.it")["access_token"].take();
    folder.run("destroy -auto-approve").exits(0);
    token.as_str().unwrap().split(".emu").next().unwrap().to_owned()
}

fn user(cloud: &Cloud, refresh_token: &str) -> String {
    let url = format!("http://{}/token", cloud.address());
    json!({ "type": "authorized_user", "client_id": "some-client", "client_secret": "some-secret", "refresh_token": refresh_token, "token_uri": url }).to_string()
}

#[test]
fn a_key_a_user_the_metadata_server_and_impersonation_each_give_a_token() {
    let cloud = google();
    let key = run(std::process::Command::new("openssl").args(["genrsa", "2048"])).exits(0).stdout;
    let url = format!("http://{}/token", cloud.address());
    let key =
        json!({ "type": "service_account", "client_email": ACCOUNT, "private_key": key, "token_uri": url });
    // An argument beats the variable with the token.
    let folder = cloud.terraform();
    std::fs::write(folder.path().join("key.json"), format!("\u{feff}{key}")).unwrap();
    assert_eq!(origin(&folder, "credentials = \"key.json\""), format!("key-{ACCOUNT}"));

    let folder = without_token(&cloud).with("GOOGLE_APPLICATION_CREDENTIALS", "user.json");
    std::fs::write(folder.path().join("user.json"), user(&cloud, "emulated")).unwrap();
    assert_eq!(origin(&folder, ""), "user");
    assert_eq!(origin(&without_token(&cloud), ""), "metadata");
    assert_eq!(
        origin(&cloud.terraform(), &format!("impersonate_service_account = \"{ACCOUNT}\"")),
        format!("as-{ACCOUNT}")
    );
}

#[test]
fn missing_or_expired_credentials_and_a_missing_project_say_what_to_set() {
    let (cloud, topic) = (google(), resource("pubsub_topic", "name = \"t\""));
    let no_metadata = without_token(&cloud).with("GCE_METADATA_HOST", &format!("{}/none", cloud.address()));
    no_metadata
        .apply(&topic)
        .exits(1)
        .says("set `credentials` or `access_token` in the provider, or GOOGLE_APPLICATION_CREDENTIALS");

    let revoked = without_token(&cloud).with("GOOGLE_CREDENTIALS", &user(&cloud, "a-revoked-token"));
    revoked
        .apply(&topic)
        .exits(1)
        .says("invalid_grant")
        .says("gcloud auth application-default login")
        .never_says("a-revoked-token");

    let expired = cloud.terraform().with("GOOGLE_OAUTH_ACCESS_TOKEN", "an-expired-token");
    expired.apply(&topic).exits(1).says("401").says("set `access_token`").never_says("an-expired-token");

    let folder = cloud.terraform().with("GOOGLE_PROJECT", "");
    folder.plan(&topic).exits(1).says("Set `project` here, or `project` in the provider");
    folder.with("CLOUDSDK_CORE_PROJECT", "from-gcloud").plan(&topic).exits(2).says("from-gcloud");
}

#[test]
fn a_custom_endpoint_has_its_version_and_comes_before_the_general_one() {
    let cloud = google();
    let folder = cloud.terraform().with("GOOGLE_ENDPOINT", &format!("http://{}/nowhere", cloud.address()));
    let endpoint = format!(
        "compute_custom_endpoint = \"http://{}/compute.googleapis.com/compute/v1/\"",
        cloud.address()
    );
    folder.converge(&(provider(&endpoint) + &resource("compute_network", "name = \"n\"")));
    folder
        .write(&resource("compute_network", "name = \"n\""))
        .run("plan")
        .exits(1)
        .never_says("has been deleted");
}
