//! A transfer that replicates is activated when it is made, and deactivated before it goes.

use provgen_runtime::hooks::*;

use super::api::transfer_service::{ACTIVATE, DEACTIVATE};
use super::attr::{ON_CREATE_ACTIVATE_MODE, STATUS, TYPE};
use super::msg::transfer_status::{CREATED, CREATING, DONE, ERROR, STOPPED};
use super::msg::transfer_type::SNAPSHOT_ONLY;

const WAITING: &str = "sync_activate";
const NEVER: &str = "dont_activate";
const MODES: [&str; 3] = ["async_activate", WAITING, NEVER];

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let mode = ON_CREATE_ACTIVATE_MODE.get(config);
    if !mode.is_empty() && !MODES.contains(&mode) {
        let name = ON_CREATE_ACTIVATE_MODE.name();
        let detail = format!("It must be one of {}.", MODES.join(", "));
        diagnostics.error(&Path::of(name), format!("Invalid {name}"), detail);
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(job.create_request()).await?;
    let mode = ON_CREATE_ACTIVATE_MODE.get(job.planned);
    if mode == NEVER || TYPE.get(job.planned) == SNAPSHOT_ONLY {
        return Ok(());
    }
    let started = job.client.start(&ACTIVATE, &job.addressed(&ACTIVATE, Value::Null)?).await?;
    if mode == WAITING {
        job.client.finish(started).await?;
    }
    Ok(())
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    let now = job.read().await?;
    if TYPE.get(&now) != SNAPSHOT_ONLY
        && ![CREATING, CREATED, STOPPED, ERROR, DONE].contains(&STATUS.get(&now))
    {
        job.call(&DEACTIVATE, Value::Null).await?;
    }
    job.delete().await
}
