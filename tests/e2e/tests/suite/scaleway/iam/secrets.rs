//! Secret Manager.

use std::fs;

use provgen_e2e::Cloud;
use serde_json::Value;

use super::{methods, resource, sent};

#[test]
fn a_version_is_sent_in_base64_and_only_its_data_source_accesses_it() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let config = |data: &str| {
        resource("secret", r#"name = "db"; ephemeral_policy {; ttl = "1h30m"; action = "disable"; }"#)
            + &resource("secret_version", &format!(r#"secret_id = scaleway_secret.it.id; data = "{data}""#))
    };
    folder.converge(&config("hunter2")).never_says("hunter2");
    let calls = sent(&cloud);
    assert_eq!(calls["CreateSecret"]["ephemeral_policy"]["time_to_live"], "5400s");
    assert_eq!(calls["CreateSecretVersion"]["data"], "aHVudGVyMg==");

    folder.converge(&config("hunter3"));
    assert!(cloud.calls().iter().all(|call| call.name != "AccessSecretVersion"));
    assert_eq!(folder.id("scaleway_secret_version.it"), folder.id("scaleway_secret.it") + "/2");
    let lookup = r#"data "scaleway_secret_version" "it" { secret_id = scaleway_secret.it.id }"#;
    folder.converge(&(config("hunter3") + lookup));
    assert_eq!(folder.state("data.scaleway_secret_version.it")["data"], "aHVudGVyMw==");
}

#[test]
fn an_ephemeral_version_gives_its_value_and_stores_none() {
    for cli in ["terraform", "tofu"] {
        let cloud = Cloud::of("scaleway", &[]);
        let (vault, user) = (cloud.terraform(), provgen_e2e::Folder::new(&cloud, cli));
        let version = resource("secret_version", r#"secret_id = scaleway_secret.it.id; data = "hunter2""#);
        vault.converge(&(resource("secret", r#"name = "db""#) + &version));
        cloud.calls();
        let copy = "secret_id = scaleway_secret.it.id; data_wo = base64decode(ephemeral.scaleway_secret_version.it.data); data_wo_version = 1";
        let source = format!(
            "ephemeral \"scaleway_secret_version\" \"it\" {{ secret_id = {:?} }}\n",
            vault.id("scaleway_secret.it")
        );
        user.write(&(source + &resource("secret", r#"name = "copy""#) + &resource("secret_version", copy)));
        crate::write_only::deploy_in_secret(&user, "hunter2");
        assert_eq!(sent(&cloud)["CreateSecretVersion"]["data"], "aHVudGVyMg==");
        let has_it = |bytes: &Vec<u8>| String::from_utf8_lossy(bytes).contains("aHVudGVyMg");
        assert!(!provgen_e2e::files_in(user.path()).values().any(has_it));
    }
}

#[test]
fn protection_goes_on_and_off_in_place() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    folder.converge(&resource("secret", r#"name = "db"; path = "/shop""#));
    folder.converge(&resource("secret", r#"name = "db"; path = "/shop/"; protected = true"#));
    assert_eq!(methods(&cloud), ["CreateSecret", "ProtectSecret"]);
    folder.run("destroy -auto-approve").exits(1).says("protected");
    folder.converge(&resource("secret", r#"name = "db"; path = "/shop""#));
    folder.run("destroy -auto-approve").exits(0);
    assert_eq!(methods(&cloud), ["DeleteSecret", "UnprotectSecret", "DeleteSecret"]);
}

#[test]
fn secrets_as_the_official_provider_stores_them_are_adopted_with_no_call() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let config = resource("secret", r#"name = "db""#)
        + &resource("secret_version", r#"secret_id = scaleway_secret.it.id; data = "hunter2""#)
        + &resource("container_namespace", r#"secret_environment_variables = { KEY = "hunter3" }"#);
    folder.converge(&config);
    let file = folder.path().join("terraform.tfstate");
    let stored = fs::read_to_string(&file)
        .unwrap()
        .replace("hunter2", "aHVudGVyMg==")
        .replace("hunter3", "$argon2id$");
    let mut state: Value = serde_json::from_str(&stored).unwrap();
    for resource in state["resources"].as_array_mut().unwrap() {
        resource["instances"][0]["schema_version"] = 0.into();
        resource["instances"][0]["private"] = Value::Null;
    }
    fs::write(&file, state.to_string()).unwrap();
    cloud.calls();
    folder.converge(&config).says("unverified");
    assert!(methods(&cloud).is_empty());
}

#[test]
fn a_secret_is_found_by_its_name_within_a_path() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let secret = |path: &str| resource("secret", &format!(r#"name = "db"; path = "{path}""#));
    cloud.terraform().converge(&secret("/test"));
    let lookup = |more: &str| {
        let body = format!("name = scaleway_secret.it.name; {more}");
        secret("/live") + &resource("secret", &body).replacen("resource", "data", 1)
    };
    folder.apply(&lookup("")).exits(1).says("there are 2");
    folder.converge(&lookup(r#"path = "/live""#));
    assert_eq!(folder.id("data.scaleway_secret.it"), folder.id("scaleway_secret.it"));
}
