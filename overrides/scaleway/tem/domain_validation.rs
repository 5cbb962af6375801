//! Has a domain's records checked until the server reaches a verdict.

use std::time::{Duration, Instant};

use provgen_runtime::hooks::*;

use super::api::CHECK_DOMAIN;
use super::attr::{STATUS, TIMEOUT, VALIDATED};
use super::msg::domain;

const INTERVAL: Duration = Duration::from_secs(5);

pub async fn create(job: &Job<'_>) -> Result<()> {
    let seconds = TIMEOUT.value(job.planned).integer().unwrap_or_default();
    let (start, limit) = (Instant::now(), Duration::from_secs(seconds.try_into().unwrap_or_default()));
    loop {
        let checked = job.client.call(&CHECK_DOMAIN, &job.create_request()).await?;
        let status = checked.get(domain::STATUS).text();
        if !matches!(status, "pending" | "unchecked" | "autoconfiguring") {
            job.claim_object(&checked);
            return Ok(());
        }
        let Some(left) = limit.checked_sub(start.elapsed()) else {
            return Err(Error::other(format!("the domain is still {status} after {seconds} seconds")));
        };
        job.client.pause(left.min(INTERVAL)).await?;
    }
}

pub fn decode(state: &mut Value) {
    VALIDATED.set(state, STATUS.get(state) == "checked");
}
