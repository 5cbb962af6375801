//! One entry among an IP's reverses. An IPv6 range can have several, and the others are left as they are.

use std::net::IpAddr;

use provgen_runtime::hooks::*;

use super::attr::{ADDRESS, HOSTNAME};
use super::{api, msg};

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    if HOSTNAME.is(attribute) {
        return Some(
            left.text().trim_end_matches('.').eq_ignore_ascii_case(right.text().trim_end_matches('.')),
        );
    }
    ADDRESS.is(attribute).then(|| is_same_address(left, right))
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let request = job.create_request();
    let ip = job.client.call(&api::GET_IP, &request).await?;
    job.create(request.with(msg::update_ip_request::REVERSES, planned_reverses(job, &ip))).await
}

/// An import knows no address, and takes the first entry.
pub async fn read(job: &Job<'_>) -> Result<Value> {
    let (ip, address) = (job.fetch().await?, ADDRESS.value(job.expected()));
    let mut reverses = ip.get(msg::ip::REVERSES).items().iter();
    let reverse = reverses
        .find(|reverse| address.is_null() || is_same_address(reverse.get(msg::reverse::ADDRESS), address))
        .ok_or_else(|| Error::new(ErrorKind::Gone, "the address has no reverse"))?;
    let mut state = Value::empty_object();
    job.fill_from_id(&mut state)?;
    ADDRESS.set(&mut state, reverse.get(msg::reverse::ADDRESS));
    HOSTNAME.set(&mut state, reverse.get(msg::reverse::HOSTNAME));
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let reverses = planned_reverses(job, &job.fetch().await?);
    job.call(&api::UPDATE_IP, Value::object([(msg::update_ip_request::REVERSES, reverses)])).await.map(drop)
}

fn planned_reverses(job: &Job, ip: &Value) -> Value {
    let others = ip.get(msg::ip::REVERSES).items().iter().filter(|reverse| {
        let address = reverse.get(msg::reverse::ADDRESS);
        [job.prior, job.planned].iter().all(|state| !is_same_address(address, ADDRESS.value(state)))
    });
    let own = (!ADDRESS.get(job.planned).is_empty()).then(|| {
        Value::object([
            (msg::reverse::HOSTNAME, HOSTNAME.sent(job.planned)),
            (msg::reverse::ADDRESS, ADDRESS.sent(job.planned)),
        ])
    });
    others.cloned().chain(own).collect()
}

fn is_same_address(left: &Value, right: &Value) -> bool {
    left == right || left.text().parse::<IpAddr>().is_ok_and(|left| right.text().parse() == Ok(left))
}
