//! The CLI's calls about a resource.

use provgen_core::{Path, Value};
use tonic::Status;

use super::hidden::{self, Split};
use super::private::{Pending, Private};
use super::service::Service;
use super::{blanks, diagnostics, identity, outdated, values, wire};
use crate::engine::write_only::{self, Stage};
use crate::engine::{self, Change, Effect, Record};
use crate::tables::Attribute;
use crate::{Diagnostics, Severity};

pub(super) fn validate(
    service: &Service,
    request: &wire::ValidateResourceRequest,
) -> Result<wire::DiagnosticsReply, Status> {
    let resource = service.resource(&request.type_name)?;
    let config = values::as_given(&request.config)?;
    let written = values::from_terraform(resource.attributes, &config);
    let mut found =
        engine::validate_without_state(resource, &write_only::revealed(resource.attributes, written.clone()));
    let stage = if request.capabilities.is_some_and(|it| it.write_only) {
        Stage::Validating
    } else {
        Stage::Unsupported
    };
    write_only::check(resource.attributes, &written, stage, &mut found);
    outdated::warn_of_type(&request.type_name, resource.name, &resource.history, &mut found);
    outdated::check(resource.attributes, &config, &Path::default(), &mut found);
    Ok(wire::DiagnosticsReply { diagnostics: diagnostics::convert(resource.attributes, found) })
}

pub(super) async fn import(
    service: &Service,
    request: wire::ImportRequest,
) -> Result<wire::ImportReply, Status> {
    let resource = service.resource(&request.type_name)?;
    let (attributes, session) = (resource.attributes, service.session()?);
    let id = match values::as_given(&request.identity.as_ref().and_then(|identity| identity.data.clone()))? {
        Value::Null => Ok(request.id),
        identity => resource.import_id_of(&identity, session.settings()),
    };
    let outcome = match id {
        Ok(id) => engine::import(&session, resource, &id).await,
        Err(error) => engine::Outcome {
            state: Value::Null,
            diagnostics: Diagnostics::failure("Cannot import", error.message),
        },
    };
    let imported = wire::import_reply::Imported {
        type_name: request.type_name,
        state: values::encode(attributes, &outcome.state, Value::NULL),
        private: Private { importing: true, ..Private::default() }.encode(resource),
        // The read that follows completes it.
        identity: request.identity,
    };
    Ok(wire::ImportReply {
        resources: vec![imported],
        diagnostics: diagnostics::convert(attributes, outcome.diagnostics),
    })
}

pub(super) async fn read(service: &Service, request: &wire::ReadRequest) -> Result<wire::StateReply, Status> {
    let resource = service.resource(&request.type_name)?;
    let attributes = resource.attributes;
    let given = values::as_given(&request.state)?;
    let (shown, private) =
        (values::from_terraform(attributes, &given), Private::decode(resource, &request.private)?);
    let mut outcome =
        engine::refresh(&*service.session()?, resource, &hidden::join(attributes, &shown, &private.hidden))
            .await;
    write_only::conceal(attributes, &mut outcome.state);
    let state =
        hidden::split(attributes, &outcome.state, if private.importing { &outcome.state } else { &shown });
    Ok(wire::StateReply {
        state: values::encode(attributes, &state.shown, &given),
        diagnostics: diagnostics::convert(attributes, outcome.diagnostics),
        private: Private { record: private.record, hidden: state.hidden, ..Private::default() }
            .encode(resource),
        identity_after_read: identity::of_state(resource, &outcome.state),
        identity_after_move: None,
    })
}

/// Answers `-generate-config-out`.
pub(super) fn generate_config(
    service: &Service,
    request: &wire::ConfigRequest,
) -> Result<wire::StateReply, Status> {
    let resource = service.resource(&request.type_name)?;
    let config = engine::configuration_of(resource, &values::decode(resource.attributes, &request.config)?);
    Ok(wire::StateReply {
        state: values::encode(resource.attributes, &config, Value::NULL),
        ..Default::default()
    })
}

