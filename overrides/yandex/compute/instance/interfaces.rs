//! Changes an instance's network interfaces, one call at a time.

use provgen_runtime::hooks::*;

use super::attr::NETWORK_INTERFACE;
use super::attr::network_interface as attr;
use super::msg::add_instance_one_to_one_nat_request::{NETWORK_INTERFACE_INDEX, ONE_TO_ONE_NAT_SPEC};
use super::msg::network_interface_spec::{
    INDEX, PRIMARY_V4_ADDRESS_SPEC as V4, PRIMARY_V6_ADDRESS_SPEC as V6, SECURITY_GROUP_IDS, SUBNET_ID,
};
use super::msg::primary_address_spec::{DNS_RECORD_SPECS as RECORDS, ONE_TO_ONE_NAT_SPEC as NAT};
use super::{instance_service, masked, nat};

/// An interface that stays, with its specs before and after.
struct Staying<'a> {
    job: &'a Job<'a>,
    position: usize,
    old: &'a Value,
    new: &'a Value,
}

/// Takes away first and adds last, so that an address can move from one interface to another.
pub async fn update(job: &Job<'_>) -> Result<()> {
    let specs = |state| {
        let mut specs = NETWORK_INTERFACE.value(state).map_elements(|it| job.encode(&NETWORK_INTERFACE, it));
        nat::complete_interfaces(Some(&mut specs));
        specs.items().to_vec()
    };
    let (old, new, partners) = (specs(job.prior), specs(job.planned), job.partners(&NETWORK_INTERFACE));
    let pairs = || new.iter().zip(&partners).enumerate();
    let staying: Vec<Staying> = pairs()
        .filter_map(|(position, (new, partner))| Some(Staying { job, position, old: &old[(*partner)?], new }))
        .collect();

    for (_, removed) in old.iter().enumerate().filter(|(position, _)| !partners.contains(&Some(*position))) {
        job.call(&instance_service::DETACH_NETWORK_INTERFACE, picking(removed, Value::Null)).await?;
    }
    for interface in staying.iter().filter(|it| it.renews_nat() && !it.old.get(V4).get(NAT).is_null()) {
        job.call(&instance_service::REMOVE_ONE_TO_ONE_NAT, picking(interface.old, Value::Null)).await?;
    }
    for interface in &staying {
        interface.update().await?;
    }
    let mut free = (0..)
        .map(|index: u32| Value::from(index.to_string()))
        .filter(|index| new.iter().all(|spec| spec.get(INDEX) != index));
    for (_, (added, _)) in pairs().filter(|(_, (_, partner))| partner.is_none()) {
        let index = Some(added.get(INDEX).clone()).filter(|index| !index.is_null()).or_else(|| free.next());
        attach(job, &added.clone().with(INDEX, index.unwrap_or_default())).await?;
    }
    Ok(())
}

/// The call that attaches an interface takes no IPv6 address, so an update adds that.
async fn attach(job: &Job<'_>, spec: &Value) -> Result<()> {
    let mut request = picking(spec, spec.clone());
    request.remove_at(INDEX);
    let v6 = request.remove_at(V6);
    job.call(&instance_service::ATTACH_NETWORK_INTERFACE, request).await?;
    if !v6.is_null() {
        job.call(&instance_service::UPDATE_NETWORK_INTERFACE, picking(spec, masked(spec, &[V6]))).await?;
    }
    Ok(())
}

fn picking(interface: &Value, request: Value) -> Value {
    request.with(NETWORK_INTERFACE_INDEX, interface.get(INDEX))
}

impl Staying<'_> {
    fn changed(&self, names: &[&str]) -> bool {
        let is_ours = |path: &&Path| {
            NETWORK_INTERFACE.covers(path) && path.0.get(1) == Some(&Step::Index(self.position))
        };
        self.job
            .changed_paths()
            .filter(is_ours)
            .any(|path| path.names().nth(1).is_some_and(|name| names.contains(&name)))
    }

    fn renews_nat(&self) -> bool {
        self.changed(&[attr::NAT.name(), attr::NAT_IP_ADDRESS.name()])
    }

    async fn update(&self) -> Result<()> {
        let mut spec = self.new.clone();
        let nat = if self.renews_nat() { spec.remove_at(&format!("{V4}.{NAT}")) } else { Value::Null };
        let is_moved = self.changed(&[attr::SUBNET_ID.name()]);
        let is_v4_new = is_moved || self.changed(&[attr::IPV4.name(), attr::IP_ADDRESS.name()]);
        let is_v6_new = is_moved || self.changed(&[attr::IPV6.name(), attr::IPV6_ADDRESS.name()]);
        let paths = [
            (SUBNET_ID.to_owned(), is_moved),
            (SECURITY_GROUP_IDS.to_owned(), self.changed(&[attr::SECURITY_GROUP_IDS.name()])),
            (V4.to_owned(), is_v4_new),
            (V6.to_owned(), is_v6_new && self.old.get(V6) != self.new.get(V6)),
            (format!("{V4}.{RECORDS}"), !is_v4_new && self.changed(&[attr::DNS_RECORD.name()])),
            (
                format!("{V4}.{NAT}.{RECORDS}"),
                !is_v4_new && !self.renews_nat() && self.changed(&[attr::NAT_DNS_RECORD.name()]),
            ),
            (format!("{V6}.{RECORDS}"), !is_v6_new && self.changed(&[attr::IPV6_DNS_RECORD.name()])),
        ];
        let paths: Vec<&str> =
            paths.iter().filter(|(_, is_changed)| *is_changed).map(|(path, _)| path.as_str()).collect();
        if !paths.is_empty() {
            self.job
                .call(&instance_service::UPDATE_NETWORK_INTERFACE, picking(self.old, masked(&spec, &paths)))
                .await?;
        }
        if !nat.is_null() {
            let request = picking(self.old, Value::object([(ONE_TO_ONE_NAT_SPEC, nat)]));
            self.job.call(&instance_service::ADD_ONE_TO_ONE_NAT, request).await?;
        }
        Ok(())
    }
}
