//! One Database Instance spans many calls: its endpoints, its first user, and an upgrade for each change of size.

#[path = "instance/changes.rs"]
mod changes;
#[path = "instance/reading.rs"]
mod reading;

use provgen_runtime::hooks::*;

use super::msg::{
    create_instance_from_snapshot_request as restore, create_instance_request, endpoint_spec,
    volume_type::LSSD,
};
use super::{api, attr, msg};
use crate::hooks::rdb_endpoints::{PrivateBlock, public_spec};

static PRIVATE: PrivateBlock =
    PrivateBlock { network: &attr::private_network::PN_ID, address: &attr::private_network::IP_NET };

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    PRIVATE.validate(config, diagnostics);
    let is_omitted = |value: &Value| !value.is_unknown() && value.is_empty();
    if is_omitted(attr::ENGINE.value(config)) && is_omitted(attr::SNAPSHOT_ID.value(config)) {
        diagnostics.error(&Path::of(attr::ENGINE.name()), "Missing engine", "Set `engine` or `snapshot_id`.");
    }
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    (attr::NODE_TYPE.is(attribute) || attr::ENGINE.is(attribute))
        .then(|| left.text().eq_ignore_ascii_case(right.text()))
}

pub fn decide(change: &Proposal) -> Option<Effect> {
    let refuse = |reason: &str| Some(Effect::Refuse(reason.to_owned()));
    let shrinks = change.old.number().zip(change.new.number()).is_some_and(|(old, new)| new < old);
    let is_set = !change.new.is_unknown() && !change.new.is_empty();
    match change.path {
        path if attr::USER_NAME.covers(path) && !change.old.is_empty() => Some(Effect::Replace),
        path if attr::ENGINE.covers(path) && is_set => refuse(
            "Scaleway upgrades an engine by copying the instance to a new id, which would replace all that refers \
             to it. Upgrade it in the console or with the CLI, then import the new instance.",
        ),
        path if attr::VOLUME_SIZE_IN_GB.covers(path) && shrinks => refuse("A volume cannot shrink."),
        path if attr::ENCRYPTION_AT_REST.covers(path) && change.old.is_true() && !change.new.is_unknown() => {
            refuse("Encryption cannot be turned off. Set `encryption_at_rest = true`.")
        }
        _ => None,
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    if !attr::SNAPSHOT_ID.get(job.planned).is_empty() {
        return create_from_snapshot(job).await;
    }
    let public = declares_public(job.planned).then(|| public_spec(endpoint_spec::LOAD_BALANCER));
    let endpoints: Value = PRIVATE.spec(job.planned).into_iter().chain(public).collect();
    let mut request = job.create_request();
    if !endpoints.is_empty() {
        request.set(create_instance_request::INIT_ENDPOINTS, endpoints);
    }
    job.create(request).await
}

/// A restore takes three arguments, so the others are applied to the copy.
async fn create_from_snapshot(job: &Job<'_>) -> Result<()> {
    let request = Value::object([
        (restore::REGION, attr::REGION.sent(job.planned)),
        (restore::SNAPSHOT_ID, attr::SNAPSHOT_ID.sent(job.planned)),
        (restore::INSTANCE_NAME, attr::NAME.sent(job.planned)),
        (restore::NODE_TYPE, attr::NODE_TYPE.sent(job.planned)),
        (restore::IS_HA_CLUSTER, attr::IS_HA_CLUSTER.get(job.planned).into()),
    ]);
    job.claim_object(&job.client.call(&api::CREATE_INSTANCE_FROM_SNAPSHOT, &request).await?);
    let copy = job.settled().await?;
    changes::adjust_copy(job, &copy).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    reading::read(job).await
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    // A full disk blocks other changes, so the volume grows first.
    changes::upgrade(job, job.prior).await?;
    job.update().await?;
    if job.changed(&attr::USER_NAME) || job.changed(&attr::PASSWORD) {
        changes::set_user(job, job.changed(&attr::PASSWORD)).await?;
    }
    if job.changed(&attr::PRIVATE_NETWORK) {
        changes::set_private_endpoint(job).await?;
    }
    if job.changed(&attr::LOAD_BALANCER) {
        changes::set_public_endpoint(job).await?;
    }
    Ok(())
}

/// The block is unknown where it is left to the server.
fn declares_public(state: &Value) -> bool {
    matches!(attr::LOAD_BALANCER.value(state), Value::Map(_))
}

fn is_local(state: &Value) -> bool {
    attr::VOLUME_TYPE.get(state) == LSSD
}
