//! An attachment is one field of the security profile.

use provgen_runtime::hooks::*;

use super::api::security_profile_service::{GET, UPDATE};
use super::attr::{ADVANCED_RATE_LIMITER_PROFILE_ID, ID, SECURITY_PROFILE_ID};
use super::msg::security_profile::ADVANCED_RATE_LIMITER_PROFILE_ID as LIMITER;
use super::msg::update_security_profile_request::{SECURITY_PROFILE_ID as PROFILE, UPDATE_MASK};

pub async fn create(job: &Job<'_>) -> Result<()> {
    let (profile, limiter) =
        (SECURITY_PROFILE_ID.get(job.planned), ADVANCED_RATE_LIMITER_PROFILE_ID.get(job.planned));
    let present = limiter_of(job, profile).await?;
    if !present.is_empty() {
        return Err(Error::new(ErrorKind::AlreadyExists, format!("{profile}/{present} is attached already")));
    }
    job.claim(&format!("{profile}/{limiter}"));
    attach(job, profile, limiter).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let id = job.id().unwrap_or_default();
    let (profile, limiter) =
        id.split_once('/').filter(|(_, limiter)| !limiter.is_empty()).ok_or_else(|| {
            Error::other("the id must have the form <security_profile_id>/<advanced_rate_limiter_profile_id>")
        })?;
    if limiter_of(job, profile).await.map_err(Error::about_the_object)? != limiter {
        return Err(Error::new(ErrorKind::Gone, format!("{limiter} is not attached to {profile}")));
    }
    let parts =
        [(&ID, id.as_str()), (&SECURITY_PROFILE_ID, profile), (&ADVANCED_RATE_LIMITER_PROFILE_ID, limiter)];
    Ok(Value::object(parts.map(|(attribute, text)| (attribute.name(), text.into()))))
}

/// Reads first, as another profile may have been attached since.
pub async fn delete(job: &Job<'_>) -> Result<()> {
    let state = read(job).await?;
    attach(job, SECURITY_PROFILE_ID.get(&state), "").await
}

async fn limiter_of(job: &Job<'_>, profile: &str) -> Result<String> {
    let found = job.client.call(&GET, &Value::object([(PROFILE, profile.into())])).await?;
    Ok(found.get(LIMITER).text().to_owned())
}

async fn attach(job: &Job<'_>, profile: &str, limiter: &str) -> Result<()> {
    let request = Value::object([(PROFILE, profile.into()), (LIMITER, limiter.into())]);
    job.client.call(&UPDATE, &request.with(UPDATE_MASK, Value::from_iter([LIMITER]))).await.map(drop)
}
