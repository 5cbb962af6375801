//! Resource identity. It is always derived from the state, and never read back from it.

use provgen_core::Value;

use super::{msgpack, wire};
use crate::tables::{Provider, Resource};

pub(super) fn schemas(provider: &Provider) -> wire::IdentitySchemasReply {
    let under_all_names = provider.resources.iter().flat_map(|resource| {
        let names = resource.history.former_names.iter().chain([&resource.name]);
        names.map(|name| (name.to_string(), schema(resource)))
    });
    wire::IdentitySchemasReply { resources: under_all_names.collect() }
}

fn schema(resource: &Resource) -> wire::IdentitySchema {
    let part = |name: &&str| {
        let optional = resource.identity_may_lack(name);
        let type_json = br#""string""#.to_vec();
        wire::identity_schema::Part { name: name.to_string(), type_json, required: !optional, optional }
    };
    wire::IdentitySchema {
        version: resource.history.version(),
        parts: resource.identity.names().iter().map(part).collect(),
    }
}

/// Drops the identity of an earlier release, or of another provider. The next refresh or plan gives ours.
pub(super) fn upgrade() -> wire::UpgradeIdentityReply {
    wire::UpgradeIdentityReply { identity: Some(encode(Value::NULL)) }
}

pub(super) fn of_state(resource: &Resource, state: &Value) -> Option<wire::Identity> {
    resource.identity_of(state).as_ref().map(encode)
}

pub(super) fn encode(identity: &Value) -> wire::Identity {
    wire::Identity { data: Some(wire::Encoded { msgpack: msgpack::encode(identity) }) }
}
