//! A user's `connection_manager` is a map, where the API has a message.

use provgen_runtime::hooks::*;

use super::attr::CONNECTION_MANAGER;
use super::msg::{connection_manager::CONNECTION_ID, user};

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let message = job.fetch().await?;
    let mut state = job.decode(&message);
    job.fill_from_id(&mut state)?;
    let ids = [user::CONNECTION_MANAGER, user::USER_CONNECTION_MANAGER]
        .map(|field| message.get(field).get(CONNECTION_ID));
    if let Some(id) = ids.into_iter().find(|id| !id.is_empty()) {
        CONNECTION_MANAGER.set(&mut state, Value::object([(CONNECTION_ID, id.clone())]));
    }
    Ok(state)
}
