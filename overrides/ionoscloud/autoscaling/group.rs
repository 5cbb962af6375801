//! A group is ready once the scaling that a write starts has ended. The server respells durations.

use provgen_runtime::hooks::*;

use super::api::AUTOSCALING_GROUPS_ACTIONS_GET as LIST_ACTIONS;
use super::attr::policy::{RANGE, scale_in_action, scale_out_action};
use super::msg::{action_collection, action_collection_items as action, action_properties};

/// `5m` reads back as `PT5M`.
pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    let durations = [&RANGE, &scale_in_action::COOLDOWN_PERIOD, &scale_out_action::COOLDOWN_PERIOD];
    durations.iter().find(|duration| duration.is(attribute))?;
    Some(left.text().parse::<SignedDuration>().ok()? == right.text().parse().ok()?)
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(job.create_request()).await?;
    await_actions(job, &[]).await
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let earlier = actions(job).await?;
    job.update().await?;
    await_actions(job, &earlier).await
}

async fn actions(job: &Job<'_>) -> Result<Vec<Value>> {
    job.client
        .list(&LIST_ACTIONS, &job.addressed(&LIST_ACTIONS, Value::Null)?, action_collection::ITEMS)
        .await
}

async fn await_actions(job: &Job<'_>, earlier: &[Value]) -> Result<()> {
    let pacer = Pacer::start();
    loop {
        let mut started = actions(job).await?;
        started.retain(|new| earlier.iter().all(|old| old.get(action::ID) != new.get(action::ID)));
        let with_status = |status: &str| {
            started
                .iter()
                .find(|it| it.get(action::PROPERTIES).get(action_properties::ACTION_STATUS).text() == status)
        };
        if let Some(failed) = with_status("FAILED") {
            return Err(Error::other(format!("the scaling action {} failed", failed.get(action::ID).text())));
        }
        if with_status("IN_PROGRESS").is_none() {
            return Ok(());
        }
        job.client
            .pause(pacer.next_pause())
            .await
            .map_err(|error| error.during("while waiting for it to scale"))?;
    }
}
