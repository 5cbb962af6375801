//! UpdateNodePool takes the members of `node_config` one by one, at the top of its request.

use provgen_runtime::hooks::*;

use super::msg::{node_config as config, update_node_pool_request as request};
use super::{api, attr, msg};

/// Those that the request has under the same name.
const UPDATABLE: [&str; 22] = [
    request::ACCELERATORS,
    request::BOOT_DISK,
    request::CONFIDENTIAL_NODES,
    request::CONSOLIDATION_DELAY,
    request::CONTAINERD_CONFIG,
    request::DISK_SIZE_GB,
    request::DISK_TYPE,
    request::FAST_SOCKET,
    request::FLEX_START,
    request::GCFS_CONFIG,
    request::GVNIC,
    request::IMAGE_TYPE,
    request::KUBELET_CONFIG,
    request::LINUX_NODE_CONFIG,
    request::LOGGING_CONFIG,
    request::MACHINE_TYPE,
    request::MAX_RUN_DURATION,
    request::RESOURCE_MANAGER_TAGS,
    request::STORAGE_POOLS,
    request::TAINT_CONFIG,
    request::WINDOWS_NODE_CONFIG,
    request::WORKLOAD_METADATA_CONFIG,
];

/// Those that it has in a message, and that message's field.
const WRAPPED: [(&str, &str); 4] = [
    (config::LABELS, msg::node_labels::LABELS),
    (config::RESOURCE_LABELS, msg::resource_labels::LABELS),
    (config::TAGS, msg::network_tags::TAGS),
    (config::TAINTS, msg::node_taints::TAINTS),
];

/// The member of `node_config` that a path leads to, and its field.
fn member_at(path: &Path) -> Option<(&'static Attribute, &'static str)> {
    let name = path.names().nth(1).filter(|_| attr::NODE_CONFIG.covers(path))?;
    let member = attr::NODE_CONFIG.attribute().members().iter().find(|member| member.name == name)?;
    Some((member, member.create?.split('.').next()?))
}

/// The request cannot tell an empty text, number or list from none, so it resets only messages.
pub fn decide(proposal: &Proposal) -> Option<Effect> {
    let (member, field) = member_at(proposal.path)?;
    let is_message =
        member.create != Some(field) || (member.syntax().is_some() && field != config::ACCELERATORS);
    let is_reset = proposal.path.names().count() == 2
        && proposal.config.get(attr::NODE_CONFIG.name()).get(member.name).is_empty();
    let is_sendable = UPDATABLE.contains(&field) && (is_message || !is_reset);
    (!is_sendable && WRAPPED.iter().all(|(wrapped, _)| *wrapped != field)).then_some(Effect::Replace)
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let mut request = job.create_request();
    if !attr::NODE_COUNT.value(job.planned).is_null() {
        request.set(msg::node_pool::INITIAL_NODE_COUNT, attr::NODE_COUNT.value(job.planned));
    }
    job.create(request).await
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    let wanted = job.encode(&attr::NODE_CONFIG, attr::NODE_CONFIG.value(job.planned));
    let mut fields: Vec<&str> = job.changed_paths().filter_map(member_at).map(|(_, field)| field).collect();
    fields.sort_unstable();
    fields.dedup();
    for field in fields {
        let value = match (WRAPPED.iter().find(|(wrapped, _)| *wrapped == field), wanted.get(field)) {
            (_, Value::Null) => Value::empty_object(),
            (Some((_, inner)), value) => Value::object([(*inner, value.clone())]),
            (None, value) => value.clone(),
        };
        job.call(&api::UPDATE_NODE_POOL, Value::object([(field, value)])).await?;
    }
    let count = attr::NODE_COUNT.value(job.planned);
    if job.changed(&attr::NODE_COUNT) && !count.is_null() {
        job.call(
            &api::SET_NODE_POOL_SIZE,
            Value::object([(msg::set_node_pool_size_request::NODE_COUNT, count.clone())]),
        )
        .await?;
    }
    Ok(())
}
