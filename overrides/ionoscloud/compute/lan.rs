use std::time::Duration;

use provgen_runtime::hooks::*;

use super::attr::IPV6_CIDR_BLOCK;

/// Any assigned block satisfies `AUTO`. The reverse does not hold, so a refresh shows the block itself.
pub fn same(attribute: &Attribute, held: &Value, wanted: &Value) -> Option<bool> {
    (IPV6_CIDR_BLOCK.is(attribute) && wanted.text() == "AUTO").then(|| !held.is_empty())
}

/// A managed service keeps its LAN protected for a while after it is deleted itself.
pub async fn delete(job: &Job<'_>) -> Result<()> {
    loop {
        match job.delete().await {
            Err(error) if error.message.contains("is delete-protected by") => {
                job.client.pause(Duration::from_secs(5)).await.map_err(|ended| ended.during(error))?
            }
            deleted => return deleted,
        }
    }
}
