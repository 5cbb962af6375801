//! Reads an object until it has settled, or is gone.

use std::time::Duration;

use provgen_core::Value;

use super::Job;
use crate::client::Pacer;
use crate::hooks::Readiness;
use crate::tables::{Deletion, Resource, Wait};
use crate::{Error, ErrorKind, Result};

/// A new object may take a moment to become readable.
const TOLERATED_MISSES: u32 = 5;
const FIRST_PAUSE_AFTER_A_MISS: Duration = Duration::from_millis(200);

pub(super) async fn when_ready(job: &Job<'_>) -> Result<Value> {
    let pacer = Pacer::start();
    let (mut misses, mut last) = (0, None);
    loop {
        let (awaited, pause) = match job.observe().await {
            Ok(fresh) => match readiness(job, &fresh) {
                Readiness::Ready => return Ok(fresh),
                Readiness::Failed(reason) => return Err(Error::other(reason)),
                Readiness::Pending(awaited) => (awaited, pacer.next_pause()),
            },
            Err(error) if error.kind == ErrorKind::Gone && misses < TOLERATED_MISSES => {
                misses += 1;
                ("it to become readable".to_owned(), FIRST_PAUSE_AFTER_A_MISS * (1 << (misses - 1)))
            }
            Err(error) => return Err(while_awaiting(error, &last)),
        };
        last = Some(awaited);
        job.client.pause(pause).await.map_err(|error| while_awaiting(error, &last))?;
    }
}

/// An object with a status to wait on takes time to go, too. This ends in `Gone` once it has.
pub(super) async fn when_gone(job: &Job<'_>) -> Result<()> {
    let pacer = Pacer::start();
    let takes_time = job.resource.wait.is_some() || job.resource.is_kubernetes();
    if !takes_time || matches!(job.resource.delete, Deletion::Reset) {
        return Ok(());
    }
    let mut last = None;
    loop {
        job.observe().await.map_err(|error| while_awaiting(error, &last))?;
        last = Some(
            job.finalizers().map_or("it to be gone".to_owned(), |names| format!("its finalizers {names}")),
        );
        job.client.pause(pacer.next_pause()).await.map_err(|error| while_awaiting(error, &last))?;
    }
}

/// Time may run out in a read as well as in a pause.
fn while_awaiting(error: Error, awaited: &Option<String>) -> Error {
    match awaited {
        Some(awaited) if error.kind != ErrorKind::Gone => {
            error.during(format!("while waiting for {awaited}"))
        }
        _ => error,
    }
}

fn readiness(job: &Job, state: &Value) -> Readiness {
    match (job.resource.hooks.ready, &job.resource.wait) {
        _ if let unready @ (Readiness::Pending(_) | Readiness::Failed(_)) = job.controller_progress() => {
            unready
        }
        (Some(ready), _) => ready(state),
        (None, Some(wait @ Wait { attribute, pending, failed, .. })) => {
            let status = state.at(attribute).text();
            match (is_among(pending, status), is_among(failed, status)) {
                (true, _) => Readiness::Pending(format!("{attribute} to leave {status}")),
                (_, true) => Readiness::Failed(described(wait, state)),
                _ => Readiness::Ready,
            }
        }
        (None, None) => Readiness::Ready,
    }
}

/// Some APIs go on showing a deleted object, with a status that says so.
pub(super) fn check_present(resource: &Resource, state: &Value) -> Result<()> {
    match resource.wait.as_ref().filter(|wait| is_among(wait.gone, state.at(wait.attribute).text())) {
        Some(wait) => Err(Error::new(ErrorKind::Gone, described(wait, state))),
        None => Ok(()),
    }
}

/// What to warn of, if the object has come to rest in a status that its user may not have meant.
pub(super) fn doubt(resource: &Resource, state: &Value) -> Option<String> {
    let wait = resource.wait.as_ref()?;
    is_among(wait.doubtful, state.at(wait.attribute).text()).then(|| described(wait, state))
}

fn described(wait: &Wait, state: &Value) -> String {
    let reason = wait.message.map(|attribute| state.at(attribute).text()).filter(|reason| !reason.is_empty());
    format!(
        "its {} is {}{}",
        wait.attribute,
        state.at(wait.attribute).text(),
        reason.map(|reason| format!(": {reason}")).unwrap_or_default()
    )
}

fn is_among(values: &[&str], status: &str) -> bool {
    values.iter().any(|value| value.eq_ignore_ascii_case(status))
}

/// Reads the object, and believes that it is gone only if a second read agrees.
/// A replica may lag, and a deletion elsewhere may shift the pages of a list past it.
pub(super) async fn confirmed(job: &Job<'_>) -> Result<Value> {
    match job.observe().await {
        Err(error) if error.kind == ErrorKind::Gone => {
            job.client.pause(FIRST_PAUSE_AFTER_A_MISS).await?;
            job.observe().await
        }
        read => read,
    }
}
