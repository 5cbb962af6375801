//! Scaleway's order of settings: the environment, the provider block, the named profile, the active profile.

#[path = "provider/files.rs"]
pub mod files;
#[path = "provider/k8s_versions.rs"]
pub mod k8s_versions;
#[path = "provider/managed_ips.rs"]
pub mod managed_ips;
#[path = "provider/ranges.rs"]
pub mod ranges;
#[path = "provider/rdb_endpoints.rs"]
pub mod rdb_endpoints;
#[path = "provider/secret_variables.rs"]
pub mod secret_variables;

use std::path::PathBuf;

use provgen_runtime::hooks::*;

use super::attr::{ACCESS_KEY, API_URL, ORGANIZATION_ID, PROFILE, PROJECT_ID, REGION, SECRET_KEY, ZONE};

/// Each argument, its key in the file, and its variables with the current name first.
static SETTINGS: [(&Handle<String>, &str, &[&str]); 7] = [
    (&ACCESS_KEY, "access_key", &["SCW_ACCESS_KEY", "SCALEWAY_ACCESS_KEY"]),
    (&SECRET_KEY, "secret_key", &["SCW_SECRET_KEY", "SCW_TOKEN", "SCALEWAY_TOKEN"]),
    (&API_URL, "api_url", &["SCW_API_URL"]),
    (&PROJECT_ID, "default_project_id", &["SCW_DEFAULT_PROJECT_ID"]),
    (
        &ORGANIZATION_ID,
        "default_organization_id",
        &["SCW_DEFAULT_ORGANIZATION_ID", "SCW_ORGANIZATION", "SCALEWAY_ORGANIZATION"],
    ),
    (&REGION, "default_region", &["SCW_DEFAULT_REGION", "SCW_REGION", "SCALEWAY_REGION"]),
    (&ZONE, "default_zone", &["SCW_DEFAULT_ZONE"]),
];

pub fn configure(config: &Value, environment: &Environment, settings: &mut Value) -> Result<()> {
    let path = file_path(environment);
    let file = path.as_deref().map_or(Ok(Value::Null), read_yaml)?;
    let active_name = environment.variable("SCW_PROFILE").unwrap_or(file.get("active_profile").text());
    let [named, active] = [PROFILE.get(config), active_name].map(|name| file.get("profiles").get(name));
    // Going on with the top-level keys would act on another project than was asked for.
    if let Some(path) =
        path.filter(|_| !file.is_null() && active.is_null() && !["", "default"].contains(&active_name))
    {
        return Err(Error::other(format!("{} has no profile `{active_name}`", path.display())));
    }

    // A named profile stands on the file's top-level keys, and those two on the active profile.
    let profiles = if named.is_null() { [active, &file, named] } else { [named, &file, active] };
    for (argument, key, variables) in SETTINGS {
        let from_environment = variables.iter().find_map(|name| environment.variable(name)).map(Value::from);
        let awaited = PROFILE.value(config).is_unknown().then_some(Value::Unknown);
        let mut layers = from_environment
            .iter()
            .chain([argument.value(config)])
            .chain(&awaited)
            .chain(profiles.map(|profile| profile.get(key)));
        layers.find(|value| !value.is_empty()).into_iter().for_each(|value| argument.set(settings, value));
    }
    let from_file = || {
        profiles
            .iter()
            .map(|profile| profile.get("insecure"))
            .find(|value| !value.is_null())
            .is_some_and(Value::is_true)
    };
    settings.set(
        "insecure",
        environment
            .variable("SCW_INSECURE")
            .map_or_else(from_file, |text| matches!(text.to_lowercase().as_str(), "1" | "t" | "true")),
    );
    Ok(())
}

fn file_path(environment: &Environment) -> Option<PathBuf> {
    environment.variable("SCW_CONFIG_PATH").map(PathBuf::from).or_else(|| {
        let base = environment.home()?.join(".config");
        let folder = environment.variable("XDG_CONFIG_HOME").map_or(base, PathBuf::from).join("scw");
        ["config.yaml", "config.yml"].map(|name| folder.join(name)).into_iter().find(|path| path.exists())
    })
}

/// Scaleway answers 409 for more than a duplicate, which no import would help with.
pub fn classify(_: &Method, error: &Error) -> Option<ErrorKind> {
    let is_of_type = |name: &&str| error.message.contains(&format!(r#""type":"{name}""#));
    (error.kind == ErrorKind::AlreadyExists
        && ["out_of_stock", "precondition_failed", "transient_state"].iter().any(is_of_type))
    .then_some(ErrorKind::Other)
}
