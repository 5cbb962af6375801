//! Starting and stopping. A server that has a template is suspended instead.

use provgen_runtime::hooks::*;

use super::attr::VM_STATE;
use super::{TEMPLATE_UUID, api};

const RUNNING: &str = "RUNNING";
const SHUTOFF: &str = "SHUTOFF";
const SUSPENDED: &str = "SUSPENDED";
/// What suspending a GPU server sometimes ends in.
const PAUSED: &str = "PAUSED";

pub fn validate(config: &Value, template: &Value, diagnostics: &mut Diagnostics) {
    let (wanted, off) = (VM_STATE.get(config), if template.is_empty() { SHUTOFF } else { SUSPENDED });
    if !wanted.is_empty() && !template.is_unknown() && !same(wanted, RUNNING) && !same(wanted, off) {
        let detail = format!("For this kind of server, it must be `{RUNNING}` or `{off}`.");
        diagnostics.error(&Path::of(VM_STATE.name()), "Invalid vm_state", detail);
    }
}

pub fn same(left: &str, right: &str) -> bool {
    let plain = |state: &str| state.to_uppercase().replace(PAUSED, SUSPENDED);
    plain(left) == plain(right)
}

pub fn stays_suspended(change: &Proposal) -> bool {
    let wanted = VM_STATE.value(change.config);
    same(VM_STATE.get(change.prior), SUSPENDED) && (wanted.is_null() || same(wanted.text(), SUSPENDED))
}

pub fn is_wanted_on(job: &Job<'_>) -> bool {
    wanted(job) == RUNNING
}

/// Brings the server to its planned state, which it may show only after the request is done.
pub async fn switch(job: &Job<'_>) -> Result<()> {
    let (wanted, now) = (wanted(job), job.settled().await?);
    if same(VM_STATE.get(&now), wanted) {
        return Ok(());
    }
    let method = match (wanted == RUNNING, now.get(TEMPLATE_UUID).is_empty()) {
        (true, true) => &api::DATACENTERS_SERVERS_START_POST,
        (false, true) => &api::DATACENTERS_SERVERS_STOP_POST,
        (true, false) => &api::DATACENTERS_SERVERS_RESUME_POST,
        (false, false) => &api::DATACENTERS_SERVERS_SUSPEND_POST,
    };
    job.call(method, Value::Null).await?;
    let pacer = Pacer::start();
    while !same(VM_STATE.get(&job.settled().await?), wanted) {
        let paused = job.client.pause(pacer.next_pause()).await;
        paused.map_err(|error| error.during(format!("while waiting for it to be {wanted}")))?;
    }
    Ok(())
}

fn wanted(job: &Job<'_>) -> &'static str {
    [SHUTOFF, SUSPENDED].into_iter().find(|off| same(VM_STATE.get(job.planned), off)).unwrap_or(RUNNING)
}
