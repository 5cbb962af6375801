use provgen_runtime::hooks::*;

use super::attr::{EFFECTIVE_PERMISSION, PERMISSION, PERMISSION_STATUS};
use super::msg::privilege_permission::{CUSTOM, NONE};
use super::{api, msg};

/// A grant reads as `custom` once a table is made that it does not cover, which is no change by a user.
pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = job.read().await?;
    let (granted, effective) = (PERMISSION.get(job.expected()), EFFECTIVE_PERMISSION.get(&state).to_owned());
    if effective == CUSTOM && !["", NONE].contains(&granted) {
        PERMISSION.set(&mut state, granted);
    }
    let is_synced = granted.is_empty() || granted == effective;
    PERMISSION_STATUS.set(&mut state, if is_synced { "synced" } else { "drifted" });
    Ok(state)
}

/// The read finds it gone if its user or its database is.
pub async fn delete(job: &Job<'_>) -> Result<()> {
    job.fetch().await?;
    let request = Value::object([(msg::set_privilege_request::PERMISSION, NONE.into())]);
    job.call(&api::SET_PRIVILEGE, request).await.map(drop)
}
