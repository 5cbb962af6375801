//! Only the data source accesses a version's value, since an access can use the version up.

#[path = "secret/named.rs"]
mod named;

use provgen_runtime::hooks::*;

use super::api::ACCESS_SECRET_VERSION;
use super::attr::{DATA, REGION, REVISION, SECRET_ID};
use super::lookup_attr::SECRET_NAME;
use super::msg::access_secret_version_response;

const LATEST: &str = "latest";

pub async fn find(job: &Job<'_>) -> Result<Option<String>> {
    let sought = job.sought();
    let secret = named::secret_id(job, SECRET_ID.get(sought), SECRET_NAME.get(sought)).await?;
    let revision = Some(REVISION.get(sought)).filter(|given| !given.is_empty()).unwrap_or(LATEST);
    Ok(Some(format!("{}/{secret}/{revision}", REGION.get(sought))))
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = job.read().await?;
    if job.is_lookup() {
        let accessed = job.call(&ACCESS_SECRET_VERSION, Value::Null).await?;
        DATA.set(&mut state, accessed.get(access_secret_version_response::DATA));
    }
    Ok(state)
}

/// The official provider stores the value in Base64, unless it looked like Base64 already.
pub fn upgrade(state: &mut Value, version: i64) {
    if version < 1000 {
        DATA.set(state, Value::Null);
    }
}
