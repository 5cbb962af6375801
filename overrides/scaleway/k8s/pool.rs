//! A pool's size, which the autoscaler may own, its version and its nodes.

use provgen_runtime::hooks::*;

use super::api;
use super::attr::{self, nodes};
use super::msg::{
    cluster, create_pool_request, get_cluster_request, list_nodes_request, list_nodes_response, node, pool,
    pool_status as status, update_pool_request as patch, upgrade_pool_request,
};
use crate::hooks::k8s_versions::{covers, is_minor};
use crate::hooks::managed_ips;

/// The server answers `PRO2-XXS` as `pro2_xxs`.
pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    let [left, right] = [left, right].map(|name| name.text().replace('-', "_"));
    attr::NODE_TYPE.is(attribute).then(|| left.eq_ignore_ascii_case(&right))
}

pub fn ready(state: &Value) -> Readiness {
    match attr::STATUS.get(state) {
        status::READY => Readiness::Ready,
        _ if !attr::WAIT_FOR_POOL_READY.get(state) => Readiness::Ready,
        failed @ (status::WARNING | status::LOCKED) => Readiness::Failed(format!("its status is {failed}")),
        other => Readiness::Pending(format!("status to leave {other}")),
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let (least, most) = bounds(job.planned);
    let mut request = job
        .create_request()
        .with(create_pool_request::MIN_SIZE, least)
        .with(create_pool_request::MAX_SIZE, most);
    // The provider's zone need not lie in the cluster's region.
    let zone = job.client.session.settings().get(attr::ZONE.name());
    if attr::ZONE.get(job.planned).is_empty() && zone.text().starts_with(attr::REGION.get(job.planned)) {
        request.set(create_pool_request::ZONE, zone);
    }
    job.create(request).await?;
    if attr::VERSION.get(job.planned).is_empty() { Ok(()) } else { raise_version(job).await }
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let (reply, expected) = (job.fetch().await?, job.expected());
    let mut state = job.decode(&reply);
    job.fill_from_id(&mut state)?;
    // This is only for `ready`, which sees no plan.
    attr::WAIT_FOR_POOL_READY.set(&mut state, attr::WAIT_FOR_POOL_READY.get(expected));
    if attr::AUTOSCALING.get(&state) && attr::SIZE.get(expected).is_some() {
        attr::SIZE.set(&mut state, attr::SIZE.value(expected));
    }
    let (wanted, actual) = (attr::VERSION.get(expected), reply.get(pool::VERSION).text());
    attr::VERSION.set(&mut state, if covers(wanted, actual) { wanted } else { actual });
    let listed = match attr::STATUS.get(&state) {
        status::DELETING | status::DELETED => Value::Null,
        _ if job.planned.is_null() || ready(&state) == Readiness::Ready => read_nodes(job, &reply).await?,
        _ => Value::Null,
    };
    attr::NODES.set(&mut state, listed);
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    resize(job).await?;
    job.update().await?;
    if job.changed(&attr::VERSION) { raise_version(job).await } else { Ok(()) }
}

/// The server checks the size against its bounds, so they go in one call.
async fn resize(job: &Job<'_>) -> Result<()> {
    let (scales, (least, most)) = (attr::AUTOSCALING.get(job.planned), bounds(job.planned));
    let is_switched = job.changed(&attr::AUTOSCALING);
    let fields = [
        (is_switched, patch::AUTOSCALING, scales.into()),
        (
            !scales && (is_switched || job.changed(&attr::SIZE)),
            patch::SIZE,
            attr::SIZE.value(job.planned).clone(),
        ),
        (job.changed(&attr::MIN_SIZE), patch::MIN_SIZE, least.into()),
        (job.changed(&attr::MAX_SIZE), patch::MAX_SIZE, most.into()),
    ];
    let request = Value::object(
        fields.into_iter().filter_map(|(is_sent, field, value)| is_sent.then_some((field, value))),
    );
    if !request.is_empty() {
        job.call(&api::UPDATE_POOL, request).await?;
    }
    Ok(())
}

/// `min_size` and `max_size`, or what stands in for them.
fn bounds(state: &Value) -> (i64, i64) {
    let size = attr::SIZE.value(state).integer().unwrap_or_default();
    let least = attr::MIN_SIZE.value(state).integer().unwrap_or(size.min(1));
    (least, attr::MAX_SIZE.value(state).integer().unwrap_or(size.max(least).max(1)))
}

/// Unless a patch is named, the pool goes to its cluster's version. An upgrade of the cluster may have taken it there.
async fn raise_version(job: &Job<'_>) -> Result<()> {
    let request = Value::object([
        (get_cluster_request::REGION, attr::REGION.sent(job.planned)),
        (get_cluster_request::CLUSTER_ID, attr::CLUSTER_ID.sent(job.planned)),
    ]);
    let parent = job.client.call(&api::GET_CLUSTER, &request).await?;
    let (wanted, of_cluster) = (attr::VERSION.get(job.planned), parent.get(cluster::VERSION).text());
    let version = if wanted.is_empty() || (is_minor(wanted) && covers(wanted, of_cluster)) {
        of_cluster
    } else {
        wanted
    };
    if !covers(version, job.fetch().await?.get(pool::VERSION).text()) {
        job.call(&api::UPGRADE_POOL, Value::object([(upgrade_pool_request::VERSION, version.into())]))
            .await?;
    }
    Ok(())
}

async fn read_nodes(job: &Job<'_>, reply: &Value) -> Result<Value> {
    let request = Value::object([(list_nodes_request::CLUSTER_ID, reply.get(pool::CLUSTER_ID).clone())]);
    let request = job.addressed(&api::LIST_NODES, request)?;
    let region = request.get(list_nodes_request::REGION).text();
    let mut shown = Vec::new();
    for found in job.client.list(&api::LIST_NODES, &request, list_nodes_response::NODES).await? {
        let members = [
            (nodes::ID.name(), node::ID),
            (nodes::SRN.name(), node::SRN),
            (nodes::NAME.name(), node::NAME),
            (nodes::STATUS.name(), node::STATUS),
            (nodes::PUBLIC_IP.name(), node::PUBLIC_IP_V4),
            (nodes::PUBLIC_IP_V6.name(), node::PUBLIC_IP_V6),
        ];
        let addresses = managed_ips::named(job, region, found.get(node::NAME)).await?;
        let item = Value::object(members.map(|(name, field)| (name, found.get(field).clone())));
        shown.push(item.with(nodes::PRIVATE_IPS.name(), Value::List(addresses)));
    }
    Ok(Value::List(shown))
}
