//! Secrets, and their numbered versions.

use provgen_emulator::hooks::*;

const GET_SECRET: &str = "secret.GetSecret";
const GET_VERSION: &str = "secret.GetSecretVersion";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match method.name.as_str() {
        "CreateSecret" => store.standard_then(method, request, |store, secret| {
            fill(secret, "path", "/");
            fill(secret, "type", "opaque");
            secret.set("updated_at", store.now());
            secret.set("srn", format!("srn:emulated:secrets/{}", secret.get("id").text()));
            Ok(())
        }),
        name @ ("ProtectSecret" | "UnprotectSecret") => {
            let secret = store.picked(GET_SECRET, request)?;
            secret.set("protected", name == "ProtectSecret");
            Ok(secret.clone())
        }
        "DeleteSecret" if store.picked(GET_SECRET, request)?.get("protected").is_true() => {
            Err(Status::failed_precondition("a protected secret cannot be deleted"))
        }
        "CreateSecretVersion" => create_version(store, method, request),
        "GetSecretVersion" | "AccessSecretVersion" => {
            let secret = store.picked(GET_SECRET, request)?.clone();
            let request = match request.get("revision").text() {
                "latest" | "latest_enabled" => request.clone().with("revision", secret.get("$latest")),
                _ => request.clone(),
            };
            let version = store.picked(GET_VERSION, &request)?.clone();
            Ok(match method.name.as_str() {
                "GetSecretVersion" => version,
                _ => version.clone().with("data", version.get("$data")).with("type", secret.get("type")),
            })
        }
        // The number in a path is text.
        "UpdateSecretVersion" => store.standard_then(method, request, |_, version| {
            version.set("revision", version.get("revision").bare().parse::<i64>().unwrap_or_default());
            Ok(())
        }),
        _ => store.standard(method, request),
    }
}

/// Each secret counts its own revisions from 1.
fn create_version(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let secret = store.picked(GET_SECRET, request)?;
    let revision = secret.get("$latest").integer().unwrap_or_default() + 1;
    secret.set("$latest", revision);
    secret.set("version_count", revision);
    let srn = format!("{}/versions/{revision}", secret.get("srn").text());
    if let Ok(previous) = store.picked(GET_VERSION, &request.clone().with("revision", revision - 1)) {
        previous.set("latest", false);
    }
    let made = store.standard(method, request)?;
    let id_of = |revision: &str| {
        format!("{}:{}:{revision}", request.get("region").text(), request.get("secret_id").text())
    };
    let stored = store.remove(&method.service, &id_of(&made.get("revision").bare())).unwrap_or(made);
    let version = stored
        .with("revision", revision)
        .with("status", "enabled")
        .with("latest", true)
        .with("srn", srn)
        .with("updated_at", store.now())
        .with("$data", request.get("data"));
    store.insert(&method.service, &id_of(&revision.to_string()), version.clone());
    Ok(version)
}
