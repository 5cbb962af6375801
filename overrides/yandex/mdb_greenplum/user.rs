//! Users and resource groups can only be listed.

use provgen_runtime::hooks::*;

use super::attr::{CLUSTER_ID, NAME};
use crate::hooks::mdb;

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let id = job.id().unwrap_or_default();
    let name = id.split_once(':').map(|(_, name)| name);
    let listed = mdb::list(job, job.resource.get).await?;
    let found = listed.iter().find(|object| Some(NAME.get(object)) == name);
    let mut state =
        job.decode(found.ok_or_else(|| Error::new(ErrorKind::Gone, format!("{id} is not listed")))?);
    job.fill_from_id(&mut state)?;
    Ok(state)
}

/// The name goes inside the object, not beside the cluster's id.
pub async fn update(job: &Job<'_>) -> Result<()> {
    let Some((method, request)) = job.resource.update.zip(job.update_request()) else { return Ok(()) };
    job.client.call(method, &request.with(CLUSTER_ID.name(), CLUSTER_ID.value(job.planned))).await.map(drop)
}
