//! Networks, DNS, keys, functions and buckets, and where the provider gets its settings.

mod buckets;
mod functions;
mod keys;
mod networks;
mod scopes;

use provgen_e2e::Cloud;
use serde_json::Value;

use crate::resource;

fn lookup(kind: &str, body: &str) -> String {
    resource(kind, body).replacen("resource", "data", 1)
}

/// The request of the only mutating call since the calls were last asked for.
#[track_caller]
fn only_mutation(cloud: &Cloud, method: &str) -> Value {
    let mut calls = cloud.mutations();
    assert!(calls.len() == 1 && calls[0].method == method, "{calls:#?}");
    calls.remove(0).request
}
