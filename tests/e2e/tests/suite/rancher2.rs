//! Rancher's kinds, on a real kube-apiserver.

use std::fs;

use provgen_e2e::{Cloud, Folder, Kubernetes, fixture, root, shared};
use serde_json::{Value, json};

use crate::import;

const MANAGEMENT: &str = "/apis/management.cattle.io/v3";
const CLUSTERS: &str = "/apis/provisioning.cattle.io/v1/namespaces/fleet-default/clusters";
const PASSWORDS: &str = "/api/v1/namespaces/cattle-local-user-passwords/secrets";

fn server() -> Kubernetes {
    let server = Kubernetes::start();
    let settings = fs::read_to_string(root().join("specs/rancher2/cloud.yaml")).unwrap();
    let pinned = settings.lines().filter_map(|line| line.strip_prefix("    path: pkg/crds/yaml/generated/"));
    server.install(pinned.map(|name| shared("specs/rancher2").join(name)));
    for name in ["c-m-test", "cattle-local-user-passwords", "fleet-default"] {
        server.write("POST", "/api/v1/namespaces", &json!({ "metadata": { "name": name } }));
    }
    server
}

fn folder<'a>(cloud: &'a Cloud, url: &str) -> Folder<'a> {
    cloud.terraform().with("RANCHER_URL", &format!("{url}/v3")).with("RANCHER_TOKEN_KEY", Kubernetes::TOKEN)
}

fn only(server: &Kubernetes, path: &str) -> Value {
    let [object] = &server.list(path)[..] else { panic!("{path} has not exactly one") };
    object.clone()
}

#[test]
#[ignore = "starts a real server"]
fn every_kind_goes_through_its_life_beside_a_controller() {
    let (cloud, mut server) = (Cloud::of("rancher2", &[]), server());
    let url = server.behind_rancher();
    let config = fs::read_to_string(fixture("rancher/main.tf")).unwrap();
    let stage = |stage: &str| config.replace("type = number", &format!("default = {stage}"));
    let first = folder(&cloud, &url);
    first.converge(&stage("1")).says("16 added");
    let project = only(&server, &format!("{MANAGEMENT}/projects"));
    let name = project["metadata"]["name"].as_str().unwrap();
    assert_eq!(first.id("rancher2_project.it"), format!("c-m-test:{name}"));
    assert!(name.starts_with("p-") && project["spec"]["clusterName"] == "c-m-test");
    let binding = only(&server, &format!("{MANAGEMENT}/projectroletemplatebindings"));
    assert_eq!(binding["metadata"]["namespace"], project["status"]["backingNamespace"]);
    assert_eq!(first.state("data.rancher2_cluster_v2.it")["labels"]["cattle.io/creator"], "test");

    // Between the plan and its apply, someone else changes members that the plan has seen.
    server.write(
        "PATCH",
        &format!("{CLUSTERS}/shop"),
        &json!({ "spec": { "redeploySystemAgentGeneration": 1 } }),
    );
    first.write(&stage("2")).run("plan -out=plan").exits(0).says("0 to add, 16 to change, 0 to destroy");
    let edit =
        json!({ "spec": { "redeploySystemAgentGeneration": 2, "rkeConfig": { "provisionGeneration": 7 } } });
    server.write("PATCH", &format!("{CLUSTERS}/shop"), &edit);
    first.run("apply plan").exits(0);
    let Value::Object(cluster) = only(&server, CLUSTERS) else { panic!("no object") };
    let (metadata, spec) = (&cluster["metadata"], &cluster["spec"]);
    assert_eq!(cluster["status"]["observedGeneration"], metadata["generation"]);
    assert_eq!(metadata["labels"], json!({ "cattle.io/creator": "test", "team": "b" }));
    let rke = &spec["rkeConfig"];
    assert_eq!([&spec["redeploySystemAgentGeneration"], &rke["provisionGeneration"]], [2, 7]);
    assert_eq!(
        (&spec["enableNetworkPolicy"], &rke["machinePools"][0]["quantity"]),
        (&json!(false), &json!(0))
    );
    let project = only(&server, &format!("{MANAGEMENT}/projects"));
    assert_eq!(project["metadata"]["labels"], json!({ "cattle.io/creator": "test" }));
    assert_eq!(
        (&project["spec"]["description"], &project["spec"]["displayName"]),
        (&Value::Null, &json!("Shop"))
    );
    assert_eq!(only(&server, PASSWORDS)["data"]["password"], "cGFzc3dvcmQtMg==");
    assert_eq!(only(&server, "/api/v1/namespaces/shop/configmaps")["data"], json!({ "team": "b" }));
    first.plan(&stage("2")).exits(0);

    let managed = first.instances().into_iter().filter(|(address, _)| !address.starts_with("data."));
    let imports = managed.map(|(address, instance)| {
        let id = instance["attributes"]["id"].as_str().unwrap();
        let is_official_form = id.starts_with("local/") && !address.contains("namespace");
        import(&address, &if is_official_form { id.replacen('/', ".", 1) } else { id.to_owned() })
    });
    let before = [only(&server, CLUSTERS), only(&server, PASSWORDS)];
    let second = folder(&cloud, &url);
    second
        .converge(&(stage("2") + &imports.collect::<String>()))
        .says("16 imported, 0 added")
        .says("0 destroyed");
    assert_eq!([only(&server, CLUSTERS), only(&server, PASSWORDS)], before);

    // The controller holds each object for a while, so none would be gone yet without a wait.
    first.run("destroy -auto-approve").exits(0).says("16 destroyed");
    assert!([CLUSTERS, PASSWORDS].iter().all(|path| server.list(path).is_empty()));
    second.plan(&stage("2")).exits(2).says("16 to add");
}