pub(super) fn plan(service: &Service, request: &wire::ChangeRequest) -> Result<wire::PlanReply, Status> {
    let resource = service.resource(&request.type_name)?;
    let attributes = resource.attributes;
    let given = values::as_given(&request.config)?;
    let (shown, config) =
        (values::decode(attributes, &request.prior)?, values::from_terraform(attributes, &given));
    if config.is_null() {
        return Ok(wire::PlanReply {
            planned: request.next.clone(),
            private: request.private.clone(),
            ..Default::default()
        });
    }
    let private =
        if shown.is_null() { Private::default() } else { Private::decode(resource, &request.private)? };
    let mut refusals = Diagnostics::default();
    write_only::check(attributes, &config, Stage::Planning, &mut refusals);
    let mut config = write_only::revealed(attributes, config);
    let mut prior = hidden::join(attributes, &shown, &private.hidden);
    write_only::recall(attributes, &mut prior, &config);
    refusals.0.extend(engine::validate_change(resource, &config, &prior).0);
    if refusals.has_errors() {
        // The CLI has had the warnings from validation.
        refusals.0.retain(|found| found.severity == Severity::Error);
        return Ok(wire::PlanReply {
            diagnostics: diagnostics::convert(attributes, refusals),
            ..Default::default()
        });
    }
    write_only::recall_for_plan(attributes, &mut prior, &mut config);
    let mut plan =
        engine::plan(service.session()?.settings(), resource, &prior, &config, private.record.as_ref());
    write_only::conceal(attributes, &mut plan.state);
    write_only::conceal(attributes, &mut config);

    let Split { shown: mut planned, hidden } = hidden::split(attributes, &plan.state, &config);
    blanks::show_in_plan(attributes, &mut planned, &config, &shown);
    hidden::warn_of_items_left_behind(attributes, &shown, &hidden, &Path::default(), &mut plan.diagnostics);
    let replacing = plan.changes.iter().filter(|change| change.effect == Effect::Replace);
    let requires_replace =
        replacing.flat_map(|change| replace_paths(attributes, change, &shown, &planned)).collect();
    let pending = Pending { changes: plan.changes, planned: plan.state, shown: planned.clone() };
    Ok(wire::PlanReply {
        planned: values::encode(attributes, &planned, &given),
        requires_replace,
        identity: identity::of_state(resource, &planned),
        private: Private { pending: Some(pending), ..private }.encode(resource),
        diagnostics: diagnostics::convert(attributes, plan.diagnostics),
    })
}

/// The CLI ignores a path at which it sees no difference, which may be so after items have moved.
fn replace_paths(
    attributes: &'static [Attribute],
    change: &Change,
    prior: &Value,
    planned: &Value,
) -> Vec<wire::AttributePath> {
    let path = write_only::shown_path(attributes, &change.path, [prior, planned]);
    let differs = path.find(prior) != path.find(planned);
    let steps = path.0.iter().take(if differs { usize::MAX } else { 1 });
    let paths = outdated::roots_of(attributes, &path).unwrap_or_else(|| vec![Path(steps.cloned().collect())]);
    paths.iter().map(|path| diagnostics::convert_path(attributes, path)).collect()
}

pub(super) async fn apply(
    service: &Service,
    request: &wire::ChangeRequest,
) -> Result<wire::ApplyReply, Status> {
    let resource = service.resource(&request.type_name)?;
    let attributes = resource.attributes;
    let (prior_shown, private) =
        (values::decode(attributes, &request.prior)?, Private::decode(resource, &request.private)?);
    let next = values::as_given(&request.next)?;
    let mut pending = match private.pending {
        _ if next.is_null() => Pending::default(),
        Some(pending) => pending,
        None => {
            return Err(Status::failed_precondition("this plan was not made by this provider; plan again"));
        }
    };
    let config = write_only::revealed(attributes, values::decode(attributes, &request.config)?);
    let record = Record::of(resource, &config);
    let mut prior = hidden::join(attributes, &prior_shown, &private.hidden);
    if !config.is_null() {
        write_only::recall(attributes, &mut prior, &config);
        write_only::recall(attributes, &mut pending.planned, &config);
    }
    let mut outcome =
        engine::apply(&*service.session()?, resource, &prior, &pending.planned, &pending.changes).await;

    write_only::conceal(attributes, &mut outcome.state);

    // After a failed update, the next plan must still see what was removed from the configuration.
    let (record, template) = if outcome.diagnostics.has_errors() && !prior.is_null() {
        (private.record, &prior_shown)
    } else {
        blanks::show_in_result(attributes, &mut outcome.state, &pending.shown);
        (Some(record), &pending.shown)
    };
    let state = hidden::split(attributes, &outcome.state, template);
    Ok(wire::ApplyReply {
        state: values::encode(attributes, &state.shown, &next),
        identity: identity::of_state(resource, &outcome.state),
        private: Private { record, hidden: state.hidden, ..Private::default() }.encode(resource),
        diagnostics: diagnostics::convert(attributes, outcome.diagnostics),
    })
}
