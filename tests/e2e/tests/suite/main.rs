//! End-to-end tests. Those marked `ignore` compile a provider, and run with `tests/run --all`.

mod authentication;
mod awkward_specs;
mod broken_laws;
mod command_line;
mod definitions;
mod editors;
mod ephemeral;
mod evolution;
mod exercised;
mod failures;
mod gitea;
mod google;
mod identity;
mod injection;
mod instances;
mod ionoscloud;
mod lifecycle;
mod lookups;
mod new_resources;
mod odd_servers;
mod official;
mod old_terraform;
mod operators;
mod packaging;
mod pinned_documents;
mod plans;
mod plugin;
mod pulumi;
mod query;
mod rancher2;
mod rest;
mod scaleway;
mod sdk;
mod secrecy;
mod soak;
mod sources;
mod starting;
mod write_only;
mod yandex;

use std::sync::LazyLock;

use provgen_e2e::{Scratch, root};

/// One project for two made-up clouds, so that the libraries compile once.
static HARD_CASES: LazyLock<Scratch> = LazyLock::new(|| {
    let project = Scratch::lasting("hard_cases");
    project.copy_in(&root().join("specs/example/_spec"), "specs/broken/_spec");
    project
});

/// Scratch projects share one build folder, in which two crates of one name would take each other's place.
static YANDEX_BUILDS: std::sync::Mutex<()> = std::sync::Mutex::new(());

const NETWORK: &str = r#"resource "yandex_vpc_network" "it" { name = "main" }
"#;
const SUBNET: &str = r#"
resource "yandex_vpc_network" "it" { name = "main" }
resource "yandex_vpc_subnet" "it" {
  network_id     = yandex_vpc_network.it.id
  v4_cidr_blocks = ["10.1.0.0/24"]
}
"#;

/// A resource named `it`. Semicolons in the body stand for line breaks.
fn resource(kind: &str, body: &str) -> String {
    format!("resource \"yandex_{kind}\" \"it\" {{\n{}\n}}\n", body.replace("; ", "\n"))
}

fn import(address: &str, id: &str) -> String {
    format!("import {{\n  to = {address}\n  id = \"{id}\"\n}}\n")
}
