//! What a provider's user waits for, and what the provider takes of their machine.

use std::fs;

use provgen_e2e::{Cloud, NEW_TERRAFORM, Plugin, root};

use crate::meter::{Usage, measure_providers, report};

pub fn handshake() {
    let certificate =
        rcgen::generate_simple_self_signed(["localhost".to_owned()]).expect("a certificate").cert.pem();
    report("Provider start to handshake", 201, || Usage {
        wall: Plugin::start(&certificate).time_to_handshake,
        ..Usage::default()
    });
}

/// Under a CLI that asks for every kind of schema.
pub fn start_up() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform_of(NEW_TERRAFORM);
    folder.write("resource \"yandex_vpc_network\" \"it\" {}\n");
    report(&format!("Validate one resource, Terraform {NEW_TERRAFORM}"), 41, || {
        measure_providers(&folder, "validate")
    });
}

/// The provider's memory should not grow with the number of objects.
pub fn query() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform_of(NEW_TERRAFORM);
    for batch in 0..100 {
        let gateway =
            format!("count = 100\nname = \"g{batch}-${{count.index}}\"\nshared_egress_gateway {{}}");
        // The CLI slows down as its state grows.
        cloud
            .terraform()
            .write(&format!("resource \"yandex_vpc_gateway\" \"it\" {{\n{gateway}\n}}\n"))
            .run("apply -auto-approve -parallelism=50")
            .exits(0);
    }
    folder.write("provider \"yandex\" {}\n");
    for (limit, reads) in [(100, false), (10_000, false), (100, true), (10_000, true)] {
        let list = format!("provider = yandex\nlimit = {limit}\ninclude_resource = {reads}");
        fs::write(
            folder.path().join("all.tfquery.hcl"),
            format!("list \"yandex_vpc_gateway\" \"all\" {{\n{list}\n}}\n"),
        )
        .expect("writable");
        assert_eq!(folder.run("query").exits(0).stdout.matches("list.yandex_vpc_gateway.all").count(), limit);
        let case = format!("List {limit} gateways{}", if reads { ", and read each" } else { "" });
        report(&case, 1, || measure_providers(&folder, "query"));
    }
}

pub fn vm_example() {
    lifecycle(
        "the VM example",
        7,
        &fs::read_to_string(root().join("examples/yandex/vm/main.tf")).expect("readable"),
    );
}

pub fn many_resources() {
    let config = "resource \"yandex_vpc_gateway\" \"it\" {\ncount = 1000\nname = \"g${count.index}\"\nshared_egress_gateway {}\n}\n";
    lifecycle("1,000 gateways", 1, config);
}

pub fn long_list() {
    let route = "content {\ndestination_prefix = cidrsubnet(\"10.0.0.0/8\", 16, static_route.value)\nnext_hop_address = \"10.0.0.1\"\n}";
    let routes = format!("dynamic \"static_route\" {{\nfor_each = range(1000)\n{route}\n}}");
    lifecycle(
        "a table of 1,000 routes",
        1,
        &format!("resource \"yandex_vpc_route_table\" \"it\" {{\nnetwork_id = \"any\"\n{routes}\n}}\n"),
    );
}

fn lifecycle(subject: &str, runs: usize, config: &str) {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.write(config);
    report(&format!("Plan {subject}, new"), runs, || measure_providers(&folder, "plan"));
    report(&format!("Apply {subject}"), 1, || measure_providers(&folder, "apply -auto-approve"));
    report(&format!("Plan {subject}, with refresh"), runs, || measure_providers(&folder, "plan"));
}
