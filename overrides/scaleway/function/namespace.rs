//! An update must name the secrets that it deletes.

use provgen_runtime::hooks::*;

use super::api::UPDATE_NAMESPACE;
use super::attr::SECRET_ENVIRONMENT_VARIABLES;
use crate::hooks::secret_variables;

pub async fn update(job: &Job<'_>) -> Result<()> {
    secret_variables::update(job, &UPDATE_NAMESPACE, &SECRET_ENVIRONMENT_VARIABLES).await
}

pub fn upgrade(state: &mut Value, version: i64) {
    secret_variables::forget_hashes(state, version, &SECRET_ENVIRONMENT_VARIABLES);
}
