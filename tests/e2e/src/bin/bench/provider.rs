//! What a provider's user waits for, and what the provider takes of their machine.

use std::fs;

use provgen_e2e::{Cloud, Plugin, root};

use crate::meter::{Usage, measure_providers, report};

pub fn handshake() {
    let certificate =
        rcgen::generate_simple_self_signed(["localhost".to_owned()]).expect("a certificate").cert.pem();
    report("Provider start to handshake", 201, || Usage {
        wall: Plugin::start(&certificate).time_to_handshake,
        ..Usage::default()
    });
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
