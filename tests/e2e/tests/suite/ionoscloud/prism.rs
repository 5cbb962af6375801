//! Every request that the IONOS tests send, held to the vendor's documents by a validator that we did not write.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::process::Command;

use provgen_e2e::{Cloud, Prism, Scratch, generator, root, run, shared};
use serde_json::Value;

/// Each document, the path that its requests begin with, and what it has in that path's place.
const DOCUMENTS: [(&str, &str, &str); 9] = [
    ("cloud.v6", "/cloudapi/v6", ""),
    ("dbaas_postgres.v1", "/databases/postgresql", ""),
    ("dbaas_mongo.v1", "/databases/mongodb", ""),
    ("container_registry.v1", "/containerregistries", ""),
    ("certificate_manager.v1", "/certificatemanager", "/certificatemanager"),
    ("vm_autoscaling.v1", "/autoscaling", "/cloudapi/autoscaling"),
    ("cdn.v1", "/distributions", "/distributions"),
    ("dns.v1", "/zones", "/zones"),
    ("dns.v1", "/reverserecords", "/reverserecords"),
];

/// Complaints of Prism's that are the document's fault: part of the request's path, the complaint, and why.
#[rustfmt::skip]
const FAULTS_OF_THE_SPEC: &[(&str, &str, &str)] = &[
    ("PATCH /cloudapi/v6/backupunits/", "required property 'name'", "PATCH has the schema of POST, though a unit cannot be renamed"),
    ("PATCH /cloudapi/v6/ipblocks/", "required property 'location'", "PATCH has the schema of POST, though a block cannot move"),
    ("PATCH /cloudapi/v6/ipblocks/", "required property 'size'", "PATCH has the schema of POST, though a block cannot grow"),
    ("rules/*", "portRangeStart must be integer", "its description says that null allows all ports, but it is not nullable"),
    ("rules/*", "portRangeEnd must be integer", "its description says that null allows all ports, but it is not nullable"),
    ("PATCH /cloudapi/v6/datacenters/*:", "defaultSecurityGroupId must match", "its format leaves no way to unset it, which the official provider does with \"\""),
    ("/balancednics", "required property 'properties'", "attaching takes only an id, but has the schema of a whole NIC"),
    ("/cdroms", "required property 'properties'", "attaching takes only an id, but has the schema of a whole image"),
    ("POST /databases/mongodb/clusters", "'mongodbVersion'", "`required` misspells the property mongoDBVersion"),
    ("PUT /autoscaling/groups/", "'data center'", "`required` misspells the property datacenter"),
    ("PUT /autoscaling/groups/", "required property 'location'", "it is required, and read-only too"),
    ("PUT /autoscaling/groups/", "must match format \"duration\"", "the format is ISO 8601's, but the defaults beside it are 120s and 5m"),
    ("PUT /autoscaling/groups/", "required property 'image'", "it predates imageAlias, which the official provider sends in its place"),
    ("/forwardingrules/*", "required property 'condition'", "it is required, and its description says that SOURCE_IP must have none"),
];

/// Faults of the documents that would keep Prism from judging any request.
const MENDS: [(&str, &str); 2] = [
    // The autoscaling document has a reference that leads nowhere.
    ("'#/definitions/", "'#/components/schemas/"),
    // The registry's demands both kinds of credentials at once, in the one Authorization header.
    ("- basicAuth: []\n        tokenAuth: []", "- basicAuth: []\n      - tokenAuth: []"),
];

/// The distinct requests of the generated tests and of those beside this one.
fn traffic(files: &Scratch) -> BTreeSet<String> {
    let path = files.path().join("sent");
    run(generator(root()).args(["test", "--cloud", "ionoscloud"]).env("PROVGEN_TRAFFIC", &path)).exits(0);
    let mut siblings = Command::new(std::env::current_exe().unwrap());
    run(siblings.args(["ionoscloud::", "--skip", "ionoscloud::prism"]).env("PROVGEN_TRAFFIC", &path))
        .exits(0);
    let ids = provgen_core::compile_pattern("00000000-[0-9a-f-]{27}").unwrap();
    let with_one_id = |piece: &str| {
        let end = piece.trim_end_matches(['/', '?', '\\', '"']);
        if ids.is_match(end) {
            piece.replace(end, "00000000-0000-4000-8000-000000000000")
        } else {
            piece.to_owned()
        }
    };
    files
        .read("sent")
        .lines()
        .map(|line| line.split_inclusive(['/', '?', '"']).map(with_one_id).collect())
        .collect()
}

