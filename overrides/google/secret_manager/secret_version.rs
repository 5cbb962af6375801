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
    match attr::DELETION_POLICY.get(job.prior) {
        "DISABLE" => drop(job.call(&api::DISABLE_SECRET_VERSION, Value::Null).await?),
        // The server refuses to destroy a version twice.
        _ if attr::STATE.get(&job.read().await?) == msg::secret_version_state::DESTROYED => {}
        _ => job.delete().await?,
    }
    // A version never goes, and one whose destruction is delayed only shows as disabled.
    Err(Error::new(ErrorKind::Gone, "it has left the state"))
}
