//! The changes that the update method cannot make.

use provgen_runtime::hooks::*;

use super::msg::{
    create_endpoint_request, create_user_request, endpoint, instance, update_instance_request as patch,
    update_user_request, upgrade_instance_request as step, user,
};
use super::{PRIVATE, api, attr, declares_public, is_local, reading};
use crate::hooks::rdb_endpoints::{of_kind, public_spec, remove};

/// Takes the instance from `current` to the plan. The server allows one step in a call.
pub async fn upgrade(job: &Job<'_>, current: &Value) -> Result<()> {
    let node = (step::NODE_TYPE, differing(&attr::NODE_TYPE, job, current));
    let volume = (step::VOLUME_TYPE, differing(&attr::VOLUME_TYPE, job, current));
    let size = (step::VOLUME_SIZE, differing(&attr::VOLUME_SIZE_IN_GB, job, current));
    // A local volume comes with the node, which must be large enough by then.
    let sizing = if is_local(job.planned) { [node, volume, size] } else { [volume, size, node] };
    let switches = [
        (step::ENABLE_HA, differing(&attr::IS_HA_CLUSTER, job, current)),
        (step::ENABLE_ENCRYPTION, differing(&attr::ENCRYPTION_AT_REST, job, current)),
    ];
    for (field, value) in sizing.into_iter().chain(switches) {
        if let Some(value) = value {
            job.call(&api::UPGRADE_INSTANCE, Value::object([(field, value)])).await?;
            job.settled().await?;
        }
    }
    Ok(())
}

/// The planned value as the API takes it, if there is one and the instance has another.
fn differing<T>(argument: &Handle<T>, job: &Job<'_>, current: &Value) -> Option<Value> {
    let (wanted, sent) = (argument.value(job.planned), argument.sent(job.planned));
    let is_same = sent.bare().eq_ignore_ascii_case(&argument.sent(current).bare());
    let is_open = wanted.is_null() || wanted.is_unknown();
    (!is_same && !is_open).then(|| if sent.is_null() { wanted.clone() } else { sent })
}

/// Gives a restored snapshot what the create method would have taken.
pub async fn adjust_copy(job: &Job<'_>, copy: &Value) -> Result<()> {
    upgrade(job, copy).await?;
    let fields = [
        (patch::TAGS, differing(&attr::TAGS, job, copy)),
        (patch::IS_BACKUP_SCHEDULE_DISABLED, differing(&attr::DISABLE_BACKUP, job, copy)),
        (patch::BACKUP_SAME_REGION, differing(&attr::BACKUP_SAME_REGION, job, copy)),
    ];
    let request = Value::object(fields.into_iter().filter_map(|(field, value)| Some((field, value?))));
    if !request.is_empty() {
        job.call(&api::UPDATE_INSTANCE, request).await?;
    }
    if !attr::PASSWORD.get(job.planned).is_empty() {
        set_user(job, true).await?;
    }
    set_private_endpoint(job).await?;
    set_public_endpoint(job).await
}

/// Makes the administrator if the instance lacks it, and else may set its password.
pub async fn set_user(job: &Job<'_>, sets_password: bool) -> Result<()> {
    let (name, password) = (attr::USER_NAME.get(job.planned), attr::PASSWORD.get(job.planned));
    if name.is_empty() {
        return match password {
            "" => Ok(()),
            _ => Err(Error::other("set `user_name`, to say whose password this is")),
        };
    }
    if reading::users(job).await?.iter().all(|found| found.get(user::NAME).text() != name) {
        let request = Value::object([
            (create_user_request::NAME, name.into()),
            (create_user_request::PASSWORD, password.into()),
            (create_user_request::IS_ADMIN, true.into()),
        ]);
        job.call(&api::CREATE_USER, request).await?;
    } else if sets_password && !password.is_empty() {
        let request = Value::object([
            (update_user_request::NAME, name.into()),
            (update_user_request::PASSWORD, password.into()),
        ]);
        job.call(&api::UPDATE_USER, request).await?;
    }
    Ok(())
}

/// An endpoint cannot be changed, only made anew.
pub async fn set_private_endpoint(job: &Job<'_>) -> Result<()> {
    remove(job, job.fetch().await?.get(instance::ENDPOINTS), endpoint::PRIVATE_NETWORK).await?;
    match PRIVATE.spec(job.planned) {
        Some(spec) => add_endpoint(job, spec).await,
        None => Ok(()),
    }
}

/// An instance that declares no endpoint at all keeps the public one that it has.
pub async fn set_public_endpoint(job: &Job<'_>) -> Result<()> {
    let endpoints = job.fetch().await?.remove_at(instance::ENDPOINTS);
    if !declares_public(job.planned) && PRIVATE.spec(job.planned).is_some() {
        remove(job, &endpoints, endpoint::LOAD_BALANCER).await
    } else if declares_public(job.planned) && of_kind(&endpoints, endpoint::LOAD_BALANCER).next().is_none() {
        add_endpoint(job, public_spec(endpoint::LOAD_BALANCER)).await
    } else {
        Ok(())
    }
}

async fn add_endpoint(job: &Job<'_>, spec: Value) -> Result<()> {
    job.call(&api::CREATE_ENDPOINT, Value::object([(create_endpoint_request::ENDPOINT_SPEC, spec)])).await?;
    job.settled().await.map(drop)
}
