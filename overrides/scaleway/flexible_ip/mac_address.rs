//! A MAC address keeps its id as it moves between IPs, and the API reaches it only through the IP that has it.

use provgen_runtime::hooks::*;

use super::attr::{FLEXIBLE_IP_ID, FLEXIBLE_IP_IDS_TO_DUPLICATE as COPIES, TYPE, ZONE};
use super::msg::flexible_ip::{ID, MAC_ADDRESS, STATUS};
use super::msg::get_flexible_ip_request::FIP_ID;
use super::{api, msg};

pub async fn create(job: &Job<'_>) -> Result<()> {
    let request = Value::object([(msg::generate_mac_addr_request::MAC_TYPE, TYPE.sent(job.planned))]);
    let holder = call_on(job, &api::GENERATE_MAC_ADDR, &FLEXIBLE_IP_ID.sent(job.planned), request).await?;
    job.claim_object(holder.get(MAC_ADDRESS));
    update(job).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut request = job.addressed(&api::LIST_FLEXIBLE_I_PS, Value::Null)?;
    let id = request.remove_at(FIP_ID);
    let items = msg::list_flexible_i_ps_response::FLEXIBLE_IPS;
    let ips = job.client.list(&api::LIST_FLEXIBLE_I_PS, &request, items).await?;
    let found = ips.iter().find(|ip| *ip.get(MAC_ADDRESS).get(ID) == id);
    let holder = found.ok_or_else(|| Error::new(ErrorKind::Gone, "no flexible IP has it"))?;
    let address_of = |ip: &Value| ip.get(MAC_ADDRESS).get(MAC_ADDRESS).clone();
    let copies = ips.iter().filter(|ip| *ip != holder && address_of(ip) == address_of(holder));
    let mut state = job.decode(holder);
    job.fill_from_id(&mut state)?;
    FLEXIBLE_IP_ID.set(&mut state, holder.get(ID));
    COPIES.set(&mut state, copies.map(|ip| ip.get(ID)).collect::<Value>());
    Ok(state)
}

/// Copies go first, as an IP can have only one MAC address.
pub async fn update(job: &Job<'_>) -> Result<()> {
    let (old, new, holder) =
        (COPIES.sent(job.prior), COPIES.sent(job.planned), FLEXIBLE_IP_ID.sent(job.planned));
    for ip in old.items().iter().filter(|ip| !new.items().contains(ip)) {
        call_on(job, &api::DELETE_MAC_ADDR, ip, Value::Null).await?;
        until_settled(job, ip).await?;
    }
    if job.changed(&FLEXIBLE_IP_ID) {
        let request = Value::object([(msg::move_mac_addr_request::DST_FIP_ID, holder.clone())]);
        call_on(job, &api::MOVE_MAC_ADDR, &FLEXIBLE_IP_ID.sent(job.prior), request).await?;
    }
    until_settled(job, &holder).await?;
    for ip in new.items().iter().filter(|ip| !old.items().contains(ip)) {
        let request =
            Value::object([(msg::duplicate_mac_addr_request::DUPLICATE_FROM_FIP_ID, holder.clone())]);
        call_on(job, &api::DUPLICATE_MAC_ADDR, ip, request).await?;
        until_settled(job, ip).await?;
    }
    Ok(())
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    let state = read(job).await?;
    for ip in COPIES.get(&state).iter().chain([FLEXIBLE_IP_ID.value(&state)]) {
        call_on(job, &api::DELETE_MAC_ADDR, ip, Value::Null).await?;
        until_settled(job, ip).await?;
    }
    Ok(())
}

async fn call_on(job: &Job<'_>, method: &'static Method, ip: &Value, fields: Value) -> Result<Value> {
    job.client.call(method, &fields.with(ZONE.name(), ZONE.value(job.expected())).with(FIP_ID, ip)).await
}

async fn until_settled(job: &Job<'_>, ip: &Value) -> Result<()> {
    let pacer = Pacer::start();
    loop {
        match call_on(job, &api::GET_FLEXIBLE_IP, ip, Value::Null).await?.get(MAC_ADDRESS).get(STATUS).text()
        {
            "updating" | "deleting" => job.client.pause(pacer.next_pause()).await?,
            "error" => return Err(Error::other(format!("the MAC address of {ip} has the status error"))),
            _ => return Ok(()),
        }
    }
}
