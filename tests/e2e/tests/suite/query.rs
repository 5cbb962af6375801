//! `terraform query`, and the configuration that it generates.

use std::collections::BTreeSet;
use std::fs;

use provgen_e2e::{Cloud, Folder, NEW_TERRAFORM};

use crate::resource;

/// `#` stands for the object's number.
const KINDS: [(&str, &str); 10] = [
    ("vpc_network", r#"labels = { team = "t#" }"#),
    ("vpc_subnet", r#"network_id = yandex_vpc_network.it[0].id; v4_cidr_blocks = ["10.#.0.0/24"]"#),
    ("vpc_gateway", "shared_egress_gateway {}"),
    (
        "vpc_route_table",
        r#"network_id = yandex_vpc_network.it[0].id; static_route {; destination_prefix = "10.#.0.0/16"; next_hop_address = "10.0.0.1"; }"#,
    ),
    (
        "vpc_security_group",
        r#"network_id = yandex_vpc_network.it[0].id; ingress {; protocol = "TCP"; port = 443; v4_cidr_blocks = ["10.#.0.0/16"]; }"#,
    ),
    ("compute_disk", "size = 20"),
    ("iam_service_account", r#"description = "Robot #""#),
    ("kms_symmetric_key", r#"rotation_period = "48h""#),
    ("dns_zone", r#"zone = "z#.example.com."; public = true"#),
    ("lockbox_secret", ""),
];

fn thirty(kind: &str, body: &str) -> String {
    resource(kind, &format!(r#"count = 30; name = "object-#"; {body}"#).replace('#', "${count.index}"))
}

fn list(kind: &str, body: &str) -> String {
    format!("list \"yandex_{kind}\" \"all\" {{\nprovider = yandex\n{}\n}}\n", body.replace("; ", "\n"))
}

fn with_query<'a>(cloud: &'a Cloud, query: &str) -> Folder<'a> {
    let folder = cloud.terraform_of(NEW_TERRAFORM);
    fs::write(folder.write("provider \"yandex\" {}\n").path().join("main.tfquery.hcl"), query).unwrap();
    folder
}

fn ids(folder: &Folder) -> BTreeSet<String> {
    folder.instances().iter().map(|(_, instance)| instance["attributes"]["id"].to_string()).collect()
}

#[test]
#[ignore = "needs Terraform 1.15"]
fn three_hundred_objects_are_found_configured_and_imported_with_no_change() {
    let cloud = Cloud::start(&["--page-size", "7"]);
    let maker = cloud.terraform();
    maker.apply(&KINDS.map(|(kind, body)| thirty(kind, body)).concat()).exits(0).says("300 added");
    cloud.calls();

    let folder = with_query(&cloud, &KINDS.map(|(kind, _)| list(kind, "")).concat());
    folder.run("query -generate-config-out=generated.tf").exits(0);
    let calls = cloud.calls();
    assert_eq!(
        calls.iter().filter(|call| call.name == "List" && call.method != "ApiEndpointService.List").count(),
        10 * 5
    );
    folder
        .run("apply -auto-approve")
        .exits(0)
        .says("300 imported, 0 added, 0 changed, 0 destroyed")
        .never_says("Doubtful");
    folder.run("plan -detailed-exitcode").exits(0);
    assert!(!calls.iter().chain(&cloud.calls()).any(|call| call.mutating));
    assert_eq!(ids(&folder), ids(&maker));
}

#[test]
#[ignore = "needs Terraform 1.15"]
fn a_query_keeps_to_its_place_and_reads_no_page_past_its_limit() {
    let cloud = Cloud::start(&["--page-size", "7"]);
    let elsewhere = resource("vpc_gateway", r#"name = "far"; folder_id = "other"; shared_egress_gateway {}"#);
    cloud.terraform().apply(&(thirty("vpc_network", "") + &elsewhere)).exits(0);
    cloud.calls();
    let found = with_query(&cloud, &list("vpc_network", "limit = 10")).run("query").exits(0);
    assert_eq!(found.stdout.matches("object-").count(), 10);
    let calls = cloud.calls().into_iter().filter(|call| call.method.starts_with("NetworkService"));
    assert_eq!(calls.map(|call| call.name).collect::<Vec<_>>(), ["List", "List"]);

    with_query(&cloud, &list("vpc_gateway", "")).run("query").exits(0).never_says("far");
    with_query(&cloud, &list("vpc_gateway", r#"config {; folder_id = "other"; }"#))
        .run("query")
        .exits(0)
        .says("far");
}

#[test]
#[ignore = "needs Terraform 1.15"]
fn a_list_that_cannot_be_read_is_an_error_and_not_an_empty_result() {
    let cloud = Cloud::start(&[]);
    with_query(&cloud, &list("mdb_postgresql_user", "")).run("query").exits(1).says("config");
    let refused = with_query(&cloud, &list("vpc_network", "")).with("YC_TOKEN", "t1.not.issued");
    refused.run("query").exits(1).says("Cannot list yandex_vpc_network");
}
