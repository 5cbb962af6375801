//! Arguments from before the API's first stable version, each another spelling of a present one.

#[path = "container/health_check.rs"]
mod health_check;

use provgen_runtime::hooks::*;

use super::api::UPDATE_CONTAINER;
use super::attr::*;
use super::msg::update_container_request as patch;
use crate::hooks::secret_variables;

const MB: i64 = 1_000_000;
const REDIRECTED: &str = "redirected";
const ENABLED: &str = "enabled";

/// Each size in MB, the same in bytes, and the field that updates it.
static SIZES: [(&Handle<Number>, &Handle<Number>, &str); 2] = [
    (&MEMORY_LIMIT, &MEMORY_LIMIT_BYTES, patch::MEMORY_LIMIT_BYTES),
    (&LOCAL_STORAGE_LIMIT, &LOCAL_STORAGE_LIMIT_BYTES, patch::LOCAL_STORAGE_LIMIT_BYTES),
];

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let is_set = |name: &str| !config.get(name).is_null();
    let spellings = [
        (REGISTRY_IMAGE.name(), IMAGE.name()),
        (HTTP_OPTION.name(), HTTPS_CONNECTIONS_ONLY.name()),
        (HEALTH_CHECK.name(), LIVENESS_PROBE.name()),
    ];
    for (older, newer) in spellings.into_iter().chain(SIZES.map(|(mb, bytes, _)| (mb.name(), bytes.name()))) {
        if [older, newer].iter().all(|name| is_set(name) && !config.get(name).is_unknown()) {
            diagnostics.error(&Path::of(older), format!("Invalid {older}"), format!("Set only `{newer}`."));
        }
    }
    if !is_set(IMAGE.name()) && !is_set(REGISTRY_IMAGE.name()) {
        diagnostics.error(&Path::of(IMAGE.name()), "Missing image", "A container needs an `image`.");
    }
    if !matches!(HTTP_OPTION.get(config), "" | ENABLED | REDIRECTED) {
        let detail = format!("It must be `{ENABLED}` or `{REDIRECTED}`.");
        diagnostics.error(&Path::of(HTTP_OPTION.name()), "Invalid http_option", detail);
    }
    if *DEPLOY.value(config) == Value::Bool(false) {
        let detail = "The API deploys every container that it is given.";
        diagnostics.warning(&Path::of(DEPLOY.name()), "The container will be deployed", detail);
    }
    health_check::validate(HEALTH_CHECK.value(config), diagnostics);
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    health_check::same(attribute, left, right)
}

/// An older spelling speaks where the plan leaves the newer one open.
pub fn encode(state: &mut Value) {
    let https_only = Some(HTTP_OPTION.get(state)).filter(|option| !option.is_empty());
    let mut meanings = vec![
        (IMAGE.name(), REGISTRY_IMAGE.value(state).clone()),
        (
            HTTPS_CONNECTIONS_ONLY.name(),
            https_only.map_or(Value::Null, |option| (option == REDIRECTED).into()),
        ),
        (LIVENESS_PROBE.name(), health_check::as_probe(HEALTH_CHECK.value(state))),
    ];
    meanings.extend(SIZES.map(|(mb, bytes, _)| {
        (bytes.name(), mb.value(state).integer().map_or(Value::Null, |size| size.saturating_mul(MB).into()))
    }));
    for (newer, meaning) in meanings {
        if matches!(state.get(newer), Value::Null | Value::Unknown) && !meaning.is_null() {
            state.set(newer, meaning);
        }
    }
}

pub fn decode(state: &mut Value) {
    REGISTRY_IMAGE.set(state, IMAGE.value(state).clone());
    HTTP_OPTION.set(state, if HTTPS_CONNECTIONS_ONLY.get(state) { REDIRECTED } else { ENABLED });
    HEALTH_CHECK.set(state, health_check::from_probe(LIVENESS_PROBE.value(state)));
    DOMAIN_NAME.set(state, PUBLIC_ENDPOINT.get(state).trim_start_matches("https://").to_owned());
    for (mb, bytes, _) in SIZES {
        mb.set(state, bytes.value(state).integer().unwrap_or_default() / MB);
    }
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let mut wanted = job.planned.clone();
    encode(&mut wanted);
    let mut request = job.update_request().unwrap_or_else(Value::empty_object);
    let mut send = |field: &str, value: Value| {
        if !value.is_null() && !value.is_unknown() {
            request.set(field, value);
        }
    };
    // The server pulls an image anew whenever a request names it.
    if job.changed(&REGISTRY_IMAGE) || job.changed(&REGISTRY_SHA256) {
        send(patch::IMAGE, IMAGE.value(&wanted).clone());
    }
    if job.changed(&HTTP_OPTION) {
        send(patch::HTTPS_CONNECTION_ONLY, HTTPS_CONNECTIONS_ONLY.get(&wanted).into());
    }
    let probe = health_check::as_probe(HEALTH_CHECK.value(&wanted));
    if job.changed(&HEALTH_CHECK) && !job.changed(&LIVENESS_PROBE) && !probe.is_null() {
        send(patch::LIVENESS_PROBE, job.encode(&LIVENESS_PROBE, &probe));
    }
    for (_, bytes, field) in SIZES.iter().filter(|(mb, ..)| job.changed(mb)) {
        send(field, bytes.value(&wanted).clone());
    }
    if !request.is_empty() {
        job.call(&UPDATE_CONTAINER, request).await?;
    }
    Ok(())
}

pub fn upgrade(state: &mut Value, version: i64) {
    secret_variables::forget_hashes(state, version, &SECRET_ENVIRONMENT_VARIABLES);
}
