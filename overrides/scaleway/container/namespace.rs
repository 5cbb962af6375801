//! A state from the official provider has only hashes of the secrets.

use provgen_runtime::hooks::*;

use super::attr::SECRET_ENVIRONMENT_VARIABLES;
use crate::hooks::secret_variables;

pub fn upgrade(state: &mut Value, version: i64) {
    secret_variables::forget_hashes(state, version, &SECRET_ENVIRONMENT_VARIABLES);
}
