//! What Scaleway's servers do that their specs do not say. No provider links this.

mod account;
mod block;
mod containers;
mod domain;
mod flexible_ip;
mod functions;
mod iam;
mod instance;
mod ipam;
mod k8s;
mod lb;
mod managed;
mod marketplace;
mod rdb;
mod redis;
mod registry;
mod secret;
mod tem;
mod vpc;

use provgen_emulator::hooks::*;

const ORGANIZATION: &str = "00000000-0000-4000-8000-000000000002";
const PROJECT: &str = "00000000-0000-4000-8000-000000000001";

pub struct Cloud;

impl Behaviour for Cloud {
    fn answer(&self, store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
        match store.document_of(method) {
            "account" => account::answer(store, method, request),
            "block" => block::answer(store, method, request),
            "containers" => containers::answer(store, method, request),
            "domain" => domain::answer(store, method, request),
            "flexible_ip" => flexible_ip::answer(store, method, request),
            "functions" => functions::answer(store, method, request),
            "iam" => iam::answer(store, method, request),
            "instance" => instance::answer(store, method, request),
            "ipam" => ipam::answer(store, method, request),
            "k8s" => k8s::answer(store, method, request),
            "lb" => lb::answer(store, method, request),
            "marketplace" => marketplace::answer(store, method, request),
            "rdb" => rdb::answer(store, method, request),
            "redis" => redis::answer(store, method, request),
            "registry" => registry::answer(store, method, request),
            "secret" => secret::answer(store, method, request),
            "tem" => tem::answer(store, method, request),
            "vpc" => vpc::answer(store, method, request),
            _ => store.standard(method, request),
        }
    }
}
