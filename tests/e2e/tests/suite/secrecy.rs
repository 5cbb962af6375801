//! With `TF_LOG=trace`, no credential and no secret attribute is in any output, even if the server quotes it.

use provgen_e2e::{Cloud, Folder, Scratch};
use serde_json::json;

const PASSWORDS: [&str; 2] = ["Correct-horse-1", "Battery-staple-2"];

/// One way to sign in: the variables that choose it, and the texts that must never show.
struct Way<'a> {
    variables: &'a [(&'a str, &'a str)],
    hidden: &'a [&'a str],
}

/// An emulator that refuses the first call of each method, quoting all that it was sent.
fn quoting(cloud: &str, methods: &[&str]) -> Cloud {
    let faults: Vec<String> =
        methods.iter().map(|method| format!("--fault=quoting-error={method}")).collect();
    Cloud::of(cloud, &faults.iter().map(String::as_str).collect::<Vec<_>>())
}

impl Way<'_> {
    fn traced<'a>(&self, cloud: &'a Cloud) -> Folder<'a> {
        let folder = cloud.terraform().with("TF_LOG", "trace");
        self.variables.iter().fold(folder, |folder, (name, value)| folder.with(name, value))
    }

    /// Gives all the output, which has the provider's own log lines.
    #[track_caller]
    fn apply(&self, folder: &Folder, config: &str, is_refused: bool) -> String {
        let applied = folder.apply(config).exits(is_refused.into());
        let applied = applied.says(if is_refused { "(sensitive)" } else { ": Ok(()) in " });
        let applied =
            self.hidden.iter().chain(&PASSWORDS).fold(applied, |applied, text| applied.never_says(text));
        applied.stdout + &applied.stderr
    }

    /// A create that is refused at each of the methods in turn, and then succeeds.
    #[track_caller]
    fn signs_in(&self, cloud: &str, methods: &[&str], config: &str) {
        let cloud = quoting(cloud, methods);
        let folder = self.traced(&cloud);
        for is_refused in methods.iter().map(|_| true).chain([false]) {
            self.apply(&folder, config, is_refused);
        }
    }

    /// A create and a change of `PASSWORD`, each refused at first. The server must have been sent both.
    #[track_caller]
    fn sends_passwords(&self, cloud: &str, methods: [&str; 2], config: &str) {
        let cloud = quoting(cloud, &methods);
        let folder = self.traced(&cloud);
        for password in PASSWORDS {
            for is_refused in [true, false] {
                self.apply(&folder, &config.replace("; ", "\n").replace("PASSWORD", password), is_refused);
                assert!(cloud.mutations().iter().any(|call| call.request.to_string().contains(password)));
            }
        }
    }
}

const EXAMPLE_TOKEN: Way = Way { variables: &[], hidden: &["emulated"] };

#[test]
fn a_token_a_key_a_password_and_a_client_secret_stay_hidden() {
    let unset = ("EXAMPLE_TOKEN", "");
    // In Base64, as basic authentication sends it.
    let hidden = &["emulated", "bWU6ZW11bGF0ZWQ", "Bearer emu"];
    for variables in [
        &[][..],
        &[unset, ("EXAMPLE_API_KEY", "emulated")],
        &[unset, ("EXAMPLE_USERNAME", "me"), ("EXAMPLE_PASSWORD", "emulated")],
        &[unset, ("EXAMPLE_CLIENT_ID", "me"), ("EXAMPLE_CLIENT_SECRET", "emulated")],
    ] {
        Way { variables, hidden }.signs_in("example", &["CreateProject"], &crate::rest::project());
    }
}

