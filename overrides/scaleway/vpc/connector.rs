//! A connector can be looked up by the VPCs at its ends, or by its tags.

#[path = "vpc/filters.rs"]
mod filters;

use provgen_runtime::hooks::*;

use super::attr::{self, TAGS, TARGET_VPC_ID, VPC_ID};
use super::{api, msg};

pub async fn find(job: &Job<'_>) -> Result<Option<String>> {
    let by = [attr::NAME.name(), VPC_ID.name(), TARGET_VPC_ID.name(), TAGS.name()];
    filters::find(job, &api::LIST_VPC_CONNECTORS, msg::list_vpc_connectors_response::VPC_CONNECTORS, &by)
        .await
}
