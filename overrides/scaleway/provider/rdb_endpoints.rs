//! The endpoints of Database Instances and of their read replicas, which have one form.

use provgen_runtime::hooks::*;

use crate::resources::scaleway_rdb_instance::attr::private_network as block;
use crate::resources::scaleway_rdb_instance::msg::{
    delete_endpoint_request as deletion, endpoint, endpoint_private_network as details,
    endpoint_private_network_provisioning_mode::IPAM, endpoint_spec,
    endpoint_spec_private_network as private_spec,
};
use crate::resources::scaleway_rdb_instance::{api, attr};

/// The members that the two resources name differently.
pub struct PrivateBlock {
    pub network: &'static Handle<String>,
    pub address: &'static Handle<String>,
}

impl PrivateBlock {
    pub fn validate(&self, config: &Value, diagnostics: &mut Diagnostics) {
        let given = attr::PRIVATE_NETWORK.value(config);
        let (address, uses_ipam) = (self.address.value(given), block::ENABLE_IPAM.value(given));
        let path = Path::of(attr::PRIVATE_NETWORK.name());
        let advice = format!("Set either `{}` or `enable_ipam = true`.", self.address.name());
        match (uses_ipam, address.is_empty()) {
            _ if address.is_unknown() => {}
            (Value::Bool(false), true) => diagnostics.error(&path, "Invalid private_network", advice),
            (Value::Bool(true), false) => {
                diagnostics.warning(&path, "A fixed address overrides IPAM", advice)
            }
            _ => {}
        }
    }

    /// The request for the private endpoint that a state has, if any.
    pub fn spec(&self, state: &Value) -> Option<Value> {
        let wanted = Some(attr::PRIVATE_NETWORK.value(state)).filter(|wanted| !wanted.is_null())?;
        let network = Value::object([(private_spec::PRIVATE_NETWORK_ID, self.network.sent(wanted))]);
        let network = match self.address.get(wanted) {
            "" => network.with(private_spec::IPAM_CONFIG, Value::empty_object()),
            address => network.with(private_spec::SERVICE_IP, address),
        };
        Some(Value::object([(endpoint_spec::PRIVATE_NETWORK, network)]))
    }

    /// The block for the private one among these endpoints.
    pub fn decode(&self, endpoints: &Value, expected: &Value) -> Value {
        // Beside a fixed address, `enable_ipam` has no say, and must cause no diff.
        let wanted = attr::PRIVATE_NETWORK.value(expected);
        let is_overridden = block::ENABLE_IPAM.get(wanted) && !self.address.get(wanted).is_empty();
        of_kind(endpoints, endpoint::PRIVATE_NETWORK).next().map_or(Value::Null, |found| {
            let network = found.get(endpoint::PRIVATE_NETWORK);
            decode(found)
                .with(self.network.name(), network.get(details::PRIVATE_NETWORK_ID))
                .with(self.address.name(), network.get(details::SERVICE_IP))
                .with(block::ENABLE_IPAM.name(), is_overridden || is_from_ipam(found))
                .with(block::ZONE.name(), network.get(details::ZONE))
        })
    }
}

pub fn is_from_ipam(found: &Value) -> bool {
    found.get(endpoint::PRIVATE_NETWORK).get(details::PROVISIONING_MODE).text() == IPAM
}

pub fn public_spec(kind: &str) -> Value {
    Value::object([(kind, Value::empty_object())])
}

/// `kind` is the member that marks them.
pub fn of_kind<'a>(endpoints: &'a Value, kind: &'a str) -> impl Iterator<Item = &'a Value> {
    endpoints.items().iter().filter(move |found| !found.get(kind).is_null())
}

/// The members that every kind of endpoint has.
pub fn decode(found: &Value) -> Value {
    let members = [
        (block::ENDPOINT_ID.name(), endpoint::ID),
        (block::NAME.name(), endpoint::NAME),
        (block::HOSTNAME.name(), endpoint::HOSTNAME),
        (block::IP.name(), endpoint::IP),
        (block::PORT.name(), endpoint::PORT),
    ];
    Value::object(members.map(|(name, field)| (name, found.get(field).clone())))
}

/// Deletes the endpoints of one kind, and waits for their owner after each.
pub async fn remove(job: &Job<'_>, endpoints: &Value, kind: &str) -> Result<()> {
    for found in of_kind(endpoints, kind) {
        let request = Value::object([
            (deletion::REGION, attr::REGION.sent(job.expected())),
            (deletion::ENDPOINT_ID, found.get(endpoint::ID).clone()),
        ]);
        job.client.call(&api::DELETE_ENDPOINT, &request).await?;
        job.settled().await?;
    }
    Ok(())
}