#[test]
fn a_secret_that_the_server_makes_stays_hidden() {
    let cloud = quoting("example", &["CreateServer"]);
    let folder = EXAMPLE_TOKEN.traced(&cloud);
    let server = format!(
        r#"project_id = example_hosting_project.it.id; name = "web"; image = "linux"; root_password = "{}""#,
        PASSWORDS[0]
    );
    let config = crate::rest::project() + &crate::rest::resource("server", &server);
    let output = [true, false].map(|is_refused| EXAMPLE_TOKEN.apply(&folder, &config, is_refused)).concat();
    for (address, name) in [("project", "deploy_key"), ("server", "console_token")] {
        let state = folder.state(&format!("example_hosting_{address}.it"));
        assert!(!output.contains(state[name].as_str().unwrap()), "{name} is in:\n{output}");
    }
}

#[test]
fn each_of_the_ways_to_an_iam_token_stays_hidden() {
    let pem = rcgen::KeyPair::generate_for(&rcgen::PKCS_RSA_SHA256).unwrap().serialize_pem();
    let key = json!({ "id": "key", "service_account_id": "robot", "private_key": pem }).to_string();
    // Every token that the emulator takes or issues begins with the first, and every JWT with the second.
    let hidden = &["t1.emu", "eyJ0eXAi", "y0_oauth", pem.lines().nth(2).unwrap()];
    let (direct, exchanged) =
        (["NetworkService.Create"], ["IamTokenService.Create", "NetworkService.Create"]);
    for (variables, methods) in [
        (&[][..], &direct[..]),
        (&[("YC_TOKEN", "y0_oauth")], &exchanged),
        (&[("YC_SERVICE_ACCOUNT_KEY_FILE", &key)], &exchanged),
        // The emulator stands in for the metadata service.
        (&[("YC_TOKEN", "")], &direct),
    ] {
        Way { variables, hidden }.signs_in("yandex", methods, crate::NETWORK);
    }
}

mod scaleway {
    use super::{Scratch, Way};

    const KEY: &str = "00000000-0000-4000-8000-00000000cafe";

    #[test]
    fn the_secret_key_and_a_databases_password_stay_hidden() {
        let config = r#"resource "scaleway_rdb_instance" "it" {; node_type = "db-dev-s"; engine = "PostgreSQL-15"; user_name = "ann"; password = "PASSWORD"; }"#;
        Way { variables: &[], hidden: &[KEY] }.sends_passwords(
            "scaleway",
            ["CreateInstance", "UpdateUser"],
            config,
        );

        let files = Scratch::empty();
        files.write("config.yaml", format!("secret_key: {KEY}"));
        let path = files.path().join("config.yaml");
        let variables = &[("SCW_SECRET_KEY", ""), ("SCW_CONFIG_PATH", path.to_str().unwrap())];
        Way { variables, hidden: &[KEY] }.signs_in(
            "scaleway",
            &["CreateVpc"],
            r#"resource "scaleway_vpc" "it" {}"#,
        );
    }
}

mod ionoscloud {
    use super::{Scratch, Way};

    #[test]
    fn a_token_a_password_and_a_users_password_stay_hidden() {
        let hidden = &["emulated", "bWU6ZW11bGF0ZWQ"];
        let config = r#"resource "ionoscloud_user" "it" {; first_name = "A"; last_name = "B"; email = "a@example.com"; password = "PASSWORD"; }"#;
        Way { variables: &[], hidden }.sends_passwords("ionoscloud", ["UmUsersPost", "UmUsersPut"], config);

        let files = Scratch::empty();
        files.write(
            "config",
            "currentProfile: own\nprofiles: [{ name: own, credentials: { token: emulated } }]",
        );
        let (path, unset) = (files.path().join("config"), ("IONOS_TOKEN", ""));
        for variables in [
            &[unset, ("IONOS_USERNAME", "me"), ("IONOS_PASSWORD", "emulated")][..],
            &[unset, ("IONOS_CONFIG_FILE", path.to_str().unwrap())],
        ] {
            let config =
                "resource \"ionoscloud_datacenter\" \"it\" {\nname = \"dc\"\nlocation = \"de/fra\"\n}";
            Way { variables, hidden }.signs_in("ionoscloud", &["DatacentersPost"], config);
        }
    }
}
