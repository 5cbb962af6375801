//! An instance's network interfaces, and their addresses.

use provgen_emulator::hooks::*;

use super::networks::{fill_ttls, private_address, public_address};
use super::remove_item;

const INTERFACE: &str = "yandex.cloud.compute.v1.NetworkInterface";
const NAT: &str = "primary_v4_address.one_to_one_nat";

pub fn change(store: &mut Store, instance: &mut Value, method: &Method, request: &Value) -> Result<()> {
    let (index, list) = (request.get("network_interface_index"), instance.slot("network_interfaces"));
    let present = remove_item(list, "network interface", |interface| interface.get("index") == index);
    let changed = match method.name.as_str() {
        "AttachNetworkInterface" if present.is_ok() => {
            return Err(Status::already_exists("an interface has this index"));
        }
        "AttachNetworkInterface" => {
            Some(store.convert(request, &method.request, INTERFACE).with("index", index))
        }
        "DetachNetworkInterface" => present.map(|_| None)?,
        "UpdateNetworkInterface" => Some(store.updated(present?, INTERFACE, method, request)?),
        name => {
            let mut interface = present?;
            let is_adding = name == "AddOneToOneNat";
            if interface.remove_at(NAT).is_null() != is_adding {
                return Err(Status::failed_precondition(
                    "the interface already has NAT, or has none to remove",
                ));
            }
            let wanted = request.at("one_to_one_nat_spec.address");
            if !wanted.is_null() && list.items().iter().any(|other| other.at(NAT).get("address") == wanted) {
                return Err(Status::failed_precondition("the address is in use"));
            }
            if is_adding {
                let (from, to) =
                    ("yandex.cloud.compute.v1.OneToOneNatSpec", "yandex.cloud.compute.v1.OneToOneNat");
                *interface.slot_at(NAT) = store.convert(request.get("one_to_one_nat_spec"), from, to);
            }
            Some(interface)
        }
    };
    changed.into_iter().for_each(|interface| list.push(interface));
    fill_all(store, instance);
    Ok(())
}

/// Gives each interface what the server chooses, and puts them in the order of their indexes.
pub fn fill_all(store: &mut Store, instance: &mut Value) {
    let interfaces = instance.slot("network_interfaces").items_mut();
    for (position, interface) in interfaces.iter_mut().enumerate() {
        let [.., high, low] = store.next_serial().to_be_bytes();
        fill(interface, "index", position.to_string());
        fill(interface, "mac_address", format!("d0:0d:00:00:{high:02x}:{low:02x}"));
        let addresses = [
            ("primary_v4_address", private_address(store)),
            ("primary_v6_address", format!("2001:db8::{high:x}:{low:x}")),
            (NAT, public_address(store)),
        ];
        for (path, address) in addresses {
            if !interface.at(path).is_null() {
                fill(interface.slot_at(path), "address", address);
                fill_ttls(interface.slot_at(path));
            }
        }
        if !interface.at(NAT).is_null() {
            fill(interface.slot_at(NAT), "ip_version", "IPV4");
        }
    }
    interfaces.sort_by(|left, right| left.get("index").cmp(right.get("index")));
}
