use provgen_runtime::hooks::*;

use super::{api, attr, msg};

const DEFAULT_POOL: &str = "default-pool";

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(job.create_request()).await?;
    if !attr::REMOVE_DEFAULT_NODE_POOL.get(job.planned) {
        return Ok(());
    }
    use msg::delete_node_pool_request::{CLUSTER_ID, NAME};
    let cluster = job.id_fields()?;
    let pool = cluster.clone().with(CLUSTER_ID, cluster.get(NAME)).with(NAME, DEFAULT_POOL);
    match job.client.call(&api::DELETE_NODE_POOL, &pool).await {
        Err(error) if error.kind != ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}
