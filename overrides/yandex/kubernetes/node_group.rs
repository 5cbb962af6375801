//! A node group's version, taints and maintenance windows have other shapes in the API.

use provgen_runtime::hooks::*;

use super::api::node_group_service::UPDATE;
use super::attr::instance_template::{NAT, NETWORK_INTERFACE};
use super::attr::{self, MAINTENANCE_POLICY, NODE_TAINTS, maintenance_policy as policy};
use super::msg::update_node_group_request::{self as request, NODE_TEMPLATE, UPDATE_MASK};
use super::msg::{self, node_template};

#[path = "cluster/mask.rs"]
mod mask;
#[path = "../compute/instance/nat.rs"]
mod nat;
#[path = "node_group/taints.rs"]
mod taints;
#[path = "cluster/windows.rs"]
mod windows;

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    windows::validate(MAINTENANCE_POLICY.value(config), &Path::of(MAINTENANCE_POLICY.name()), diagnostics);
    for taint in NODE_TAINTS.get(config).iter().filter(|it| !it.is_unknown() && taints::parse(it).is_none()) {
        let detail = format!(
            "{taint} must be `key=value:effect`, where the effect is `NoSchedule`, `PreferNoSchedule` or `NoExecute`."
        );
        diagnostics.error(&Path::of(NODE_TAINTS.name()), "Invalid node_taints", detail);
    }
    let template = attr::INSTANCE_TEMPLATE.value(config);
    if NAT.get(template) && !NETWORK_INTERFACE.get(template).is_empty() {
        let path = Path::of(attr::INSTANCE_TEMPLATE.name()).member(NAT.name());
        diagnostics.error(&path, "Invalid nat", "With a `network_interface`, set `nat` in that block.");
    }
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    windows::same(attribute, left, right)
}

/// A group keeps its kind of scaling for life. The numbers within either kind change in place.
pub fn decide(change: &Proposal) -> Option<Effect> {
    (attr::SCALE_POLICY.covers(change.path) && change.path.names().count() == 2).then_some(Effect::Replace)
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let mut request = completed(job, job.create_request());
    nat::complete(request.slot(NODE_TEMPLATE).get_mut(node_template::V4_ADDRESS_SPEC));
    job.create(request.with(request::NODE_TAINTS, planned_taints(job))).await
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let mut request = completed(job, job.update_request().unwrap_or_default());
    // It never changes, and may not come with the interfaces that the server has made of it.
    request.remove_at(&format!("{NODE_TEMPLATE}.{}", node_template::V4_ADDRESS_SPEC));
    if job.changed(&attr::VERSION) {
        let version = Value::object([(msg::update_version_spec::VERSION, attr::VERSION.sent(job.planned))]);
        mask::add(&mut request, request::VERSION, version);
    }
    if job.changed(&NODE_TAINTS) {
        mask::add(&mut request, request::NODE_TAINTS, planned_taints(job));
    }
    job.call(&UPDATE, request).await.map(drop)
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let group = job.fetch().await?;
    let mut state = job.decode(&group);
    job.fill_from_id(&mut state)?;
    NODE_TAINTS.set(&mut state, group.get(msg::node_group::NODE_TAINTS).map_elements(taints::written));
    windows::read(group.get(msg::node_group::MAINTENANCE_POLICY), state.get_mut(MAINTENANCE_POLICY.name()));
    Ok(state)
}

fn completed(job: &Job, mut request: Value) -> Value {
    windows::write(MAINTENANCE_POLICY.value(job.planned), request.get_mut(request::MAINTENANCE_POLICY));
    let template = request.get_mut(NODE_TEMPLATE);
    nat::complete_interfaces(template.and_then(|it| it.get_mut(node_template::NETWORK_INTERFACE_SPECS)));
    request
}

fn planned_taints(job: &Job) -> Value {
    NODE_TAINTS.get(job.planned).iter().filter_map(taints::parse).collect()
}
