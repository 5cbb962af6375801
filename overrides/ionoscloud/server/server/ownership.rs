//! Reads a server with only its own volume, NIC and rules. Other resources manage the rest.

use provgen_runtime::hooks::*;

use super::attr::*;
use super::msg::datacenters_servers_find_by_id_request as request;
use super::{api, msg};

type Test<'a> = &'a dyn Fn(&Value, &Value) -> bool;

/// The server, but for its labels.
pub async fn read(job: &Job<'_>) -> Result<Value> {
    // An import id may go on to name the NIC, and then its rules.
    let id = job.id().unwrap_or_default();
    let parts: Vec<&str> = id.split('/').collect();
    let (server, named) = match parts[..] {
        [_, server, _, ..] => {
            let find = &api::DATACENTERS_SERVERS_FIND_BY_ID;
            let request = job.addressed(find, Value::Null)?.with(request::SERVER_ID, server);
            (job.client.call(find, &request).await?, &parts[2..])
        }
        _ => (job.fetch().await?, &[][..]),
    };
    let mut state = job.decode(&server);
    job.fill_from_id(&mut state)?;
    ID.set(&mut state, parts[1]);
    VM_STATE.set(&mut state, server.get(msg::server::PROPERTIES).get(msg::server_properties::VM_STATE));

    let volume = own_volume(job, &state);
    let nic = own_nic(job, &state, named)?;
    let (first_volume, first_nic) =
        (volume.as_ref().unwrap_or(Value::NULL), nic.as_ref().unwrap_or(Value::NULL));
    let rules: Vec<&Value> =
        nic::FIREWALL.get(first_nic).iter().map(|rule| nic::firewall::ID.value(rule)).collect();
    BOOT_IMAGE.set(&mut state, volume::IMAGE.value(first_volume));
    INLINE_VOLUME_IDS.set(&mut state, Value::from_iter(volume.iter().map(|own| volume::ID.value(own))));
    PRIMARY_NIC.set(&mut state, nic::ID.value(first_nic));
    PRIMARY_IP.set(&mut state, nic::IPS.get(first_nic).first().unwrap_or(Value::NULL));
    FIREWALLRULE_ID.set(&mut state, rules.first().copied().unwrap_or(Value::NULL));
    FIREWALLRULE_IDS.set(&mut state, Value::from_iter(rules));
    VOLUME.set(&mut state, Value::from_iter(volume));
    NIC.set(&mut state, Value::from_iter(nic));
    Ok(state)
}

/// No ids are on record in a create, after one that failed, or in an import.
fn is_unrecorded(job: &Job<'_>, ids: &Value, blocks: &[Value]) -> bool {
    NAME.value(job.prior).is_null() || (ids.is_null() && !blocks.is_empty())
}

fn own_volume(job: &Job<'_>, state: &Value) -> Option<Value> {
    let (volumes, recorded) = (VOLUME.get(state), INLINE_VOLUME_IDS.value(job.prior));
    let own = match is_unrecorded(job, recorded, VOLUME.get(job.prior)) {
        true => volumes.iter().min_by_key(|volume| {
            (volume::ID.value(volume) != BOOT_VOLUME.value(state), volume::PCI_SLOT.get(volume))
        }),
        false => volumes.iter().find(|volume| recorded.items().contains(volume::ID.value(volume))),
    };
    own.cloned()
}

fn own_nic(job: &Job<'_>, state: &Value, named: &[&str]) -> Result<Option<Value>> {
    let (nics, recorded, added) = (NIC.get(state), PRIMARY_NIC.value(job.prior), job.noted(NIC.name()));
    let with_id = |id: &str| nics.iter().find(|nic| nic::ID.get(nic) == id);
    let own = match named.first() {
        Some(id) => Some(with_id(id).ok_or_else(|| Error::other(format!("the server has no NIC {id}")))?),
        None if is_unrecorded(job, recorded, NIC.get(job.prior)) => {
            nics.iter().min_by_key(|nic| nic::PCI_SLOT.get(nic))
        }
        None => with_id(added.items().first().unwrap_or(recorded).text()),
    };
    let Some(mut own) = own.cloned() else { return Ok(None) };

    let mut rules = nic::FIREWALL.get(&own).to_vec();
    if let [_, ids @ ..] = named
        && !ids.is_empty()
    {
        rules.retain(|rule| ids.contains(&nic::firewall::ID.get(rule)));
    } else if nic::ID.value(&own) == recorded {
        let added = job.noted(nic::FIREWALL.name());
        let first = [FIREWALLRULE_ID.value(job.prior).clone()];
        let ids = [FIREWALLRULE_IDS.get(job.prior), &first, added.items()].concat();
        rules.retain(|rule| ids.contains(nic::firewall::ID.value(rule)));
    }
    nic::FIREWALL.set(&mut own, in_declared_order(job, rules));
    Ok(Some(own))
}

/// The API keeps no order. A rule is known by its id, or else, while it is new, by what it says.
fn in_declared_order(job: &Job<'_>, mut rules: Vec<Value>) -> Value {
    let declared = NIC.get(job.expected()).first().map_or(&[][..], |nic| nic::FIREWALL.get(nic));
    let tests: [Test; 3] = [
        &|wanted, rule| nic::firewall::ID.value(wanted) == nic::firewall::ID.value(rule),
        &|wanted, rule| job.encode(&nic::FIREWALL, wanted) == job.encode(&nic::FIREWALL, rule),
        &|wanted, rule| job.fits(&nic::FIREWALL, wanted, rule),
    ];
    let mut places = vec![None; declared.len()];
    for is_it in tests {
        for (wanted, place) in declared.iter().zip(&mut places).filter(|(_, place)| place.is_none()) {
            *place = rules.iter().position(|rule| is_it(wanted, rule)).map(|found| rules.remove(found));
        }
    }
    places.into_iter().flatten().chain(rules).collect()
}
