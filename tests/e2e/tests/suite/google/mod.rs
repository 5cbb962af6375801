//! Google Cloud: its conventions, its channels, and the official provider beside ours.

mod channels;
mod conventions;
mod credentials;
mod official;
mod products;

use provgen_e2e::Cloud;

const PROJECT: &str = "projects/emulated-project";

fn google() -> Cloud {
    Cloud::of("google", &["--operation-time", "0s"])
}

/// A resource named `it`. Semicolons in the body stand for line breaks.
fn resource(kind: &str, body: &str) -> String {
    format!("resource \"google_{kind}\" \"it\" {{\n{}\n}}\n", body.replace("; ", "\n"))
}

fn provider(body: &str) -> String {
    format!("provider \"google\" {{\n{}\n}}\n", body.replace("; ", "\n"))
}
