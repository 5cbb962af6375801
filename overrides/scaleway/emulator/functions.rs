//! Serverless functions: their code, and secrets that an update merges.

use provgen_emulator::hooks::*;

use super::ORGANIZATION;
use super::containers::{HASH, host_of};

const GET_FUNCTION: &str = "functions.GetFunction";
const GET_NAMESPACE: &str = "functions.GetNamespace";
const SECRETS: &str = "secret_environment_variables";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match method.name.as_str() {
        "CreateNamespace" | "UpdateNamespace" => {
            write(store, method, request, GET_NAMESPACE, |store, namespace| {
                let (region, name) = (namespace.get("region").text(), namespace.get("name").text());
                namespace.set("registry_endpoint", format!("rg.{region}.scw.cloud/funcscw{name}"));
                namespace.set("organization_id", ORGANIZATION);
                fill(namespace, "registry_namespace_id", store.new_id());
            })
        }
        "CreateFunction" | "UpdateFunction" => write(store, method, request, GET_FUNCTION, |_, function| {
            fill(function, "max_scale", 20_i64);
            fill(function, "memory_limit", 256_i64);
            fill(function, "timeout", "300s");
            fill(function, "http_option", "enabled");
            fill(function, "sandbox", "v2");
            function.set("cpu_limit", function.get("memory_limit").integer().unwrap_or_default() * 140 / 256);
            function.set("domain_name", host_of(function));
        }),
        "GetFunctionUploadUrl" => {
            store.picked(GET_FUNCTION, request)?;
            Ok(Value::object([("url", store.upload_url(request.get("function_id").text()).into())]))
        }
        "DeployFunction" => {
            let has_code = !store.note(request.get("function_id").text()).is_null();
            let function = store.picked(GET_FUNCTION, request)?;
            function.set("status", if has_code { "ready" } else { "error" });
            Ok(function.clone())
        }
        "CreateDomain" => store.standard_then(method, request, |_, domain| {
            domain.set("url", format!("https://{}", request.get("hostname").text()));
            Ok(())
        }),
        "CreateToken" => {
            let made = store.standard_then(method, request, |_, token| {
                token.set("token", "<hidden>");
                Ok(())
            })?;
            Ok(made.with("token", store.new_id()))
        }
        "CreateTrigger" => store.standard_then(method, request, |_, trigger| {
            trigger.set(
                "input_type",
                if request.get("scw_sqs_config").is_null() { "scw_nats" } else { "scw_sqs" },
            );
            Ok(())
        }),
        _ => store.standard(method, request),
    }
}

/// Creates or updates an object with secrets. One that the request names with no value is deleted.
fn write(
    store: &mut Store,
    method: &Method,
    request: &Value,
    get: &str,
    amend: impl FnOnce(&mut Store, &mut Value),
) -> Result<Value> {
    let mut secrets =
        store.picked(get, request).map(|old| old.get(SECRETS).items().to_vec()).unwrap_or_default();
    for given in request.get(SECRETS).items() {
        secrets.retain(|secret| secret.get("key") != given.get("key"));
        if !given.get("value").is_null() {
            secrets.push(Value::object([("key", given.get("key").clone()), ("hashed_value", HASH.into())]));
        }
    }
    store.standard_then(method, request, |store, object| {
        object.set(SECRETS, Value::List(secrets));
        amend(store, object);
        Ok(())
    })
}
