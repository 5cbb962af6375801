//! Serverless containers: their defaults, and secrets that come back hashed.

use provgen_emulator::hooks::*;

use super::ORGANIZATION;

/// What replies show in the place of a secret's value.
pub const HASH: &str = "$argon2id$v=19$m=65536,t=3,p=64$ZW11bGF0ZWQ$ZW11bGF0ZWQ";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match method.name.as_str() {
        "CreateNamespace" | "UpdateNamespace" => store.standard_then(method, request, |_, namespace| {
            namespace.set("organization_id", ORGANIZATION);
            hash_secrets(namespace);
            Ok(())
        }),
        "CreateContainer" | "UpdateContainer" => store.standard_then(method, request, |_, container| {
            if let https_only @ Value::Bool(_) = request.get("https_connection_only") {
                container.set("https_connections_only", https_only);
            }
            fill_container(container);
            hash_secrets(container);
            Ok(())
        }),
        "CreateTrigger" => store.standard_then(method, request, |_, trigger| {
            let is_given = |source: &&str| !request.get(&format!("{source}_config")).is_null();
            trigger.set("source_type", ["cron", "sqs"].into_iter().find(is_given).unwrap_or("nats"));
            fill(trigger, "destination_config.http_path", "/");
            fill(trigger, "destination_config.http_method", "post");
            Ok(())
        }),
        _ => store.standard(method, request),
    }
}

fn fill_container(container: &mut Value) {
    for (path, default) in [
        ("max_scale", 5_i64),
        ("memory_limit_bytes", 2_048_000_000),
        ("mvcpu_limit", 1000),
        ("local_storage_limit_bytes", 1_000_000_000),
        ("port", 8080),
    ] {
        fill(container, path, default);
    }
    for (path, default) in
        [("timeout", "300s"), ("privacy", "public"), ("protocol", "http1"), ("sandbox", "v2")]
    {
        fill(container, path, default);
    }
    fill(container, "scaling_option", Value::object([("concurrent_requests_threshold", 50_i64.into())]));
    let probe = [
        ("failure_threshold", 30_i64.into()),
        ("interval", "10s".into()),
        ("timeout", "1s".into()),
        ("tcp", Value::empty_object()),
    ];
    fill(container, "liveness_probe", Value::object(probe));
    container.set("public_endpoint", format!("https://{}", host_of(container)));
}

/// Where a container or a function answers.
pub fn host_of(object: &Value) -> String {
    format!("{}.functions.fnc.{}.scw.cloud", object.get("name").text(), object.get("region").text())
}

fn hash_secrets(object: &mut Value) {
    let secrets = object.remove_at("secret_environment_variables");
    let hashes = Value::object(secrets.entries().map(|(key, _)| (key.as_str(), HASH.into())));
    object.set("secret_environment_variables", hashes);
}
