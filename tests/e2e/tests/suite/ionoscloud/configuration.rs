//! Credentials and addresses, from the provider block, the environment and the file.

use provgen_e2e::{Cloud, Scratch, Scripted, run};

const ZONE: &str = r#"{"id": "z", "properties": {"zoneName": "example.com"}}"#;

/// The head of the request that a lookup sends, given a file whose `{server}` is a server of the test's.
fn request(file: &str, block: &str, variables: &[(&str, &str)]) -> String {
    let (cloud, files, server) =
        (Cloud::of("ionoscloud", &[]), Scratch::empty(), Scripted::answering(&[("", "200 OK", ZONE)]));
    let filled = |text: &str| text.replace("{server}", &server.address);
    files.write("config", filled(file));
    let folder = cloud.terraform();
    folder.write(&format!(
        "provider \"ionoscloud\" {{\n{}\n}}\ndata \"ionoscloud_dns_zone\" \"it\" {{ id = \"z\" }}",
        filled(block)
    ));
    let mut plan = folder.command("plan");
    plan.env("IONOS_CONFIG_FILE", files.path().join("config"))
        .env_remove("IONOS_TOKEN")
        .env_remove("IONOS_API_URL");
    run(plan.envs(variables.iter().map(|(name, value)| (name, filled(value))))).exits(0);
    server.requests().remove(0)
}

const FILE: &str = "currentProfile: first
profiles:
  - { name: first, environment: local, credentials: { token: of-first } }
  - { name: second, environment: local, credentials: { username: ann, password: pw } }
environments:
  - name: local
    products:
      - { name: dns, endpoints: [{ name: '{server}/de', location: de/fra }, { name: '{server}/of-file' }] }
";

#[test]
fn arguments_beat_the_environment_which_beats_the_file() {
    let has =
        |head: String, parts: [&str; 2]| assert!(parts.iter().all(|part| head.contains(part)), "{head}");
    has(request(FILE, "", &[]), ["GET /of-file/zones/z ", "Bearer of-first"]);
    has(
        request(FILE, "contract_number = 7", &[("IONOS_CURRENT_PROFILE", "second")]),
        ["x-contract-number: 7", "Basic YW5uOnB3"],
    );
    let variables = [("IONOS_TOKEN", "of-variable"), ("IONOS_API_URL", "{server}/of-variable")];
    has(request(FILE, "", &variables), ["GET /of-variable/zones/z ", "Bearer of-variable"]);
    has(
        request(FILE, "token = \"own\"\nendpoint = \"{server}\"", &variables),
        ["GET /zones/z ", "Bearer own"],
    );
}

#[test]
fn an_address_may_include_the_base_path_and_credentials_are_required() {
    let cloud = Cloud::of("ionoscloud", &[]);
    let config = "resource \"ionoscloud_datacenter\" \"it\" {\nname = \"dc\"\nlocation = \"de/fra\"\n}";
    cloud
        .terraform()
        .with("IONOS_API_URL", &format!("{}/cloudapi/v6", cloud.setting("IONOS_API_URL")))
        .converge(config);
    cloud
        .terraform()
        .with("IONOS_TOKEN", "")
        .plan(config)
        .exits(1)
        .says("Set `token`, or `username` and `password`");
    // With no address given, each product's own is used, which a sandbox refuses.
    cloud
        .terraform()
        .with("IONOS_API_URL", "")
        .apply(config)
        .exits(1)
        .says("https://api.ionos.com is outside the sandbox");
}
