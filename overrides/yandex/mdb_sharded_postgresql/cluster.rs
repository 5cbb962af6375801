use provgen_runtime::hooks::*;

use super::api::cluster_service::{
    ADD_HOSTS, ADD_SUBCLUSTER, DELETE_HOSTS, LIST_HOSTS, MOVE, UPDATE, UPDATE_HOSTS,
};
use super::attr::{CONFIG, FOLDER_ID, config::SHARDED_POSTGRESQL_CONFIG};
use super::msg::{add_subcluster_request::RESOURCES, cluster_config::SPQR_CONFIG, config_spec::SPQR_SPEC};
use super::msg::{create_cluster_request::CONFIG_SPEC, host_spec::TYPE};
use crate::hooks::mdb_hosts::{self, FQDN};
use crate::hooks::mdb_places::{Hosts, SPECS};
use crate::hooks::{masks, mdb};

#[path = "cluster/settings.rs"]
mod settings;

const WHOLE: [&str; 3] = [
    "config_spec.spqr_spec.coordinator.resources",
    "config_spec.spqr_spec.infra.resources",
    "config_spec.spqr_spec.router.resources",
];

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    settings::validate(roles(config), diagnostics);
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let hosts = Hosts::of(job)?;
    let request = job.create_request().with(SPECS, hosts.specs(&hosts.within(job.planned)));
    job.create(request.with(CONFIG_SPEC, configuration(job, job.planned).get(CONFIG_SPEC))).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let (cluster, mut state) = Hosts::of(job)?.read(&LIST_HOSTS).await?;
    let shown = state.slot(CONFIG.name()).slot(SHARDED_POSTGRESQL_CONFIG.name());
    settings::decode(CONFIG.value(&cluster).get(SPQR_CONFIG), roles(job.expected()), shown);
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    mdb::update(job, &UPDATE, job.update_request().unwrap_or_default()).await?;
    if job.changed(&FOLDER_ID) {
        job.call(&MOVE, job.whole_request(&MOVE)).await?;
    }
    let [mut before, after] = [&mdb::unchanged(job), job.planned].map(|state| configuration(job, state));
    let hosts = Hosts::of(job)?;
    let changes = hosts.update(&UPDATE_HOSTS).await?;
    for (new, role_exists) in changes.new_by(TYPE) {
        // The first host of a type brings the resources for all of them.
        let (first, rest) = new.split_at(usize::from(!role_exists));
        if let [host] = first {
            let path =
                format!("{CONFIG_SPEC}.{SPQR_SPEC}.{}.{RESOURCES}", host.get(TYPE).text().to_lowercase());
            job.call(
                &ADD_SUBCLUSTER,
                Value::object([(SPECS, hosts.specs(first)), (RESOURCES, after.at(&path).clone())]),
            )
            .await?;
            *before.slot_at(&path) = after.at(&path).clone();
        }
        hosts.add(&ADD_HOSTS, rest).await?;
    }
    for host in &changes.unwanted {
        mdb_hosts::delete(job, &DELETE_HOSTS, host.get(FQDN)).await?;
    }
    mdb::update(job, &UPDATE, masks::stopping_at(mdb::with_differences(Value::Null, &before, &after), &WHOLE))
        .await
}

/// What the hooks write into a create or an update request.
fn configuration(job: &Job<'_>, state: &Value) -> Value {
    let mut spec = mdb::config_spec(job, state);
    settings::encode(roles(state), spec.slot(SPQR_SPEC));
    Value::object([(CONFIG_SPEC, spec)])
}

fn roles(state: &Value) -> &Value {
    SHARDED_POSTGRESQL_CONFIG.value(CONFIG.value(state))
}
