//! Pulumi's calls about a resource.

use provgen_core::Value;
use tonic::Status;

use super::properties::{decode, encode};
use super::service::Service;
use super::{Proposal, Stored, TIMEOUTS, inputs, messages, secrets, values, wire};
use crate::engine::{self, ID, Record};
use crate::tables::Resource;

pub(super) async fn check(
    service: &Service,
    request: wire::CheckRequest,
) -> Result<wire::CheckedReply, Status> {
    let resource = service.resource(&request.urn)?;
    // Not every release of Pulumi sends the outputs.
    let known = secrets::revealed(&decode(request.old_outputs.or(request.old_inputs)));
    let prior = if known.is_empty() { Value::Null } else { values::from_pulumi(resource.attributes, &known) };
    let (inputs, found) = inputs::check(resource, &decode(request.inputs), &prior);
    if !found.has_errors() {
        service.report(&request.urn, resource.attributes, &found).await?;
    }
    let failures = messages::failures(resource.attributes, &found);
    Ok(wire::CheckedReply { properties: encode(&inputs), failures })
}

pub(super) async fn diff(service: &Service, request: wire::DiffRequest) -> Result<wire::DiffReply, Status> {
    let (resource, session) = (service.resource(&request.urn)?, service.session(&[])?);
    let (outputs, inputs) = (decode(request.outputs), decode(request.inputs));
    let prior = open(resource, &outputs, &decode(request.old_inputs))?;
    let proposal = Proposal::new(session.settings(), resource, &prior, &inputs, &request.ignored);
    service.report(&request.urn, resource.attributes, &proposal.plan.diagnostics).await?;
    Ok(proposal.reply(&outputs))
}

pub(super) async fn create(
    service: &Service,
    request: wire::CreateRequest,
) -> Result<wire::ObjectReply, Status> {
    let (urn, inputs, nothing) = (&request.urn, decode(request.inputs), Stored::default());
    let (resource, session) = (service.resource(urn)?, service.session(&[&inputs])?);
    let Proposal { config, plan, .. } = Proposal::new(session.settings(), resource, &nothing, &inputs, &[]);
    service.report(urn, resource.attributes, &plan.diagnostics).await?;
    let mut next = Stored { state: plan.state, record: Some(Record::of(resource, &config)), ..nothing };
    let mut reported = Ok(());
    if !request.preview {
        let planned = limited(next.state, "create", request.timeout);
        let outcome = engine::apply(&session, resource, Value::NULL, &planned, &[]).await;
        reported = service.report(urn, resource.attributes, &outcome.diagnostics).await;
        (next.state, next.is_unfinished) = (outcome.state, reported.is_err());
    }
    let (id, outputs) = (next.state.get(ID).text(), next.outputs(resource, &[&inputs]));
    match reported {
        Ok(()) => Ok(wire::ObjectReply { id: id.to_owned(), outputs: encode(&outputs), inputs: None }),
        Err(failure) if next.state.is_null() => Err(failure),
        Err(failure) => Err(messages::with_partial_state(&failure, id, &outputs)),
    }
}

/// Refreshes an object, or imports it. An empty reply says that there is none.
pub(super) async fn read(service: &Service, request: wire::ReadRequest) -> Result<wire::ObjectReply, Status> {
    let (urn, outputs, inputs) = (&request.urn, decode(request.outputs), decode(request.inputs));
    let (resource, session) = (service.resource(urn)?, service.session(&[&inputs, &outputs])?);
    let is_import = !Stored::is_ours(&outputs);
    let mut stored = if is_import {
        let outcome = engine::import(&session, resource, &request.id).await;
        service.report(urn, resource.attributes, &outcome.diagnostics).await?;
        Stored { state: outcome.state, ..Stored::default() }
    } else {
        open(resource, &outputs, &inputs)?
    };
    let outcome = engine::refresh(&session, resource, &limited(stored.state, "read", request.timeout)).await;
    service.report(urn, resource.attributes, &outcome.diagnostics).await?;
    if outcome.state.is_null() {
        return Ok(wire::ObjectReply::default());
    }
    stored.state = outcome.state;
    stored.state.remove_at(TIMEOUTS);
    Ok(wire::ObjectReply {
        id: stored.state.get(ID).text().to_owned(),
        outputs: encode(&stored.outputs(resource, &[&inputs, &outputs])),
        // The old inputs are the record of what the program set, so a refresh leaves them.
        inputs: encode(&if is_import { inputs::inputs_of(resource, &stored.state) } else { inputs }),
    })
}

/// Pulumi hands over no plan, so it is made again.
pub(super) async fn update(
    service: &Service,
    request: wire::UpdateRequest,
) -> Result<wire::UpdateReply, Status> {
    let (urn, outputs, inputs) = (&request.urn, decode(request.outputs), decode(request.inputs));
    let (resource, session) = (service.resource(urn)?, service.session(&[&inputs, &outputs])?);
    let prior = open(resource, &outputs, &decode(request.old_inputs))?;
    let Proposal { config, plan, .. } =
        Proposal::new(session.settings(), resource, &prior, &inputs, &request.ignored);
    let mut state = plan.state;
    if !request.preview {
        let planned = limited(state, "update", request.timeout);
        let outcome = engine::apply(&session, resource, &prior.state, &planned, &plan.changes).await;
        state = outcome.state;
        if let Err(failure) = service.report(urn, resource.attributes, &outcome.diagnostics).await {
            let behind = Stored { state, is_behind: true, ..prior };
            let outputs = behind.outputs(resource, &[&inputs, &outputs]);
            return Err(messages::with_partial_state(&failure, behind.state.get(ID).text(), &outputs));
        }
    }
    // Only a read can give Pulumi a new id.
    let refresh_before_update = state.get(ID) != prior.state.get(ID);
    let next = Stored { state, record: Some(Record::of(resource, &config)), ..Stored::default() };
    Ok(wire::UpdateReply { outputs: encode(&next.outputs(resource, &[&inputs])), refresh_before_update })
}

pub(super) async fn delete(service: &Service, request: wire::DeleteRequest) -> Result<(), Status> {
    let outputs = decode(request.outputs);
    let (resource, session) = (service.resource(&request.urn)?, service.session(&[&outputs])?);
    let prior = limited(open(resource, &outputs, &Value::empty_object())?.state, "delete", request.timeout);
    let outcome = engine::apply(&session, resource, &prior, Value::NULL, &[]).await;
    service.report(&request.urn, resource.attributes, &outcome.diagnostics).await
}

fn open(resource: &Resource, outputs: &Value, old_inputs: &Value) -> Result<Stored, Status> {
    Stored::open(resource, outputs, old_inputs).map_err(|error| Status::failed_precondition(error.message))
}

/// The state with a custom timeout, where the engine looks for one. Pulumi sends 0 for none.
fn limited(mut state: Value, stage: &str, seconds: f64) -> Value {
    if seconds > 0.0 {
        state.slot(TIMEOUTS).set(stage, format!("{seconds:.3}s"));
    }
    state
}
