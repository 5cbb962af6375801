//! The secrets of service accounts' keys: in the state, encrypted, or in Lockbox.

use std::fs;
use std::process::Command;

use provgen_e2e::{Cloud, Folder, Ran, run};
use serde_json::json;
use tempfile::TempDir;

use super::lookup;
use crate::resource;

/// Each kind, the attribute with its secret, and how that secret begins.
const KINDS: [(&str, &str, &str); 3] = [
    ("iam_service_account_key", "private_key", "PLEASE DO NOT REMOVE"),
    ("iam_service_account_api_key", "secret_key", "AQVN"),
    ("iam_service_account_static_access_key", "secret_key", "YCP"),
];

fn key(kind: &str, body: &str) -> String {
    resource(kind, &format!(r#"service_account_id = "robot"; {body}"#))
}

fn all_keys(body: &str) -> String {
    KINDS.map(|(kind, ..)| key(kind, body)).concat()
}

fn output(folder: &Folder, kind: &str, name: &str) -> String {
    folder.state(&format!("yandex_{kind}.it"))[name].as_str().unwrap_or_default().to_owned()
}

/// GnuPG with a home of its own, and one key in it.
struct Keyring(TempDir);

impl Keyring {
    /// The options come before `--quick-generate-key`, and the algorithm, use and lifetime after it.
    fn new(options: &str, kind: &str) -> Self {
        let keyring = Self(tempfile::tempdir().unwrap());
        keyring.sh(&format!("gpg --batch --passphrase '' {options} --quick-generate-key Tester {kind}"));
        keyring
    }

    fn sh(&self, script: &str) -> Ran {
        run(Command::new("sh").args(["-c", script]).env("GNUPGHOME", self.0.path())).exits(0)
    }

    fn argument(&self, export: &str) -> String {
        format!("pgp_key = {:?}", self.sh(export).stdout)
    }

    fn open(&self, ciphertext: &str) -> String {
        self.sh(&format!("echo '{ciphertext}' | base64 -d | gpg --batch --decrypt")).stdout
    }
}

impl Drop for Keyring {
    fn drop(&mut self) {
        run(Command::new("gpgconf").args(["--kill", "gpg-agent"]).env("GNUPGHOME", self.0.path()));
    }
}

#[test]
fn the_secret_of_each_kind_of_key_is_hidden_and_survives_a_refresh_and_an_update() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform().with("TF_LOG_PROVIDER", "trace");
    let mut applied = folder.converge(&all_keys(""));
    let secrets = || KINDS.map(|(kind, name, _)| output(&folder, kind, name));
    let first = secrets();
    folder.run("apply -refresh-only -auto-approve").exits(0);
    cloud.calls();
    folder.converge(&all_keys(r#"description = "CI""#));
    assert_eq!(
        cloud.mutations().iter().filter(|call| call.request["update_mask"] == json!(["description"])).count(),
        3
    );
    assert_eq!(secrets(), first);
    let mut shown = folder.run("show").exits(0);
    for (secret, (.., start)) in first.iter().zip(KINDS) {
        assert!(secret.starts_with(start), "{secret}");
        (applied, shown) = (applied.never_says(start), shown.never_says(start));
    }
    let (kind, ..) = KINDS[2];
    let request = json!({ "access_key_id": output(&folder, kind, "id") });
    assert_eq!(
        cloud.sdk("iam.v1.awscompatibility.AccessKeyService.Get", request)["key_id"],
        output(&folder, kind, "access_key")
    );
}

#[test]
fn with_a_pgp_key_only_ciphertext_reaches_the_state_and_gpg_opens_it() {
    let cloud = Cloud::start(&[]);
    for (algorithm, export) in
        [("default", "gpg --export | base64"), ("future-default", "gpg --export --armor")]
    {
        let (keyring, folder) = (Keyring::new("", &format!("{algorithm} default never")), cloud.terraform());
        folder.converge(&all_keys(&keyring.argument(export)));
        folder.run("apply -refresh-only -auto-approve").exits(0);
        let state = fs::read_to_string(folder.path().join("terraform.tfstate")).unwrap();
        let secrets = KINDS.map(|(kind, name, start)| {
            let secret = keyring.open(&output(&folder, kind, &format!("encrypted_{name}")));
            assert!(secret.starts_with(start) && !state.contains(secret.lines().next().unwrap()), "{kind}");
            assert_eq!(output(&folder, kind, name), "");
            let fingerprint = output(&folder, kind, "key_fingerprint").to_uppercase();
            keyring.sh("gpg --list-keys --with-colons | grep -m1 ^fpr").says(&format!(":{fingerprint}:"));
            secret
        });
        // The server takes what gpg gave back.
        let file = json!({ "id": output(&folder, KINDS[0].0, "id"), "service_account_id": "robot", "private_key": secrets[0] });
        let signed_in = cloud.terraform().with("YC_SERVICE_ACCOUNT_KEY_FILE", &file.to_string());
        signed_in.plan(&lookup("client_config", "")).exits(0);
    }
}

#[test]
fn a_pgp_key_that_cannot_be_encrypted_to_is_refused_before_any_key_is_made() {
    let cloud = Cloud::start(&[]);
    let exported = |options, kind| Keyring::new(options, kind).argument("gpg --export | base64");
    let revoked = Keyring::new("", "future-default default never").argument(
        "sed 's/^:-/-/' $GNUPGHOME/openpgp-revocs.d/* | gpg --batch --import && gpg --export | base64",
    );
    for (argument, message) in [
        (r#"pgp_key = "bm90IGEga2V5""#.to_owned(), "not an OpenPGP public key"),
        (exported("", "ed25519 sign never"), "meant for encryption"),
        (exported("--faked-system-time 20200101T000000", "future-default default 1d"), "has expired"),
        (revoked, "has been revoked"),
    ] {
        cloud.terraform().plan(&key(KINDS[1].0, &argument)).exits(1).says(message);
    }
    assert!(cloud.calls().is_empty());
    cloud
        .terraform()
        .apply(&key(KINDS[1].0, r#"pgp_key = "keybase:someone""#))
        .exits(1)
        .says("not fetched from Keybase");
    assert!(cloud.mutating_methods().iter().all(|method| !method.contains("Key")));
}

#[test]
fn a_secret_moves_between_lockbox_and_the_state_and_its_versions_are_destroyed() {
    let cloud = Cloud::start(&[]);
    let (folder, (kind, ..)) = (cloud.terraform(), KINDS[2]);
    let in_lockbox = |secret: &str| {
        key(
            kind,
            &format!(
                r#"output_to_lockbox {{; secret_id = "{secret}"; entry_for_access_key = "id"; entry_for_secret_key = "secret"; }}"#
            ),
        )
    };
    folder.converge(&in_lockbox("first"));
    let entries = cloud.mutations().remove(1).request["payload_entries"].take();
    let secret = entries[1]["text_value"].as_str().unwrap();
    assert_eq!(
        entries,
        json!([{ "key": "id", "text_value": output(&folder, kind, "access_key") }, { "key": "secret", "text_value": secret }])
    );
    assert!(!fs::read_to_string(folder.path().join("terraform.tfstate")).unwrap().contains(secret));

    let first = output(&folder, kind, "output_to_lockbox_version_id");
    folder.converge(&in_lockbox("second"));
    let moved = cloud.mutations();
    assert_eq!(moved[0].request, json!({ "secret_id": "second", "payload_entries": entries }));
    assert_eq!(moved[1].request, json!({ "secret_id": "first", "version_id": first }));

    folder.converge(&key(kind, ""));
    assert_eq!(output(&folder, kind, "secret_key"), secret);
    assert_eq!(cloud.mutating_methods(), ["SecretService.ScheduleVersionDestruction"]);
    folder.converge(&in_lockbox("first"));
    assert_eq!(output(&folder, kind, "secret_key"), "");
    folder.run("destroy -auto-approve").exits(0);
    assert_eq!(
        cloud.mutating_methods(),
        ["SecretService.AddVersion", "SecretService.ScheduleVersionDestruction", "AccessKeyService.Delete"]
    );
}

#[test]
fn a_destroy_that_fails_after_the_lockbox_version_is_gone_can_be_repeated() {
    let cloud = Cloud::start(&["--fault", "failed-operation=ApiKeyService.Delete"]);
    let folder = cloud.terraform();
    folder.converge(&key(
        KINDS[1].0,
        r#"output_to_lockbox {; secret_id = "first"; entry_for_secret_key = "key"; }"#,
    ));
    folder.run("destroy -auto-approve").exits(1);
    folder.run("destroy -auto-approve").exits(0);
    assert!(
        cloud.sdk("iam.v1.ApiKeyService.List", json!({ "service_account_id": "robot" }))["api_keys"]
            .is_null()
    );
}
