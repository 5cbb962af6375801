//! User data takes a call for each key. `cloud_init` is one of those keys.

use provgen_runtime::hooks::*;

use super::attr::{CLOUD_INIT, USER_DATA};
use super::msg::set_server_user_data_request::{CONTENT, KEY};
use super::{api, if_found, msg};

const CLOUD_INIT_KEY: &str = "cloud-init";
/// The system writes this when it first boots.
const SYSTEMS_OWN_KEY: &str = "ssh-host-fingerprints";

pub fn disagrees(config: &Value) -> bool {
    let (alone, in_map) = (CLOUD_INIT.get(config), USER_DATA.value(config).get(CLOUD_INIT_KEY).text());
    !alone.is_empty() && !in_map.is_empty() && alone != in_map
}

pub async fn read_into(job: &Job<'_>, state: &mut Value) -> Result<()> {
    let expected = USER_DATA.value(job.expected());
    let is_unexpected = |key| expected.get(key).is_null();
    let listed = job.call(&api::LIST_SERVER_USER_DATA, Value::Null).await?;
    let mut data = Value::empty_object();
    for key in listed.get(msg::list_server_user_data_response::USER_DATA).items().iter().map(Value::text) {
        if key != SYSTEMS_OWN_KEY || !is_unexpected(SYSTEMS_OWN_KEY) {
            let reply =
                if_found(job.call(&api::GET_SERVER_USER_DATA, Value::object([(KEY, key.into())])).await)?;
            reply.iter().for_each(|reply| data.set(key, reply.get(CONTENT).text()));
        }
    }
    CLOUD_INIT.set(state, data.get(CLOUD_INIT_KEY));
    // Where the two are configured side by side, the map does not repeat the script.
    let has_script = !CLOUD_INIT.get(job.expected()).is_empty();
    if has_script && !expected.is_unknown() && is_unexpected(CLOUD_INIT_KEY) {
        data.remove_at(CLOUD_INIT_KEY);
    }
    USER_DATA.set(state, data);
    Ok(())
}

fn with_script(data: &Value, state: &Value) -> Value {
    match CLOUD_INIT.get(state) {
        "" => data.clone(),
        script => data.clone().with(CLOUD_INIT_KEY, script),
    }
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let (old, planned) = (with_script(USER_DATA.value(job.prior), job.prior), USER_DATA.value(job.planned));
    let mut new = planned.without_unknowns();
    // A map that is not configured is unknown only because the script changes.
    if planned.is_unknown() && !job.changed(&USER_DATA) {
        new = old.clone();
        new.remove_at(CLOUD_INIT_KEY);
    }
    let new = with_script(&new, job.planned);
    for (key, _) in old.entries().filter(|(key, _)| new.get(key).is_null()) {
        if_found(job.call(&api::DELETE_SERVER_USER_DATA, Value::object([(KEY, key.as_str().into())])).await)?;
    }
    for (key, value) in new.entries().filter(|(key, value)| !value.is_null() && old.get(key) != *value) {
        let request = Value::object([(KEY, key.as_str().into()), (CONTENT, value.clone())]);
        job.call(&api::SET_SERVER_USER_DATA, request).await?;
    }
    Ok(())
}
