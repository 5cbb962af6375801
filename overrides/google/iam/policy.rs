use provgen_runtime::hooks::*;

use super::attr::audit_config::audit_log_configs::{EXEMPTED_MEMBERS, LOG_TYPE};
use super::attr::audit_config::{AUDIT_LOG_CONFIGS, SERVICE};
use super::attr::{AUDIT_CONFIG, BINDING, ID, POLICY_DATA};

pub async fn answer(_client: &Client<'_>, arguments: &Value) -> Result<Value> {
    let log = |log: &Value| {
        Value::object([
            ("logType", LOG_TYPE.value(log).clone()),
            ("exemptedMembers", EXEMPTED_MEMBERS.value(log).clone()),
        ])
    };
    let audits = AUDIT_CONFIG.value(arguments).map_elements(|audit| {
        let logs = AUDIT_LOG_CONFIGS.value(audit).map_elements(log);
        Value::object([("service", SERVICE.value(audit).clone()), ("auditLogConfigs", logs)])
    });
    let policy = Value::object([("bindings", BINDING.value(arguments).clone()), ("auditConfigs", audits)]);
    let data = normalised_policy(&policy).to_string();
    Ok(Value::object([(ID.name(), sha256(data.as_bytes()).into()), (POLICY_DATA.name(), data.into())]))
}
