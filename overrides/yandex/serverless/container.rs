//! A revision cannot be edited, so each change to one deploys all its settings anew.

use provgen_runtime::hooks::*;

use super::api::container_service::{DEPLOY_REVISION, GET_REVISION, UPDATE};
use super::attr::runtime::TYPE;
use super::attr::{self, DESCRIPTION, LABELS, MOUNTS, NAME, REVISION_ID, RUNTIME, STORAGE_MOUNTS};
use super::msg::{deploy_container_revision_request, get_container_revision_request, revision, runtime};
use crate::hooks::mounts::Mounts;

const RUNTIMES: [&str; 2] = [runtime::HTTP, runtime::TASK];
static BOTH_MOUNTS: Mounts = Mounts {
    current: (&MOUNTS, &attr::mounts::MOUNT_POINT_PATH),
    older: (&STORAGE_MOUNTS, &attr::storage_mounts::MOUNT_POINT_PATH),
};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    BOTH_MOUNTS.validate(config, diagnostics);
    let kind = TYPE.value(RUNTIME.value(config));
    if !kind.is_null() && !kind.is_unknown() && !RUNTIMES.contains(&kind.text()) {
        diagnostics.error(&Path::of(RUNTIME.name()), "Invalid runtime", "`type` must be `http` or `task`.");
    }
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = job.read().await?;
    BOTH_MOUNTS.hide_older(job, &mut state);
    if !RUNTIME.value(&state).is_null() {
        let id = (get_container_revision_request::CONTAINER_REVISION_ID, REVISION_ID.sent(&state));
        let active = job.client.call(&GET_REVISION, &Value::object([id])).await?;
        let kind = RUNTIMES.into_iter().find(|kind| !active.get(revision::RUNTIME).get(kind).is_null());
        RUNTIME.set(&mut state, kind.map_or(Value::Null, |kind| Value::object([(TYPE.name(), kind.into())])));
    }
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    if let Some(request) = job.update_request() {
        job.call(&UPDATE, request).await?;
    }
    let is_of_container = |path: &Path| NAME.covers(path) || DESCRIPTION.covers(path) || LABELS.covers(path);
    if job.changed_paths().all(|path| is_of_container(path) || BOTH_MOUNTS.is_only_recorded(job, path)) {
        return Ok(());
    }
    let kind = RUNTIMES.into_iter().find(|kind| *kind == TYPE.get(RUNTIME.value(job.planned)));
    let runtime = kind.map_or(Value::Null, |kind| Value::object([(kind, Value::empty_object())]));
    let request =
        job.whole_request(&DEPLOY_REVISION).with(deploy_container_revision_request::RUNTIME, runtime);
    job.call(&DEPLOY_REVISION, request).await.map(drop)
}
