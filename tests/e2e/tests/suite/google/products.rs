//! What single products need beyond the conventions.

use serde_json::json;

use super::{PROJECT, google, resource};

const NETWORK: &str = "resource \"google_compute_network\" \"it\" { name = \"main\" }\n";

#[test]
fn a_private_cluster_is_made_and_read_back_and_changes_one_field_to_a_call() {
    let cloud = google();
    let folder = cloud.terraform();
    let cluster = |more: &str| {
        let private = "private_cluster_config {; enable_private_nodes = true; master_ipv4_cidr_block = \"172.16.0.0/28\"; }";
        let body = format!(
            "name = \"c\"; network = google_compute_network.it.self_link; initial_node_count = 1; remove_default_node_pool = true; {private}; {more}"
        );
        let pool = "cluster = google_container_cluster.it.id; node_count = 2; node_config { machine_type = \"e2-small\" }";
        [NETWORK, &resource("container_cluster", &body), &resource("container_node_pool", pool)].concat()
    };
    folder.converge(&cluster(""));
    let calls = cloud.mutations();
    assert_eq!(
        calls[1].request["privateClusterConfig"],
        json!({ "enablePrivateNodes": true, "masterIpv4CidrBlock": "172.16.0.0/28" })
    );
    assert_eq!((&*calls[2].name, &calls[2].request["name"]), ("DeleteNodePool", &json!("default-pool")));
    assert_eq!(
        (&calls[3].request["initialNodeCount"], &calls[3].request["location"]),
        (&json!(2), &json!("us-central1-a"))
    );
    let private = folder.state("google_container_cluster.it")["private_cluster_config"][0].take();
    assert_eq!(
        (&private["enable_private_nodes"], &private["private_endpoint"]),
        (&json!(true), &json!("10.0.0.2"))
    );

    let changed = cluster(
        "enable_shielded_nodes = false; release_channel { channel = \"STABLE\" }; resource_labels = { a = \"b\" }",
    );
    folder.converge(&changed.replace("e2-small", "e2-large"));
    let mut names: Vec<String> = cloud.mutations().into_iter().map(|call| call.name).collect();
    names.sort();
    assert_eq!(names, ["SetLabels", "UpdateCluster", "UpdateCluster", "UpdateNodePool"]);
}

#[test]
fn a_service_networking_connection_names_its_network_by_number() {
    let cloud = google();
    let folder = cloud.terraform();
    let connection = |ranges: &str| {
        let body = format!(
            "network = google_compute_network.it.id; service = \"servicenetworking.googleapis.com\"; reserved_peering_ranges = {ranges}"
        );
        NETWORK.to_owned() + &resource("service_networking_connection", &body)
    };
    folder.converge(&connection("[\"a\", \"b\"]"));
    assert_eq!(cloud.mutations()[1].request["network"], "projects/123456789/global/networks/main");
    let id = format!(
        "{}%2Fglobal%2Fnetworks%2Fmain:servicenetworking.googleapis.com",
        PROJECT.replace('/', "%2F")
    );
    assert_eq!(folder.id("google_service_networking_connection.it"), id);
    folder.converge(&connection("[\"b\"]"));
    assert_eq!(cloud.mutations()[0].request["reservedPeeringRanges"], json!(["b"]));
}

#[test]
fn a_subnetwork_is_patched_under_its_fingerprint_with_only_what_changed() {
    let cloud = google();
    let folder = cloud.terraform();
    let subnetwork = |more: &str| {
        NETWORK.to_owned()
            + &resource(
                "compute_subnetwork",
                &format!(
                    "name = \"s\"; network = google_compute_network.it.name; ip_cidr_range = \"10.2.0.0/24\"; {more}"
                ),
            )
    };
    folder.converge(&subnetwork("log_config {}"));
    let fingerprint = folder.state("google_compute_subnetwork.it")["fingerprint"].take();
    cloud.calls();
    folder.converge(&subnetwork(""));
    let request = cloud.mutations().remove(0).request;
    assert_eq!(
        (&request["fingerprint"], &request["logConfig"]["enable"], &request["purpose"]),
        (&fingerprint, &json!(false), &json!(null))
    );
}

#[test]
fn a_version_is_read_with_its_data_and_an_account_by_its_short_id() {
    let cloud = google();
    let folder = cloud.terraform();
    let lookup = |kind: &str, body: &str| {
        resource(kind, &format!("{body}; depends_on = [google_{kind}.it]")).replacen("resource", "data", 1)
    };
    let config = [
        resource("secret_manager_secret", "secret_id = \"s\"; replication {; auto {}; }"),
        resource(
            "secret_manager_secret_version",
            "secret = google_secret_manager_secret.it.name; secret_data = \"aHVzaA==\"; is_secret_data_base64 = true",
        ),
        resource("service_account", "account_id = \"deployer\"; disabled = true"),
        lookup("secret_manager_secret_version", "secret = \"s\""),
        lookup("service_account", "account_id = \"deployer\""),
    ];
    folder.converge(&config.concat());
    let (version, account) = (
        folder.state("data.google_secret_manager_secret_version.it"),
        folder.state("data.google_service_account.it"),
    );
    assert_eq!((&version["secret_data"], &version["version"]), (&json!("hush"), &json!("1")));
    assert_eq!(
        (&account["member"], &account["disabled"]),
        (&json!("serviceAccount:deployer@emulated-project.iam.gserviceaccount.com"), &json!(true))
    );
}
