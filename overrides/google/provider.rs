//! The provider's settings, and how Google's errors are classed.

#[path = "provider/credentials.rs"]
mod credentials;

use provgen_runtime::hooks::*;

use super::attr;

const ATTRIBUTION_LABEL: &str = "goog-terraform-provisioned";
/// The setting that `api.label_maps` in cloud.yaml takes a new resource's labels from.
const FIRST_LABELS: &str = "first_labels";

/// After each argument's own variable, in this order.
const FURTHER_VARIABLES: [(Handle<String>, &[&str]); 4] = [
    (attr::PROJECT, &["GOOGLE_CLOUD_PROJECT", "GCLOUD_PROJECT", "CLOUDSDK_CORE_PROJECT"]),
    (attr::REGION, &["GCLOUD_REGION", "CLOUDSDK_COMPUTE_REGION"]),
    (attr::ZONE, &["GCLOUD_ZONE", "CLOUDSDK_COMPUTE_ZONE"]),
    (attr::CREDENTIALS, &["GOOGLE_CLOUD_KEYFILE_JSON", "GCLOUD_KEYFILE_JSON"]),
];

/// Each with its namespace under `protobuf.rest`.
const CUSTOM_ENDPOINTS: [(Handle<String>, &str); 12] = [
    (attr::ALLOYDB_CUSTOM_ENDPOINT, "alloydb"),
    (attr::ARTIFACT_REGISTRY_CUSTOM_ENDPOINT, "artifactregistry"),
    (attr::CLOUD_RUN_V2_CUSTOM_ENDPOINT, "run"),
    (attr::CLOUD_SCHEDULER_CUSTOM_ENDPOINT, "scheduler"),
    (attr::COMPUTE_CUSTOM_ENDPOINT, "compute"),
    (attr::CONTAINER_CUSTOM_ENDPOINT, "container"),
    (attr::IAM_CUSTOM_ENDPOINT, "iam"),
    (attr::IAM_CREDENTIALS_CUSTOM_ENDPOINT, "iamcredentials"),
    (attr::PUBSUB_CUSTOM_ENDPOINT, "pubsub"),
    (attr::RESOURCE_MANAGER_CUSTOM_ENDPOINT, "resourcemanager"),
    (attr::SECRET_MANAGER_CUSTOM_ENDPOINT, "secretmanager"),
    (attr::SERVICE_NETWORKING_CUSTOM_ENDPOINT, "servicenetworking"),
];

pub fn configure(config: &Value, environment: &Environment, settings: &mut Value) -> Result<()> {
    for (argument, variables) in
        FURTHER_VARIABLES.iter().filter(|(it, _)| it.value(settings).is_null()).collect::<Vec<_>>()
    {
        variables
            .iter()
            .find_map(|name| environment.variable(name))
            .into_iter()
            .for_each(|text| argument.set(settings, text));
    }
    if attr::REGION.value(settings).is_null() {
        let region = attr::ZONE.get(settings).rsplit_once('-').map(|(region, _)| region.to_owned());
        region.into_iter().for_each(|region| attr::REGION.set(settings, region));
    }
    credentials::choose(config, environment, settings);

    let charged = match attr::BILLING_PROJECT.value(settings) {
        _ if !attr::USER_PROJECT_OVERRIDE.get(settings) => Value::Null,
        Value::Null => attr::PROJECT.value(settings).clone(),
        own => own.clone(),
    };
    attr::BILLING_PROJECT.set(settings, charged);

    if attr::ADD_TERRAFORM_ATTRIBUTION_LABEL.get(settings) {
        let is_proactive = attr::TERRAFORM_ATTRIBUTION_LABEL_ADDITION_STRATEGY.get(settings) == "PROACTIVE";
        let labels = settings.slot(if is_proactive { attr::DEFAULT_LABELS.name() } else { FIRST_LABELS });
        if !labels.is_unknown() {
            labels.set(ATTRIBUTION_LABEL, "true");
        }
    }

    for (argument, namespace) in CUSTOM_ENDPOINTS {
        let address = without_version(argument.get(settings)).to_owned();
        settings.slot("endpoints").set(namespace, address);
    }
    Ok(())
}

/// Each method's path has its own version, and Compute's has `compute` before that.
fn without_version(address: &str) -> &str {
    let is_version = |segment: &str| {
        segment == "beta"
            || segment
                .strip_prefix('v')
                .is_some_and(|it| it.starts_with(|first: char| first.is_ascii_digit()))
    };
    match address.trim_end_matches('/').rsplit_once('/') {
        Some((start, last)) if is_version(last) && !start.ends_with('/') => {
            start.strip_suffix("/compute").unwrap_or(start)
        }
        _ => address,
    }
}

pub async fn authenticate(client: &Client<'_>) -> Result<Token> {
    credentials::token(client).await
}

/// Compute reports a quota of calls, which passes by itself, as a denial.
pub fn classify(_method: &Method, error: &Error) -> Option<ErrorKind> {
    let passes = ["rateLimitExceeded", "RATE_LIMIT_EXCEEDED", "per minute", "CONCURRENT_OPERATIONS"];
    (error.kind == ErrorKind::Denied && passes.iter().any(|it| error.message.contains(it)))
        .then_some(ErrorKind::Throttled)
}
