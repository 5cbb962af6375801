//! The server respells times and installs patches. A lookup also gives the credentials and the node pools.

#[path = "cluster/kubeconfig.rs"]
mod kubeconfig;

use provgen_runtime::hooks::*;

use super::attr::{K8S_VERSION, maintenance_window};
use super::{api, lookup_attr, msg};
use crate::hooks::kubernetes::{is_same_time, satisfies};
use crate::hooks::links::ids_of;

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    if K8S_VERSION.is(attribute) {
        return satisfies(left, right);
    }
    maintenance_window::TIME.is(attribute).then(|| is_same_time(left, right))
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = job.read().await?;
    if job.is_lookup() {
        let request = job.addressed(&api::K8S_NODEPOOLS_GET, Value::Null)?;
        let pools =
            job.client.list(&api::K8S_NODEPOOLS_GET, &request, msg::kubernetes_node_pools::ITEMS).await?;
        lookup_attr::NODE_POOLS.set(&mut state, ids_of(&pools));
        let reply = job.call(&api::K8S_KUBECONFIG_GET, Value::Null).await?;
        kubeconfig::spread(reply.get(msg::k8s_kubeconfig_get_text::KUBECONFIG).text(), &mut state)?;
    }
    Ok(state)
}
