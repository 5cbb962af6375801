//! Opens stored state: of an earlier release, of another provider, or of another type.

use provgen_core::{FIRST_SCHEMA_VERSION, Value};
use tonic::Status;

use super::private::Private;
use super::service::Service;
use super::{diagnostics, identity, values, wire};
use crate::engine::write_only;
use crate::tables::Resource;
use crate::{Diagnostics, engine};

/// What the schema lacks is dropped.
pub(super) fn upgrade(service: &Service, request: wire::UpgradeRequest) -> Result<wire::StateReply, Status> {
    let resource = service.resource(&request.type_name)?;
    open(resource, resource, request.state, request.version)
}

/// Answers a `moved` block, with no call to the API.
pub(super) fn move_state(service: &Service, request: wire::MoveRequest) -> Result<wire::StateReply, Status> {
    let (target, source_type) = (service.resource(&request.type_name)?, request.source_type.as_str());
    let source = service.resource(source_type).ok();
    if source.is_some_and(|source| source.name == target.name) {
        let reply = identified(target, open(target, target, request.state, request.version)?)?;
        return Ok(wire::StateReply {
            private: Private::decode(target, &request.private)?.encode(target),
            ..reply
        });
    }
    if !target.history.moved_from.contains(&source_type) {
        return Ok(refusal(format!(
            "A {source_type} cannot be moved to a {}. Remove it from the state, and import it instead.",
            request.type_name
        )));
    }
    // Of a type that this provider lacks, the version says nothing. With no private data, it is adopted.
    identified(
        target,
        open(source.unwrap_or(target), target, request.state, source.map_or(0, |_| request.version))?,
    )
}

fn identified(target: &Resource, moved: wire::StateReply) -> Result<wire::StateReply, Status> {
    let identity_after_move = identity::of_state(target, &values::decode(target.attributes, &moved.state)?);
    Ok(wire::StateReply { identity_after_move, ..moved })
}

fn open(
    source: &Resource,
    target: &Resource,
    state: Option<wire::RawState>,
    version: i64,
) -> Result<wire::StateReply, Status> {
    let json = state.unwrap_or_default().json;
    let stored = str::from_utf8(&json).map_err(|error| error.to_string()).and_then(Value::from_json);
    let mut stored =
        stored.map_err(|cause| Status::invalid_argument(format!("the stored state is not JSON: {cause}")))?;
    if let Err(error) = engine::upgrade(source, &mut stored, version) {
        return Ok(refusal(error.message));
    }
    let mut fitted = values::from_terraform(target.attributes, &stored);
    if version < FIRST_SCHEMA_VERSION {
        write_only::forget_zero_versions(target.attributes, &mut fitted);
    }
    write_only::conceal(target.attributes, &mut fitted);
    Ok(wire::StateReply { state: values::encode(target.attributes, &fitted, &stored), ..Default::default() })
}

fn refusal(detail: String) -> wire::StateReply {
    let diagnostics = diagnostics::convert(&[], Diagnostics::failure("Cannot open this state", detail));
    wire::StateReply { diagnostics, ..Default::default() }
}
