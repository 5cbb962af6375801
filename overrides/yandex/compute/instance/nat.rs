//! A request for NAT must name an address or an IP version, where users only write `nat = true`.

use provgen_runtime::hooks::*;

use super::msg::ip_version::IPV4;
use super::msg::network_interface_spec::PRIMARY_V4_ADDRESS_SPEC;
use super::msg::one_to_one_nat_spec::IP_VERSION;

// Instances, instance groups and node groups each have their own messages, with these names.
const NAT: &str = "one_to_one_nat_spec";
const ADDRESS: &str = "address";

pub fn complete_interfaces(interfaces: Option<&mut Value>) {
    for interface in interfaces.into_iter().flat_map(Value::items_mut) {
        complete(interface.get_mut(PRIMARY_V4_ADDRESS_SPEC));
    }
}

/// Takes the spec of a private address, which holds that of its NAT.
pub fn complete(holder: Option<&mut Value>) {
    if let Some(nat) = holder.and_then(|holder| holder.get_mut(NAT)).filter(|nat| nat.get(ADDRESS).is_null())
    {
        nat.set(IP_VERSION, IPV4);
    }
}
