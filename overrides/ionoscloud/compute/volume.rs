#[path = "volume/contents.rs"]
mod contents;

use provgen_runtime::hooks::*;

use super::attr::*;
use super::{api, msg};
use msg::datacenters_servers_volumes_post_request as attachment;

pub async fn create(job: &Job<'_>) -> Result<()> {
    let (planned, mut request) = (job.planned, job.create_request());
    let volume = request.slot(msg::volume::PROPERTIES);
    contents::set_image(job, DATACENTER_ID.get(planned), IMAGE_NAME.get(planned), volume).await?;
    contents::set_keys(&[SSH_KEYS.get(planned), SSH_KEY_PATH.get(planned)].concat(), volume)?;
    job.create(request).await
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    if !job.changed(&SERVER_ID) {
        return Ok(());
    }
    // A server that was replaced in this run has let go of it already.
    let now = job.read().await?;
    let on = |state: &Value| Value::object([(attachment::SERVER_ID, SERVER_ID.value(state).clone())]);
    if !SERVER_ID.get(&now).is_empty() {
        job.call(&api::DATACENTERS_SERVERS_VOLUMES_DELETE, on(&now)).await?;
    }
    let request = on(job.planned).with(attachment::ID, ID.value(job.prior));
    job.call(&api::DATACENTERS_SERVERS_VOLUMES_POST, request).await.map(drop)
}

/// Also takes `<datacenter>/<server>/<volume>`.
pub async fn import(job: &Job<'_>) -> Result<String> {
    let id = job.id().unwrap_or_default();
    Ok(match id.split('/').collect::<Vec<_>>()[..] {
        [datacenter, _, volume] => format!("{datacenter}/{volume}"),
        _ => id,
    })
}
