//! Secrets that are given through write-only twins, under both CLIs.

use std::fs;
use std::process::Command;

use provgen_e2e::{Cloud, Folder, cases, files_in, run};
use serde_json::{Value, json};

use crate::resource;

pub fn with_cluster(user: &str) -> String {
    with_cluster_of("postgresql", user)
}

pub fn with_cluster_of(engine: &str, user: &str) -> String {
    let cases = cases("yandex");
    let needs = cases[&format!("yandex_mdb_{engine}_user")]["needs"].as_array().unwrap();
    let needed: String =
        needs.iter().map(|name| cases[name.as_str().unwrap()]["hcl"].as_str().unwrap()).collect();
    let body = format!(r#"cluster_id = yandex_mdb_{engine}_cluster.example.id; name = "app"; {user}"#);
    needed
        + "variable \"secret\" {\n  ephemeral = true\n  default = \"unused\"\n}\n"
        + &resource(&format!("mdb_{engine}_user"), &body)
}

pub fn user_requests(cloud: &Cloud) -> Vec<Value> {
    let calls = cloud.mutations().into_iter().filter(|call| call.method.contains("UserService"));
    calls.map(|call| call.request).collect()
}

fn deploy(folder: &Folder, version: u32, password: &str) {
    folder.write(&with_cluster(&format!("password_wo = var.secret; password_wo_version = {version}")));
    deploy_in_secret(folder, password);
}

/// Plans to a file and applies that. No file may then hold the password, be it a state, a plan or a log.
pub fn deploy_in_secret(folder: &Folder, password: &str) {
    for step in ["plan -out plan.zip", "apply plan.zip", "plan -detailed-exitcode"] {
        let mut command = folder.command(step);
        command.env("TF_VAR_secret", password).env("TF_LOG", "trace").env("TF_LOG_PATH", "log");
        run(&mut command).exits(0);
    }
    let unzip = ["-m", "zipfile", "--extract", "plan.zip", "plan"];
    run(Command::new(provgen_e2e::python()).current_dir(folder.path()).args(unzip)).exits(0);
    for (path, bytes) in files_in(folder.path()) {
        assert!(!String::from_utf8_lossy(&bytes).contains(password), "{} has it", path.display());
    }
    fs::remove_dir_all(folder.path().join("plan")).unwrap();
}

#[test]
fn a_password_reaches_the_server_and_no_file_and_changes_with_its_version() {
    for cli in ["terraform", "tofu"] {
        let cloud = Cloud::start(&[]);
        let folder = Folder::new(&cloud, cli);
        deploy(&folder, 1, "first-password");
        assert_eq!(user_requests(&cloud)[0]["user_spec"]["password"], "first-password");
        deploy(&folder, 1, "second-password");
        assert_eq!(user_requests(&cloud), [Value::Null; 0]);
        deploy(&folder, 2, "second-password");
        let sent = user_requests(&cloud);
        assert_eq!((sent.len(), &sent[0]["password"]), (1, &json!("second-password")));
    }
}

#[test]
fn moving_a_password_to_its_twin_takes_it_out_of_the_state_with_no_call() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(&with_cluster(r#"password = "first-password""#));
    cloud.calls();
    folder.converge(&with_cluster(r#"password_wo = "first-password"; password_wo_version = 1"#));
    assert_eq!(folder.state("yandex_mdb_postgresql_user.it")["password"], Value::Null);
    assert_eq!(user_requests(&cloud), [Value::Null; 0]);
    folder.converge(&with_cluster(r#"password = "second-password""#));
    assert_eq!(user_requests(&cloud)[0]["password"], "second-password");
}

#[test]
fn a_twin_needs_its_version_and_excludes_its_secret() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.plan(&with_cluster(r#"password_wo = "first-password""#)).exits(1).says("must be set together");
    folder.plan(&with_cluster("password_wo_version = 1")).exits(1).says("must be set together");
    let both = r#"password = "first-password"; password_wo = "first-password"; password_wo_version = 1"#;
    folder.plan(&with_cluster(both)).exits(1).says("cannot be set too");
}

#[test]
fn a_new_version_replaces_what_a_new_secret_would() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let config = |version: u32| {
        let entry =
            format!(r#"key = "a"; text_value_wo = "text-{version}"; text_value_wo_version = {version}"#);
        let body = format!("secret_id = yandex_lockbox_secret.it.id; entries {{; {entry}; }}");
        resource("lockbox_secret", r#"name = "app""#) + &resource("lockbox_secret_version", &body)
    };
    folder.converge(&config(1));
    folder.converge(&config(2)).says("1 added, 0 changed, 1 destroyed");
    assert_eq!(folder.state("yandex_lockbox_secret_version.it")["entries"][0]["text_value"], Value::Null);
}
