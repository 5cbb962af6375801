//! The server refuses a name until it resolves, and its record is often made in the same run.

use std::time::Duration;

use provgen_runtime::hooks::*;

pub async fn create(job: &Job<'_>) -> Result<()> {
    let mut sent = job.create(job.create_request()).await;
    while awaits_dns(job, &sent).await? {
        sent = job.create(job.create_request()).await;
    }
    sent
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let mut sent = job.update().await;
    while awaits_dns(job, &sent).await? {
        sent = job.update().await;
    }
    sent
}

/// Pauses if the call is worth making again.
async fn awaits_dns(job: &Job<'_>, sent: &Result<()>) -> Result<bool> {
    match sent {
        Err(refusal) if refusal.kind == ErrorKind::Invalid && refusal.message.contains("must resolve") => {
            job.client.pause(Duration::from_secs(2)).await.map_err(|error| error.during(refusal))?;
            Ok(true)
        }
        _ => Ok(false),
    }
}
