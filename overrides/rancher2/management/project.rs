//! A project, or a cluster's role binding, lies in its cluster's namespace and names the cluster once more.

use provgen_runtime::hooks::*;

use super::attr::CLUSTER_ID;

pub async fn create(job: &Job<'_>) -> Result<()> {
    let mut request = job.create_request();
    for path in job.resource.manners.hook_fields {
        *request.slot_at(path) = CLUSTER_ID.sent(job.planned);
    }
    job.create(request).await
}