/// Prism's complaints about a request are in a header, or else in its own error.
fn complaints(response: &str) -> Vec<String> {
    let (head, body) = response.split_once("\r\n\r\n").unwrap();
    let in_header = head.lines().find_map(|line| line.strip_prefix("sl-violations: "));
    let parsed: Value = serde_json::from_str(in_header.unwrap_or(body)).unwrap_or_default();
    let listed = parsed.as_array().or(parsed["validation"].as_array());
    listed.map_or(vec![body.to_owned()], |listed| {
        listed.iter().map(|it| it["message"].as_str().unwrap().to_owned()).collect()
    })
}

#[test]
#[ignore = "runs every IONOS test again, and needs Prism"]
fn prism_passes_on_every_request_that_the_tests_send() {
    let files = Scratch::empty();
    let requests: Vec<Value> =
        traffic(&files).iter().map(|line| serde_json::from_str(line).unwrap()).collect();
    let arrivals = files.path().join("arrived");
    let cloud = Cloud::start_with(
        generator(root()).args(["emulate", "--cloud", "ionoscloud"]).env("PROVGEN_TRAFFIC", &arrivals),
    );
    let arrived = || fs::metadata(&arrivals).unwrap().len();
    let (mut sent, mut refused) = (0, BTreeMap::<String, usize>::new());
    for (document, start, in_document) in DOCUMENTS {
        let upstream =
            format!("{}{}", cloud.setting("IONOS_API_URL"), if in_document.is_empty() { start } else { "" });
        let text =
            fs::read_to_string(shared(&format!("specs/ionoscloud/ionoscloud.{document}.yml"))).unwrap();
        files.write(
            "document.yml",
            MENDS.iter().fold(text, |text, (wrong, right)| text.replace(wrong, right)),
        );
        let prism = Prism::start(&files.path().join("document.yml"), &upstream);
        let before = arrived();
        prism.send("POST", &format!("{in_document}/nothing"), None, "");
        assert_eq!(arrived(), before, "Prism passes on what {document} lacks");
        for request in &requests {
            let text = |key: &str| request[key].as_str();
            let Some(rest) = text("target").unwrap().strip_prefix(start) else { continue };
            let before = arrived();
            let response = prism.send(
                text("verb").unwrap(),
                &format!("{in_document}{rest}"),
                text("media_type"),
                text("body").unwrap(),
            );
            sent += 1;
            for complaint in complaints(&response).into_iter().filter(|_| arrived() == before) {
                let path =
                    rest.split('?').next().unwrap().replace("00000000-0000-4000-8000-000000000000", "*");
                *refused
                    .entry(format!("{} {start}{path}: {complaint}", text("verb").unwrap()))
                    .or_default() += 1;
            }
        }
    }
    // A report on a request is at an address of the server's choosing.
    let reports = requests
        .iter()
        .filter(|request| request["target"].as_str().unwrap().starts_with("/emulator/requests/"));
    assert_eq!(sent, requests.len() - reports.count(), "some requests belong to no document");
    println!("{sent} distinct requests; complaints: {refused:#?}");
    let is_about = |refusal: &str, (path, complaint, _): &(&str, &str, &str)| {
        refusal.contains(path) && refusal.contains(complaint)
    };
    let unexplained: Vec<_> = refused
        .keys()
        .filter(|refusal| !FAULTS_OF_THE_SPEC.iter().any(|fault| is_about(refusal, fault)))
        .collect();
    assert!(unexplained.is_empty(), "{unexplained:#?}");
    for fault in FAULTS_OF_THE_SPEC {
        assert!(refused.keys().any(|refusal| is_about(refusal, fault)), "no request shows {fault:?}");
    }
}
