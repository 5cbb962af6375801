//! The provider's start-up and memory under Pulumi, beside the `handshake` and `vm` cases under Terraform.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

use provgen_e2e::{Cloud, Stack, provider, root};

use crate::meter::{PLUGIN, Usage, measure_plugins, report};

pub fn start_and_vm_example() {
    report("Pulumi plugin start to its port", 201, start);
    let cloud = Cloud::start(&[]);
    let stack = Stack::new(&cloud);
    stack.write(&fs::read_to_string(root().join("examples/yandex/vm_pulumi/Pulumi.yaml")).expect("readable"));
    report("Pulumi: preview the VM example, new", 7, || measure_plugins(&stack, "preview"));
    report("Pulumi: deploy the VM example", 1, || measure_plugins(&stack, "up --yes --skip-preview"));
    report("Pulumi: preview the VM example, with refresh", 7, || {
        measure_plugins(&stack, "preview --refresh")
    });
}

fn start() -> Usage {
    let (mut command, began) = (Command::new(provider().with_file_name(PLUGIN)), Instant::now());
    let mut plugin = command.stdout(Stdio::piped()).spawn().expect("the plugin starts");
    let port = BufReader::new(plugin.stdout.take().expect("piped")).lines().next();
    let wall = began.elapsed();
    plugin.kill().and_then(|()| plugin.wait()).expect("the plugin ends");
    port.expect("a line").expect("text").parse::<u16>().expect("a port");
    Usage { wall, ..Usage::default() }
}
