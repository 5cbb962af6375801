//! Users group Airflow's options by section, where the API has `section.option`.

use provgen_runtime::hooks::*;

use super::api::cluster_service::UPDATE;
use super::attr::AIRFLOW_CONFIG;
use super::msg::update_cluster_request::{CONFIG_SPEC, UPDATE_MASK};
use super::msg::{airflow_config::CONFIG as OPTIONS, cluster::CONFIG, cluster_config::AIRFLOW};
use crate::hooks::mdb;

pub async fn create(job: &Job<'_>) -> Result<()> {
    let mut request = job.create_request();
    request.slot(CONFIG).set(AIRFLOW, options(job.planned));
    job.create(request).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let cluster = job.fetch().await?;
    let mut state = job.decode(&cluster);
    job.fill_from_id(&mut state)?;
    let sections = state.slot(AIRFLOW_CONFIG.name());
    // The server cannot keep a section that has no options.
    for (name, _) in AIRFLOW_CONFIG.value(job.expected()).entries().filter(|(_, section)| section.is_empty())
    {
        sections.set(name, Value::empty_object());
    }
    for (name, value) in cluster.get(CONFIG).get(AIRFLOW).get(OPTIONS).entries() {
        let (section, option) = name.rsplit_once('.').unwrap_or(("", name));
        sections.slot(section).set(option, value);
    }
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let mut request = job.update_request().unwrap_or_default();
    if job.changed(&AIRFLOW_CONFIG) {
        request.slot(CONFIG_SPEC).set(AIRFLOW, options(job.planned));
        request.slot(UPDATE_MASK).push(format!("{CONFIG_SPEC}.{AIRFLOW}").into());
    }
    mdb::update(job, &UPDATE, request).await
}

fn options(state: &Value) -> Value {
    let mut message = Value::Null;
    for (section, options) in AIRFLOW_CONFIG.value(state).entries() {
        for (option, value) in options.entries() {
            message.slot(OPTIONS).set(&format!("{section}.{option}"), value);
        }
    }
    message
}
