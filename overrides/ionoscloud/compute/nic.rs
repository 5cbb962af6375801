#[path = "nic/children.rs"]
mod children;

use provgen_runtime::hooks::*;

use self::children::Children;
use super::attr::FLOWLOG;
use super::msg::{datacenters_servers_nics_flowlogs_patch_request as patch, flow_log_properties};
use super::{api, msg};

static FLOW_LOGS: Children = Children {
    list: &FLOWLOG,
    id_field: patch::FLOWLOG_ID,
    create: &api::DATACENTERS_SERVERS_NICS_FLOWLOGS_POST,
    update: &api::DATACENTERS_SERVERS_NICS_FLOWLOGS_PATCH,
    delete: &api::DATACENTERS_SERVERS_NICS_FLOWLOGS_DELETE,
    required: &[
        flow_log_properties::NAME,
        flow_log_properties::ACTION,
        flow_log_properties::DIRECTION,
        flow_log_properties::BUCKET,
    ],
};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    FLOW_LOGS.check_at_most_one(config, diagnostics);
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    FLOW_LOGS.update(job, &Path::default(), &Value::empty_object()).await
}
