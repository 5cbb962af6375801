use provgen_runtime::hooks::*;

use super::{api, attr, msg};

const POLICIES: [&str; 4] = ["DELETE", "DISABLE", "PREVENT", "ABANDON"];

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let policy = attr::DELETION_POLICY.get(config);
    if !policy.is_empty() && !POLICIES.contains(&policy) {
        let detail = format!("It must be one of {}.", POLICIES.join(", "));
        diagnostics.error(&Path::of(attr::DELETION_POLICY.name()), "Invalid deletion_policy", detail);
    }
}

/// The official provider stores its default, which would show as a change.
pub fn upgrade(state: &mut Value, from: i64) {
    if from < FIRST_SCHEMA_VERSION && attr::DELETION_POLICY.get(state) == POLICIES[0] {
        attr::DELETION_POLICY.set(state, Value::Null);
    }
}

pub fn decode(state: &mut Value) {
    let version = last_segment(attr::NAME.get(state)).to_owned();
    attr::VERSION.set(state, version);
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let mut request = job.create_request();
    if attr::IS_SECRET_DATA_BASE64.get(job.planned) {
        let data = Codec::Base64.encode(attr::SECRET_DATA.value(job.planned));
        let data = data.map_err(|cause| Error::other(format!("`secret_data` {cause}")))?;
        request.slot(msg::add_secret_version_request::PAYLOAD).set(msg::secret_payload::DATA, data);
    }
    job.create(request).await
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    let of_provider = crate::attr::DELETION_POLICY.get(job.client.session.settings());
    let policy = [attr::DELETION_POLICY.get(job.prior), of_provider].into_iter().find(|it| !it.is_empty());
    match policy {
        Some("PREVENT") => {
            return Err(Error::other(
                "It is protected. Set `deletion_policy = \"DELETE\"`, apply that, and try again.",
            ));
        }
        Some("ABANDON") => {}
        Some("DISABLE") => drop(job.call(&api::DISABLE_SECRET_VERSION, Value::Null).await?),
        // The server refuses to destroy a version twice.
        _ if attr::STATE.get(&job.read().await?) == msg::secret_version_state::DESTROYED => {}
        _ => job.delete().await?,
    }
    // A version never goes, and one whose destruction is delayed only shows as disabled.
    Err(Error::new(ErrorKind::Gone, "it has left the state"))
}
