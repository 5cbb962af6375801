//! The certificate for a bucket's own domain name, which has methods of its own.

use provgen_runtime::hooks::*;

use super::api::bucket_service::{DELETE_HTTPS_CONFIG, GET_HTTPS_CONFIG, SET_HTTPS_CONFIG};
use super::attr::HTTPS;
use super::attr::https::CERTIFICATE_ID;
use super::msg;

/// A certificate that was uploaded, not taken from Certificate Manager, has no id and is left alone.
pub async fn read(job: &Job<'_>) -> Result<Value> {
    let id = match job.call(&GET_HTTPS_CONFIG, Value::Null).await {
        Err(error) if error.kind == ErrorKind::NotFound => Value::Null,
        config => config?.remove_at(msg::https_config::CERTIFICATE_ID),
    };
    Ok(if id.is_empty() { Value::Null } else { Value::object([(CERTIFICATE_ID.name(), id)]) })
}

pub async fn write(job: &Job<'_>) -> Result<()> {
    let id = CERTIFICATE_ID.sent(HTTPS.value(job.planned));
    if id.is_null() {
        return job.call(&DELETE_HTTPS_CONFIG, Value::Null).await.map(drop);
    }
    let source = Value::object([(msg::certificate_manager_https_config_params::CERTIFICATE_ID, id)]);
    let request = Value::object([(msg::set_bucket_https_config_request::CERTIFICATE_MANAGER, source)]);
    job.call(&SET_HTTPS_CONFIG, request).await.map(drop)
}
