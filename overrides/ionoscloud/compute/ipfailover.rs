//! One entry of a LAN's `ipFailover`. The LAN and the address pick it, whatever the state's `id` is.

#[path = "ipfailover/turn.rs"]
mod turn;

use provgen_runtime::hooks::*;

use self::turn::Turn;
use super::api;
use super::attr::*;
use super::msg::datacenters_lans_patch_request as request;
use super::msg::{ip_failover, lan};

pub async fn create(job: &Job<'_>) -> Result<()> {
    write(job, NICUUID.value(job.planned)).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let sought = sought(job)?;
    let lan = fetch(job, &sought).await.map_err(Error::about_the_object)?;
    let is_it =
        |entry: &&Value| IP.get(&sought).is_empty() || entry.get(ip_failover::IP) == IP.value(&sought);
    let entry = match entries(&lan).iter().filter(is_it).collect::<Vec<_>>()[..] {
        [] => return Err(Error::new(ErrorKind::Gone, "the LAN has no such failover address")),
        [entry] => entry,
        _ => return Err(Error::other("the LAN has several; import <datacenter>/<lan>/<ip>")),
    };
    let mut state = job.decode(&lan);
    ID.set(&mut state, LAN_ID.value(&sought));
    LAN_ID.set(&mut state, LAN_ID.value(&sought));
    DATACENTER_ID.set(&mut state, DATACENTER_ID.value(&sought));
    IP.set(&mut state, entry.get(ip_failover::IP));
    NICUUID.set(&mut state, entry.get(ip_failover::NIC_UUID));
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    write(job, NICUUID.value(job.planned)).await
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    write(job, Value::NULL).await.map_err(Error::about_the_object)
}

/// Sends the whole list, with this master for the address, or with no entry for it.
async fn write(job: &Job<'_>, master: &Value) -> Result<()> {
    let (state, ip) = (job.expected(), IP.value(job.expected()));
    let _turn = Turn::take(job, picking(state).to_string()).await?;
    let lan = fetch(job, state).await?;
    let (own, mut list): (Vec<_>, Vec<_>) =
        entries(&lan).iter().cloned().partition(|entry| entry.get(ip_failover::IP) == ip);
    if job.prior.is_null() && !own.is_empty() {
        return Err(Error::new(ErrorKind::AlreadyExists, format!("{ip} already fails over in this LAN")));
    }
    if !master.is_null() {
        job.claim_object(Value::NULL);
        list.push(Value::object([(ip_failover::IP, ip.clone()), (ip_failover::NIC_UUID, master.clone())]));
    } else if own.is_empty() {
        return Ok(());
    }
    let request = picking(state).with(request::IP_FAILOVER, Value::List(list));
    job.client.call(&api::DATACENTERS_LANS_PATCH, &request).await.map(drop)
}

/// The arguments that pick the entry. An import has them in its id, where a LAN's only address may be left out.
fn sought(job: &Job<'_>) -> Result<Value> {
    if !LAN_ID.value(job.expected()).is_null() {
        return Ok(job.expected().clone());
    }
    let names = [DATACENTER_ID.name(), LAN_ID.name(), IP.name()];
    let state = Value::object(names.into_iter().zip(ID.get(job.prior).splitn(3, '/').map(Value::from)));
    match LAN_ID.get(&state) {
        "" => Err(Error::other("the id must have the form <datacenter>/<lan>/<ip>")),
        _ => Ok(state),
    }
}

async fn fetch(job: &Job<'_>, state: &Value) -> Result<Value> {
    job.client.call(&api::DATACENTERS_LANS_FIND_BY_ID, &picking(state)).await
}

fn picking(state: &Value) -> Value {
    Value::object([
        (request::DATACENTER_ID, DATACENTER_ID.value(state).clone()),
        (request::LAN_ID, LAN_ID.value(state).clone()),
    ])
}

fn entries(lan: &Value) -> &[Value] {
    lan.get(lan::PROPERTIES).get(request::IP_FAILOVER).items()
}
