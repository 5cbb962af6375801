//! A load balancer's attachments to private networks, and the addresses that IPAM gives it there.

use provgen_runtime::hooks::*;

use super::attr::{
    EXTERNAL_PRIVATE_NETWORKS, PRIVATE_IPS, PRIVATE_NETWORK, REGION, ZONE, private_ips, private_network,
};
use super::msg::{attach_private_network_request as attach, ipam_ip, list_i_ps_request as list_ips};
use super::{api, change, msg};

pub async fn read(job: &Job<'_>, state: &mut Value) -> Result<()> {
    let attachments = list(job).await?;
    let mut ips = Vec::new();
    for attachment in &attachments {
        let request = Value::object([
            (list_ips::REGION, REGION.sent(state)),
            (list_ips::PRIVATE_NETWORK_ID, attachment.get(msg::private_network::PRIVATE_NETWORK_ID).clone()),
            (
                list_ips::RESOURCE_ID,
                job.addressed(&api::GET_LB, Value::Null)?.remove_at(msg::get_lb_request::LB_ID),
            ),
            (list_ips::RESOURCE_TYPE, "lb_server".into()),
        ]);
        match job.client.list(&api::LIST_I_PS, &request, msg::list_i_ps_response::IPS).await {
            // A key for load balancers need not be allowed to read IPAM.
            Err(error) if error.kind == ErrorKind::Denied => {}
            listed => ips.extend(listed?.iter().map(as_private_ip)),
        }
    }
    PRIVATE_IPS.set(state, Value::List(ips));
    if !EXTERNAL_PRIVATE_NETWORKS.get(job.expected()) {
        let blocks: Value =
            attachments.iter().map(|attachment| as_block(attachment, ZONE.value(state))).collect();
        PRIVATE_NETWORK.set(state, blocks);
    }
    Ok(())
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    // Handing the attachments over to resources of their own leaves them as they are.
    if EXTERNAL_PRIVATE_NETWORKS.get(job.planned) {
        return Ok(());
    }
    let (removed, added) = job.delta(&PRIVATE_NETWORK);
    for block in &removed {
        detach(job, private_network::PRIVATE_NETWORK_ID.sent(block)).await?;
    }
    for block in &added {
        let network = private_network::PRIVATE_NETWORK_ID.sent(block);
        let ips = Value::from_iter(private_network::IPAM_IDS.sent(&block.without_unknowns()).items());
        change(
            job,
            &api::ATTACH_PRIVATE_NETWORK,
            [(attach::PRIVATE_NETWORK_ID, network.clone()), (attach::IPAM_IDS, ips)],
        )
        .await?;
        if settled_status(job, &network).await? == "error" {
            detach(job, network.clone()).await?;
            return Err(Error::other(format!("the attachment to the private network {network} failed")));
        }
    }
    Ok(())
}

/// So that its networks and booked addresses can be deleted straight after it.
pub async fn detach_all(job: &Job<'_>) -> Result<()> {
    job.fetch().await?;
    for mut attachment in list(job).await? {
        detach(job, attachment.remove_at(msg::private_network::PRIVATE_NETWORK_ID)).await?;
    }
    Ok(())
}

async fn detach(job: &Job<'_>, network: Value) -> Result<()> {
    let fields = Value::object([(msg::detach_private_network_request::PRIVATE_NETWORK_ID, network.clone())]);
    job.call(&api::DETACH_PRIVATE_NETWORK, fields).await?;
    settled_status(job, &network).await.map(drop)
}

/// It is empty once the attachment is gone.
async fn settled_status(job: &Job<'_>, network: &Value) -> Result<String> {
    let pacer = Pacer::start();
    loop {
        let attachments = list(job).await?;
        let found = attachments
            .iter()
            .find(|attachment| attachment.get(msg::private_network::PRIVATE_NETWORK_ID) == network);
        match found.map_or("", |attachment| attachment.get(msg::private_network::STATUS).text()) {
            "pending" => job.client.pause(pacer.next_pause()).await?,
            status => return Ok(status.to_owned()),
        }
    }
}

async fn list(job: &Job<'_>) -> Result<Vec<Value>> {
    let request = job.addressed(&api::LIST_LB_PRIVATE_NETWORKS, Value::Null)?;
    let items = msg::list_lb_private_networks_response::PRIVATE_NETWORK;
    job.client.list(&api::LIST_LB_PRIVATE_NETWORKS, &request, items).await.map_err(Error::about_the_object)
}

fn as_block(attachment: &Value, zone: &Value) -> Value {
    use msg::private_network as field;
    let mut block = Value::empty_object();
    private_network::PRIVATE_NETWORK_ID.set(&mut block, attachment.get(field::PRIVATE_NETWORK_ID));
    private_network::IPAM_IDS.set(&mut block, attachment.get(field::IPAM_IDS));
    private_network::STATUS.set(&mut block, attachment.get(field::STATUS));
    private_network::ZONE.set(&mut block, zone);
    private_network::DHCP_CONFIG.set(&mut block, !attachment.get(field::DHCP_CONFIG).is_null());
    let fixed = attachment.get(field::STATIC_CONFIG).get(msg::private_network_static_config::IP_ADDRESS);
    private_network::STATIC_CONFIG.set(&mut block, fixed);
    block
}

fn as_private_ip(ip: &Value) -> Value {
    let address = ip.get(ipam_ip::ADDRESS).text().split('/').next().unwrap_or_default();
    Value::object([
        (private_ips::ID.name(), ip.get(ipam_ip::ID).clone()),
        (private_ips::ADDRESS.name(), address.into()),
    ])
}
