//! The API has one list of subnets, where users write a block for each IP version.

#[path = "vpc/filters.rs"]
mod filters;

use std::net::IpAddr;
use std::time::Duration;

use provgen_runtime::hooks::*;

use super::attr::{self, IPV4_SUBNET, IPV6_SUBNETS, ipv4_subnet, ipv6_subnets};
use super::{api, msg};

/// What was attached to a network lets go of it a little after its own deletion.
const RELEASE_POLLS: u32 = 15;
const RELEASE_PAUSE: Duration = Duration::from_secs(2);

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    for (block, range) in ranges(config) {
        let is_ipv4 = block == IPV4_SUBNET.name();
        if parse(range).is_none_or(|(address, _)| address.is_ipv4() != is_ipv4) {
            let detail =
                format!("{range} is not an IPv{} range in CIDR notation.", if is_ipv4 { 4 } else { 6 });
            diagnostics.error(&Path::of(block), format!("Invalid {block}"), detail);
        }
    }
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    let (left, right) = parse(left.text()).zip(parse(right.text()))?;
    ipv6_subnets::SUBNET.is(attribute).then_some(left == right)
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let subnets: Value = ranges(job.planned).map(|(_, range)| Value::from(range)).collect();
    job.create(job.create_request().with(msg::create_private_network_request::SUBNETS, subnets)).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let network = job.fetch().await?;
    let mut state = job.decode(&network);
    job.fill_from_id(&mut state)?;
    let subnets = network.get(msg::private_network::SUBNETS).items().iter().map(as_block);
    let (ipv6, ipv4): (Vec<_>, Vec<_>) =
        subnets.partition(|block| ipv4_subnet::SUBNET.get(block).contains(':'));
    IPV4_SUBNET.set(&mut state, ipv4.into_iter().next().unwrap_or_default());
    IPV6_SUBNETS.set(&mut state, Value::List(ipv6));
    Ok(state)
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    for _ in 0..RELEASE_POLLS {
        match job.delete().await {
            Err(error) if error.message.contains("412 Precondition Failed") => {
                job.client.pause(RELEASE_PAUSE).await?
            }
            deleted => return deleted,
        }
    }
    job.delete().await
}

pub async fn find(job: &Job<'_>) -> Result<Option<String>> {
    let items = msg::list_private_networks_response::PRIVATE_NETWORKS;
    filters::find(job, &api::LIST_PRIVATE_NETWORKS, items, &[attr::VPC_ID.name()]).await
}

/// Each range that is given and known, with the name of its block.
fn ranges(network: &Value) -> impl Iterator<Item = (&'static str, &str)> {
    let ipv4 = (IPV4_SUBNET.name(), ipv4_subnet::SUBNET.get(IPV4_SUBNET.value(network)));
    let ipv6 =
        IPV6_SUBNETS.get(network).iter().map(|block| (IPV6_SUBNETS.name(), ipv6_subnets::SUBNET.get(block)));
    [ipv4].into_iter().chain(ipv6).filter(|(_, range)| !range.is_empty())
}

fn parse(range: &str) -> Option<(IpAddr, u32)> {
    let (address, length) = range.split_once('/')?;
    let (address, length): (IpAddr, u32) = (address.parse().ok()?, length.parse().ok()?);
    (length <= if address.is_ipv4() { 32 } else { 128 }).then_some((address, length))
}

/// The blocks of both versions have the same members.
fn as_block(subnet: &Value) -> Value {
    let mut block = Value::object(
        [
            (&ipv4_subnet::SUBNET, msg::subnet::SUBNET),
            (&ipv4_subnet::ID, msg::subnet::ID),
            (&ipv4_subnet::SRN, msg::subnet::SRN),
            (&ipv4_subnet::CREATED_AT, msg::subnet::CREATED_AT),
            (&ipv4_subnet::UPDATED_AT, msg::subnet::UPDATED_AT),
        ]
        .map(|(member, field)| (member.name(), subnet.get(field).clone())),
    );
    if let Some((address, length)) = parse(subnet.get(msg::subnet::SUBNET).text()) {
        let mask = (!u128::MAX.checked_shr(length).unwrap_or(0)).to_be_bytes().map(|byte| byte.to_string());
        ipv4_subnet::ADDRESS.set(&mut block, address.to_string());
        ipv4_subnet::PREFIX_LENGTH.set(&mut block, i64::from(length));
        ipv4_subnet::SUBNET_MASK.set(&mut block, mask[..if address.is_ipv4() { 4 } else { 16 }].join("."));
    }
    block
}