#[test]
#[ignore = "starts a real server"]
fn a_wait_says_what_it_lacks_and_a_direct_connection_needs_the_servers_authority() {
    let (cloud, mut server) = (Cloud::of("rancher2", &[]), server());
    let role = r#"resource "rancher2_role_template" "it" { name = "Helper" }"#;
    let direct = || folder(&cloud, &server.url);
    let once = format!(
        "{}\n",
        role.replace(" }", "\n timeouts { create = \"3s\" }\n}").replace("{ name", "{\n name")
    );
    direct().apply(&once).exits(1).says("certificate");
    direct()
        .with("RANCHER_CA_CERTS", "no PEM")
        .apply(role)
        .exits(1)
        .says("`ca_certs` must hold certificates");
    let trusting = || direct().with("RANCHER_CA_CERTS", &server.certificate());
    trusting().with("RANCHER_TOKEN_KEY", "wrong").apply(role).exits(1).says("401");
    trusting().with("RANCHER_TOKEN_KEY", "").apply(role).exits(1).says("Set `token_key`");
    let (access, secret) = Kubernetes::TOKEN.split_once(':').unwrap();
    let by_halves = trusting().with("RANCHER_TOKEN_KEY", "").with("RANCHER_ACCESS_KEY", access);
    by_halves.with("RANCHER_SECRET_KEY", secret).converge(role);

    let url = server.behind_rancher();
    let stuck = r#"resource "rancher2_cluster_v2" "it" {
      name   = "stuck"
      labels = { stuck = "yes" }
      timeouts {
        create = "6s"
        delete = "6s"
      }
    }"#;
    let first = folder(&cloud, &url);
    first.apply(stuck).exits(1).says("its condition Created");
    assert_eq!(first.id("rancher2_cluster_v2.it"), "fleet-default/stuck");
    folder(&cloud, &url).apply(stuck).exits(1).says("import it");
    first.run("destroy -auto-approve").exits(1).says("controller.cattle.io/test");
    assert_eq!(only(&server, CLUSTERS)["metadata"]["finalizers"], json!(["controller.cattle.io/test"]));

    let failure = json!({ "type": "Created", "status": "False", "lastUpdateTime": "2020-01-01T00:00:00Z", "message": "no quota" });
    let failing = folder(&cloud, &url);
    let failed = std::thread::scope(|scope| {
        scope.spawn(|| {
            while server.list(CLUSTERS).len() < 2 {
                std::thread::sleep(std::time::Duration::from_millis(100));
            }
            server.write(
                "PATCH",
                &format!("{CLUSTERS}/failing/status"),
                &json!({ "status": { "conditions": [failure] } }),
            );
        });
        failing.apply(&stuck.replace("\"stuck\"", "\"failing\"").replace("6s", "1m"))
    });
    failed.exits(1).says("is false: no quota");
}

#[test]
fn r1_a_project_needs_its_cluster_at_plan_time() {
    let cloud = Cloud::of("rancher2", &[]);
    let project = r#"resource "rancher2_project" "it" { name = "Shop" }"#;
    cloud.terraform().plan(project).exits(1).says(r#""cluster_id" is required"#);
    assert!(cloud.calls().is_empty());
}

#[test]
fn r2_two_clouds_of_one_checkout_run_in_one_configuration() {
    let (rancher, example) = (Cloud::of("rancher2", &[]), Cloud::of("example", &[]));
    let overrides = ["rancher2", "example"].map(|cloud| {
        format!("\"hashicorp/{cloud}\" = {:?}\n", root().join(format!("generated/{cloud}/bin")))
    });
    let mut folder = rancher.terraform();
    for (name, value) in example.command("terraform").get_envs() {
        folder = folder.with(name.to_str().unwrap(), value.unwrap_or_default().to_str().unwrap());
    }
    let settings = format!("provider_installation {{\ndev_overrides {{\n{}}}\n}}\n", overrides.concat());
    fs::write(folder.path().join("both.tfrc"), settings).unwrap();
    folder.with("TF_CLI_CONFIG_FILE", "both.tfrc").converge(
        r#"resource "example_hosting_project" "it" { name = "shop" }
           resource "rancher2_role_template" "it" { name = example_hosting_project.it.id }"#,
    );
    let made = example.objects().to_string();
    assert!(made.contains(rancher.mutations()[0].request["displayName"].as_str().unwrap()));
}
