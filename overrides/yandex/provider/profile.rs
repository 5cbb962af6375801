//! The current profile of the `yc` CLI, which stands in for what no argument or variable gives.

use provgen_runtime::hooks::*;

use super::attr::{CLOUD_ID, ENDPOINT, FOLDER_ID, ORGANIZATION_ID, SERVICE_ACCOUNT_KEY_FILE, TOKEN, ZONE};

const FILE: &str = ".config/yandex-cloud/config.yaml";
static SCOPES: [(&Handle<String>, &str); 4] = [
    (&CLOUD_ID, "cloud-id"),
    (&FOLDER_ID, "folder-id"),
    (&ORGANIZATION_ID, "organization-id"),
    (&ZONE, "compute-default-zone"),
];

pub fn fill_gaps(config: &Value, environment: &Environment, settings: &mut Value) -> Result<()> {
    let Some(home) = environment.home() else { return Ok(()) };
    let has_credentials =
        [&TOKEN, &SERVICE_ACCOUNT_KEY_FILE].iter().any(|way| !way.value(settings).is_null());
    let file = match read_yaml(&home.join(FILE)) {
        // Another program's broken file must not stop a provider that can do without it.
        Err(_) if has_credentials => return Ok(()),
        file => file?,
    };
    let profile = file.get("profiles").get(file.get("current").text());
    let text = |key| Some(profile.get(key).text()).filter(|text| !text.is_empty());
    for (argument, key) in SCOPES {
        if let Some(scope) = text(key).filter(|_| argument.value(settings).is_null()) {
            argument.set(settings, scope);
        }
    }
    if has_credentials {
        return Ok(());
    }
    match (profile.get("service-account-key"), text("token")) {
        (key, _) if !key.is_empty() => SERVICE_ACCOUNT_KEY_FILE.set(settings, key.to_string()),
        (_, Some(token)) => TOKEN.set(settings, token),
        _ => {}
    }
    // Credentials from elsewhere are never sent to the profile's endpoint.
    let has_endpoint = !ENDPOINT.value(config).is_empty() || environment.variable("YC_ENDPOINT").is_some();
    if let Some(endpoint) = text("endpoint").filter(|_| !has_endpoint) {
        ENDPOINT.set(settings, endpoint);
    }
    Ok(())
}
