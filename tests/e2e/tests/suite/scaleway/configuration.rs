//! The order of settings: the environment, the provider block, the named profile, the active profile.

use provgen_e2e::{Cloud, Scratch, run};

const FILE: &str = "default_zone: fr-par-2
active_profile: daily
profiles:
  daily: { default_zone: nl-ams-1, default_region: nl-ams }
  named: { default_zone: nl-ams-2 }
  other: { default_zone: nl-ams-3 }
";

/// The zone that an address is made in, and the region of a VPC.
fn place(cloud: &Cloud, file: &str, block: &str, variables: &[(&str, &str)]) -> String {
    let files = Scratch::empty();
    files.write("config.yaml", file);
    let folder =
        cloud.terraform().with("SCW_CONFIG_PATH", files.path().join("config.yaml").to_str().unwrap());
    let folder = variables.iter().fold(folder, |folder, (name, value)| folder.with(name, value));
    let resources = "resource \"scaleway_instance_ip\" \"it\" {}\nresource \"scaleway_vpc\" \"it\" {}";
    folder.apply(&format!("provider \"scaleway\" {{\n{block}\n}}\n{resources}")).exits(0);
    let requests: Vec<_> = cloud.mutations().into_iter().map(|call| call.request).collect();
    ["zone", "region"].map(|key| requests.iter().find_map(|request| request[key].as_str()).unwrap()).join(" ")
}

#[test]
fn each_setting_comes_from_the_strongest_place_that_has_it() {
    let cloud = Cloud::of("scaleway", &[]);
    let both = "profile = \"named\"\nzone = \"pl-waw-1\"";
    assert_eq!(place(&cloud, "", "", &[]), "fr-par-1 fr-par");
    assert_eq!(place(&cloud, "", "zone = \"pl-waw-1\"", &[]), "pl-waw-1 fr-par");
    assert_eq!(place(&cloud, FILE, "", &[]), "nl-ams-1 nl-ams");
    assert_eq!(place(&cloud, &format!("\u{feff}{}", FILE.replace('\n', "\r\n")), "", &[]), "nl-ams-1 nl-ams");
    assert_eq!(place(&cloud, FILE, "", &[("SCW_PROFILE", "other")]), "nl-ams-3 fr-par");
    assert_eq!(place(&cloud, FILE, "profile = \"named\"", &[]), "nl-ams-2 nl-ams");
    assert_eq!(place(&cloud, FILE, "profile = \"unknown\"", &[]), "nl-ams-1 nl-ams");
    assert_eq!(place(&cloud, FILE, both, &[]), "pl-waw-1 nl-ams");
    assert_eq!(
        place(&cloud, FILE, both, &[("SCW_DEFAULT_ZONE", "pl-waw-2"), ("SCW_REGION", "pl-waw")]),
        "pl-waw-2 pl-waw"
    );
}

#[test]
fn the_users_own_file_gives_the_key_but_never_in_a_sandbox() {
    let (cloud, home) = (Cloud::of("scaleway", &[]), Scratch::empty());
    home.write(".config/scw/config.yaml", format!("secret_key: {}", cloud.setting("SCW_SECRET_KEY")));
    let folder = cloud.terraform().with("HOME", home.path().to_str().unwrap());
    let apply = || {
        let mut command = folder.write("resource \"scaleway_vpc\" \"it\" {}").command("apply -auto-approve");
        ["SCW_SECRET_KEY", "XDG_CONFIG_HOME", "SCW_CONFIG_PATH"].iter().for_each(|name| {
            command.env_remove(name);
        });
        command
    };
    run(&mut apply()).exits(1).says("401");
    run(apply().env_remove("PROVGEN_SANDBOX")).exits(0);
}

#[test]
fn a_bad_file_or_key_is_named_and_never_quoted() {
    let (cloud, files) = (Cloud::of("scaleway", &[]), Scratch::empty());
    let plan = |file: &str, variable: &str, value: &str| {
        files.write("config.yaml", file);
        let folder =
            cloud.terraform().with("SCW_CONFIG_PATH", files.path().join("config.yaml").to_str().unwrap());
        folder
            .with(variable, value)
            .plan("resource \"scaleway_vpc\" \"it\" {}")
            .exits(1)
            .never_says("hunter2")
    };
    plan("api_url: x\nsecret_key: hunter2: oops", "SCW_PROFILE", "")
        .says("config.yaml: line 2 is not valid YAML");
    plan(FILE, "SCW_PROFILE", "missing").says("has no profile `missing`");
    plan("", "SCW_SECRET_KEY", "hunter2").says("Invalid secret_key");
}
