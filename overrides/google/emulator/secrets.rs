//! Secrets and their versions, which are named by the project's number.

use provgen_emulator::hooks::*;

use super::{by_number, with_state};

const VERSIONS: &str = "secretmanager/SecretVersion";
const GET_VERSION: &str = "secretmanager.GetSecretVersion";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let mut request = request.clone();
    if request.get("versionId").text() == "latest" {
        request.set("versionId", store.picked("secretmanager.GetSecret", &request)?.get("$versions").bare());
    }
    let request = &request;
    let state_of = |store: &mut Store| {
        Ok::<_, Status>(store.picked(GET_VERSION, request)?.get("state").text().to_owned())
    };
    match method.name.as_str() {
        "CreateSecret" | "UpdateSecret" => store.standard_then(method, request, |_, secret| {
            secret.set("name", by_number(secret.get("name").text()));
            if let Ok(lifetime) = request.get("ttl").text().parse::<SignedDuration>() {
                secret.set("expireTime", (Timestamp::now() + lifetime).to_string());
            }
            Ok(())
        }),
        "AddSecretVersion" => add_version(store, method, request),
        "AccessSecretVersion" if state_of(store)? == "ENABLED" => {
            Ok(store.picked(GET_VERSION, request).map(|version| {
                Value::object([
                    ("name", version.get("name").clone()),
                    ("payload", version.get("$payload").clone()),
                ])
            })?)
        }
        "AccessSecretVersion" => Err(Status::failed_precondition("the version is not enabled")),
        "EnableSecretVersion" | "DisableSecretVersion" | "DestroySecretVersion"
            if state_of(store)? == "DESTROYED" =>
        {
            Err(Status::failed_precondition("the version is destroyed"))
        }
        "EnableSecretVersion" => with_state(store, method, request, "GetSecretVersion", "ENABLED"),
        "DisableSecretVersion" => with_state(store, method, request, "GetSecretVersion", "DISABLED"),
        "DestroySecretVersion" => {
            // All that stays of it is a mark, which is no object.
            let id = ["project", "secretId", "versionId"].map(|part| request.get(part).text()).join(":");
            let gone = store.remove(VERSIONS, &id).unwrap_or_default().with("state", "DESTROYED");
            store
                .picked("secretmanager.GetSecret", request)?
                .slot("$destroyed")
                .set(request.get("versionId").text(), &gone);
            Ok(gone)
        }
        "GetSecretVersion" => store.standard(method, request).or_else(|missing| {
            let secret = store.picked("secretmanager.GetSecret", request)?;
            Some(secret.get("$destroyed").get(request.get("versionId").text()).clone())
                .filter(|it| !it.is_null())
                .ok_or(missing)
        }),
        _ => store.standard(method, request),
    }
}

fn add_version(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let secret = store.picked("secretmanager.GetSecret", request)?;
    let number = secret.get("$versions").integer().unwrap_or(0) + 1;
    secret.set("$versions", number);
    let request = &request.clone().with("versionId", number.to_string());
    store.create_through(method, VERSIONS, request)?;
    let version = store.picked(GET_VERSION, request)?;
    let name = by_number(version.get("name").text());
    *version =
        version.clone().with("name", name).with("state", "ENABLED").with("$payload", request.get("payload"));
    Ok(version.clone())
}
