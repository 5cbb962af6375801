//! The CLI's calls about a resource.

use provgen_core::{Path, Value};
use tonic::Status;

use super::hidden::{self, Split};
use super::private::{Pending, Private};
use super::service::Service;
use super::{blanks, diagnostics, values, wire};
use crate::engine::{self, Change, Effect, Record};
use crate::tables::Attribute;
use crate::tables::Resource;

pub(super) fn validate(
    service: &Service,
    request: &wire::ConfigRequest,
) -> Result<wire::DiagnosticsReply, Status> {
    let resource = service.resource(&request.type_name)?;
    let found = engine::validate(resource, &values::decode(resource.attributes, &request.config)?);
    Ok(wire::DiagnosticsReply { diagnostics: diagnostics::convert(resource.attributes, found) })
}

/// Opens a state of any version, another provider's too: what the schema lacks is dropped.
pub(super) fn upgrade(service: &Service, request: wire::UpgradeRequest) -> Result<wire::StateReply, Status> {
    let Resource { attributes, hooks, .. } = service.resource(&request.type_name)?;
    let json = request.state.unwrap_or_default().json;
    let stored = str::from_utf8(&json).map_err(|error| error.to_string()).and_then(Value::from_json);
    let mut stored =
        stored.map_err(|cause| Status::invalid_argument(format!("the stored state is not JSON: {cause}")))?;
    hooks.upgrade.iter().for_each(|upgrade| upgrade(&mut stored, request.version));
    Ok(wire::StateReply {
        state: values::encode(attributes, &values::from_terraform(attributes, &stored)),
        ..Default::default()
    })
}

pub(super) async fn import(
    service: &Service,
    request: wire::ImportRequest,
) -> Result<wire::ImportReply, Status> {
    let resource = service.resource(&request.type_name)?;
    let (attributes, outcome) =
        (resource.attributes, engine::import(&*service.session()?, resource, &request.id).await);
    let imported = wire::import_reply::Imported {
        type_name: request.type_name,
        state: values::encode(attributes, &outcome.state),
        private: Private { importing: true, ..Private::default() }.encode(),
    };
    Ok(wire::ImportReply {
        resources: vec![imported],
        diagnostics: diagnostics::convert(attributes, outcome.diagnostics),
    })
}

pub(super) async fn read(service: &Service, request: &wire::ReadRequest) -> Result<wire::StateReply, Status> {
    let resource = service.resource(&request.type_name)?;
    let attributes = resource.attributes;
    let (shown, private) = (values::decode(attributes, &request.state)?, Private::decode(&request.private)?);
    let outcome =
        engine::refresh(&*service.session()?, resource, &hidden::join(attributes, &shown, &private.hidden))
            .await;
    let state =
        hidden::split(attributes, &outcome.state, if private.importing { &outcome.state } else { &shown });
    Ok(wire::StateReply {
        state: values::encode(attributes, &state.shown),
        diagnostics: diagnostics::convert(attributes, outcome.diagnostics),
        private: Private { record: private.record, hidden: state.hidden, ..Private::default() }.encode(),
    })
}

pub(super) fn plan(service: &Service, request: &wire::ChangeRequest) -> Result<wire::PlanReply, Status> {
    let resource = service.resource(&request.type_name)?;
    let attributes = resource.attributes;
    let (shown, config) =
        (values::decode(attributes, &request.prior)?, values::decode(attributes, &request.config)?);
    if config.is_null() {
        return Ok(wire::PlanReply {
            planned: request.next.clone(),
            private: request.private.clone(),
            ..Default::default()
        });
    }
    let private = if shown.is_null() { Private::default() } else { Private::decode(&request.private)? };
    let prior = hidden::join(attributes, &shown, &private.hidden);
    let mut plan =
        engine::plan(service.session()?.settings(), resource, &prior, &config, private.record.as_ref());

    let Split { shown: mut planned, hidden } = hidden::split(attributes, &plan.state, &config);
    blanks::show_in_plan(attributes, &mut planned, &config, &shown);
    hidden::warn_of_items_left_behind(attributes, &shown, &hidden, &Path::default(), &mut plan.diagnostics);
    let replacing = plan.changes.iter().filter(|change| change.effect == Effect::Replace);
    let requires_replace =
        replacing.map(|change| replace_path(attributes, change, &shown, &planned)).collect();
    let pending = Pending { changes: plan.changes, planned: plan.state, shown: planned.clone() };
    Ok(wire::PlanReply {
        planned: values::encode(attributes, &planned),
        requires_replace,
        private: Private { pending: Some(pending), ..private }.encode(),
        diagnostics: diagnostics::convert(attributes, plan.diagnostics),
    })
}

/// The CLI ignores a path at which it sees no difference, which may be so after items have moved.
fn replace_path(
    attributes: &'static [Attribute],
    change: &Change,
    prior: &Value,
    planned: &Value,
) -> wire::AttributePath {
    let differs = change.path.find(prior) != change.path.find(planned);
    let steps = change.path.0.iter().take(if differs { usize::MAX } else { 1 });
    diagnostics::convert_path(attributes, &Path(steps.cloned().collect()))
}

pub(super) async fn apply(
    service: &Service,
    request: &wire::ChangeRequest,
) -> Result<wire::ApplyReply, Status> {
    let resource = service.resource(&request.type_name)?;
    let attributes = resource.attributes;
    let (prior_shown, private) =
        (values::decode(attributes, &request.prior)?, Private::decode(&request.private)?);
    let pending = match private.pending {
        _ if values::decode(attributes, &request.next)?.is_null() => Pending::default(),
        Some(pending) => pending,
        None => {
            return Err(Status::failed_precondition("this plan was not made by this provider; plan again"));
        }
    };
    let record = Record::of(resource, &values::decode(attributes, &request.config)?);
    let prior = hidden::join(attributes, &prior_shown, &private.hidden);
    let mut outcome =
        engine::apply(&*service.session()?, resource, &prior, &pending.planned, &pending.changes).await;

    // After a failed update, the next plan must still see what was removed from the configuration.
    let (record, template) = if outcome.diagnostics.has_errors() && !prior.is_null() {
        (private.record, &prior_shown)
    } else {
        blanks::show_in_result(attributes, &mut outcome.state, &pending.shown);
        (Some(record), &pending.shown)
    };
    let state = hidden::split(attributes, &outcome.state, template);
    Ok(wire::ApplyReply {
        state: values::encode(attributes, &state.shown),
        private: Private { record, hidden: state.hidden, ..Private::default() }.encode(),
        diagnostics: diagnostics::convert(attributes, outcome.diagnostics),
    })
}
