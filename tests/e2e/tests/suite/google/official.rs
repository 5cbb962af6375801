//! The official provider, run against our emulator.

use std::fs;

use provgen_e2e::{Cloud, Scratch, fenced, generator, root, run};
use serde_json::Value;

use super::{PROJECT, google};

/// What the server chooses anew for each object.
const CHOSEN: [&str; 9] = [
    "createTime",
    "creationTimestamp",
    "updateTime",
    "uid",
    "id",
    "etag",
    "fingerprint",
    "labelFingerprint",
    "version",
];

fn stack() -> String {
    fs::read_to_string(root().join("examples/google/stack/main.tf")).unwrap()
}

/// Without the official provider's attempts to reach a fixed address, which end at the emulator as its proxy.
fn writes(cloud: &Cloud) -> Vec<String> {
    cloud.mutating_methods().into_iter().filter(|method| method != "HTTP.CONNECT").collect()
}

/// Every object and policy, without what the server chose.
fn contents(cloud: &Cloud) -> Value {
    fn forget(value: &mut Value) {
        let is_policy = value.get("bindings").is_some();
        if let Some(members) = value.as_object_mut() {
            members.retain(|name, _| !CHOSEN.contains(&name.as_str()) || (name == "version" && !is_policy));
            members.values_mut().for_each(forget);
        }
        value.as_array_mut().into_iter().flatten().for_each(forget);
        // These are sets, which each provider sends in an order of its own.
        for set in ["members", "sourceRanges", "env"] {
            value
                .get_mut(set)
                .and_then(Value::as_array_mut)
                .into_iter()
                .for_each(|it| it.sort_by_key(Value::to_string));
        }
    }
    let mut all = cloud.objects();
    for (host, name) in
        [("pubsub", "topics/orders"), ("pubsub", "topics/failures"), ("secretmanager", "secrets/password")]
    {
        all[name] = cloud.get(&format!(
            "/{host}.googleapis.com/v1/{PROJECT}/{name}:getIamPolicy?options.requestedPolicyVersion=3"
        ));
    }
    forget(&mut all);
    all
}

#[test]
#[ignore = "needs the official provider"]
fn its_state_is_taken_over_and_both_providers_leave_the_same_objects() {
    let (first, second) = (google(), google());
    let official = first.beside_official_google();
    official.apply(&stack()).exits(0);
    assert_eq!(official.instances().iter().filter(|(address, _)| !address.starts_with("data.")).count(), 17);
    assert!(
        official.instances().iter().all(|(_, instance)| instance["schema_version"].as_i64() < Some(1000))
    );
    second.terraform().converge(&stack());
    assert_eq!(contents(&first), contents(&second));

    let ours = first.terraform();
    fs::copy(official.path().join("terraform.tfstate"), ours.path().join("terraform.tfstate")).unwrap();
    first.calls();
    ours.write(&stack()).run("plan").exits(0).never_says("replace").never_says("deletion_policy");
    ours.converge(&stack()).says("0 added").says("0 destroyed");
    assert_eq!(first.mutating_methods(), [""; 0]);
    ours.run("destroy -auto-approve").exits(0);
    assert_eq!(first.objects(), serde_json::json!({}));
}

#[test]
#[ignore = "needs the official provider"]
fn one_resource_moves_across_and_back_as_the_guide_says() {
    let guide = |language, position| {
        fenced(&root().join("overrides/google/guides/migration.md"), language).remove(position)
    };
    let topic =
        "resource \"google_pubsub_topic\" \"orders\" {\nname = \"orders\"\nlabels = { team = \"shop\" }\n}\n";
    let reader = "resource \"google_pubsub_subscription\" \"it\" {\nname = \"billing\"\ntopic = google_pubsub_topic.orders.id\n}\n";
    let (cloud, original) = (google(), [topic, reader].concat());
    let folder = cloud.beside_official_google();
    let moved = || folder.run("state pull").stdout.matches("provgen/google").count();
    folder.converge(&original);
    let made = cloud.objects();
    cloud.calls();

    folder.converge(&(guide("hcl", 1) + &topic.replace("name =", "provider = provgen\nname =") + reader));
    assert_eq!((moved(), writes(&cloud)), (1, vec![]));

    folder.write(&original);
    let mut back = folder.command("version");
    let mut shell = std::process::Command::new("sh");
    shell
        .current_dir(folder.path())
        .envs(back.env("TF_CLI_ARGS", "").get_envs().filter_map(|(name, value)| Some((name, value?))));
    run(shell.args(["-euc", &guide("sh", 3)])).exits(0);
    folder.converge(&original).says("0 added").says("0 destroyed");
    assert_eq!((moved(), cloud.objects()), (0, made));
    assert!(writes(&cloud).iter().all(|method| method.contains(".Update")));
}

#[test]
#[ignore = "needs the official provider"]
fn nine_tenths_of_its_paths_exist_with_the_same_type_and_syntax() {
    let (cloud, files) = (google(), Scratch::empty());
    files.write(
        "google.json",
        cloud
            .beside_official_google()
            .write("provider \"google\" {}")
            .run("providers schema -json")
            .exits(0)
            .stdout,
    );
    let diff = ["--json", "diff", "--cloud", "google", "--against"];
    let parity = run(generator(root()).args(diff).arg(files.path().join("google.json"))).json();
    let shared = parity["resources"]["shared"].as_array().unwrap();
    let [matched, paths] =
        ["matched", "paths"].map(|key| shared.iter().map(|it| it[key].as_u64().unwrap()).sum::<u64>());
    assert!(
        shared.len() >= 46 && matched * 10 >= paths * 9,
        "{matched} of {paths} in {} resources",
        shared.len()
    );
    assert_eq!(parity["resources"]["only_ours"], serde_json::json!([]));
}
