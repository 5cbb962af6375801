//! Private networks and file systems, which are attached one call at a time.

use provgen_runtime::hooks::*;

use super::attr::{FILESYSTEMS, PRIVATE_IPS, PRIVATE_NETWORK, filesystems, private_network};
use super::msg::private_nic as nic;
use super::msg::server_filesystem::{FILESYSTEM_ID, STATE};
use super::{addresses, api, is_first_sight, msg, power};

fn networks_in(state: &Value) -> Vec<Value> {
    PRIVATE_NETWORK.get(state).iter().map(|block| private_network::PN_ID.sent(block)).collect()
}

fn filesystems_in(state: &Value) -> Vec<Value> {
    FILESYSTEMS.get(state).iter().map(|block| filesystems::FILESYSTEM_ID.sent(block)).collect()
}

pub async fn read_into(job: &Job<'_>, server: &Value, state: &mut Value) -> Result<()> {
    let attached = server.get(msg::server::FILESYSTEMS).items().iter().map(|filesystem| {
        Value::object([
            (filesystems::FILESYSTEM_ID.name(), filesystem.get(FILESYSTEM_ID).clone()),
            (filesystems::STATUS.name(), filesystem.get(STATE).clone()),
        ])
    });
    FILESYSTEMS.set(state, attached.collect::<Value>());

    let declared = [networks_in(job.prior), networks_in(job.planned)].concat();
    let (mut blocks, mut ips) = (Vec::new(), Vec::new());
    for interface in server.get(msg::server::PRIVATE_NICS).items() {
        ips.extend(addresses::of_interface(job, interface).await?);
        // Any other is a resource of its own.
        if is_first_sight(job) || declared.contains(interface.get(nic::PRIVATE_NETWORK_ID)) {
            let members = [
                (private_network::PN_ID.name(), nic::PRIVATE_NETWORK_ID),
                (private_network::PNIC_ID.name(), nic::ID),
                (private_network::MAC_ADDRESS.name(), nic::MAC_ADDRESS),
                (private_network::STATUS.name(), nic::STATE),
                (private_network::ZONE.name(), nic::ZONE),
            ];
            blocks.push(Value::object(members.map(|(name, field)| (name, interface.get(field).clone()))));
        }
    }
    PRIVATE_NETWORK.set(state, Value::List(blocks));
    PRIVATE_IPS.set(state, Value::List(ips));
    Ok(())
}

pub async fn update(job: &Job<'_>, server: &Value) -> Result<()> {
    let (old, new) = (networks_in(job.prior), networks_in(job.planned));
    let interface_in = |network: &Value| {
        let mut interfaces = server.get(msg::server::PRIVATE_NICS).items().iter();
        interfaces.find(|interface| interface.get(nic::PRIVATE_NETWORK_ID) == network)
    };
    let mut calls = Vec::new();
    for interface in old.iter().filter(|network| !new.contains(network)).filter_map(interface_in) {
        calls.push((
            &api::DELETE_PRIVATE_NIC,
            msg::delete_private_nic_request::PRIVATE_NIC_ID,
            interface.get(nic::ID),
        ));
    }
    for network in new.iter().filter(|network| interface_in(network).is_none()) {
        calls.push((&api::CREATE_PRIVATE_NIC, nic::PRIVATE_NETWORK_ID, network));
    }
    let (old, new) = (filesystems_in(job.prior), filesystems_in(job.planned));
    for (method, these, those) in
        [(&api::DETACH_SERVER_FILE_SYSTEM, &old, &new), (&api::ATTACH_SERVER_FILE_SYSTEM, &new, &old)]
    {
        calls.extend(these.iter().filter(|id| !those.contains(id)).map(|id| (method, FILESYSTEM_ID, id)));
    }
    for (method, field, id) in calls {
        job.call(method, Value::object([(field, id.clone())])).await?;
        power::at_rest(job).await?;
    }
    Ok(())
}
