//! The providers under the real Pulumi CLI, which `tests/run --all` builds.

mod behaviour;
mod clouds;
mod failures;
mod sdks;

/// A program with one resource, named `it`. The properties and options are in YAML's flow style.
fn one(kind: &str, properties: &str, options: &str) -> String {
    format!(
        "resources:\n  it:\n    type: {kind}\n    properties: {{ {properties} }}\n    options: {{ {options} }}\n"
    )
}

fn network(properties: &str, options: &str) -> String {
    one("yandex:vpc:Network", properties, options)
}
