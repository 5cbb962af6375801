//! The flow log of a network or an application load balancer is an object of its own.

use provgen_runtime::hooks::*;

use super::api;
use super::attr::{FLOWLOG, flowlog};
use super::msg::datacenters_networkloadbalancers_flowlogs_delete_request::FLOW_LOG_ID;
use super::msg::{flow_log, flow_log_properties, flow_logs};

struct Calls {
    list: &'static Method,
    create: &'static Method,
    rename: &'static Method,
    delete: &'static Method,
}

static NETWORK: Calls = Calls {
    list: &api::DATACENTERS_NETWORKLOADBALANCERS_FLOWLOGS_GET,
    create: &api::DATACENTERS_NETWORKLOADBALANCERS_FLOWLOGS_POST,
    rename: &api::DATACENTERS_NETWORKLOADBALANCERS_FLOWLOGS_PATCH,
    delete: &api::DATACENTERS_NETWORKLOADBALANCERS_FLOWLOGS_DELETE,
};

static APPLICATION: Calls = Calls {
    list: &api::DATACENTERS_APPLICATIONLOADBALANCERS_FLOWLOGS_GET,
    create: &api::DATACENTERS_APPLICATIONLOADBALANCERS_FLOWLOGS_POST,
    rename: &api::DATACENTERS_APPLICATIONLOADBALANCERS_FLOWLOGS_PATCH,
    delete: &api::DATACENTERS_APPLICATIONLOADBALANCERS_FLOWLOGS_DELETE,
};

fn calls(job: &Job) -> &'static Calls {
    if job.resource.name.ends_with("application_loadbalancer") { &APPLICATION } else { &NETWORK }
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    (flowlog::ACTION.is(attribute) || flowlog::DIRECTION.is(attribute))
        .then(|| left.text().eq_ignore_ascii_case(right.text()))
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(job.create_request()).await?;
    add_log(job).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let (mut state, list) = (job.read().await?, calls(job).list);
    let logs = job.client.list(list, &job.addressed(list, Value::Null)?, flow_logs::ITEMS).await?;
    let known = flowlog::ID.value(FLOWLOG.value(job.expected()));
    if let Some(log) = logs.iter().find(|log| log.get(flow_log::ID) == known).or(logs.first()) {
        // The block's members have the API's names.
        let block = log.get(flow_log::PROPERTIES).clone();
        FLOWLOG.set(&mut state, block.with(flowlog::ID.name(), log.get(flow_log::ID)));
    }
    Ok(state)
}

/// Only a flow log's name can change. For anything else it is made anew, and the balancer stays.
pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    if !job.changed(&FLOWLOG) {
        return Ok(());
    }
    let (old, new) = (FLOWLOG.value(job.prior), FLOWLOG.value(job.planned));
    if !old.is_null() {
        let id = flowlog::ID.value(old);
        if flowlog::ID.value(new) == id {
            return job.call(calls(job).rename, properties(new).with(FLOW_LOG_ID, id)).await.map(drop);
        }
        job.call(calls(job).delete, Value::object([(FLOW_LOG_ID, id.clone())])).await?;
    }
    add_log(job).await
}

async fn add_log(job: &Job<'_>) -> Result<()> {
    let log = FLOWLOG.value(job.planned);
    if !log.is_null() {
        job.call(calls(job).create, Value::object([(flow_log::PROPERTIES, properties(log))])).await?;
    }
    Ok(())
}

fn properties(log: &Value) -> Value {
    Value::object([
        (flow_log_properties::NAME, flowlog::NAME.value(log).clone()),
        (flow_log_properties::ACTION, flowlog::ACTION.get(log).to_uppercase().into()),
        (flow_log_properties::DIRECTION, flowlog::DIRECTION.get(log).to_uppercase().into()),
        (flow_log_properties::BUCKET, flowlog::BUCKET.value(log).clone()),
    ])
}
