//! Makes each plan of the first tier again from what Pulumi would store and send.
//!
//! The plans must agree, so that what the laws show of one holds for the other.

use anyhow::{Result, anyhow, ensure};
use provgen_core::Value;
use provgen_runtime::engine::{Effect, Plan, Record};
use provgen_runtime::pulumi::{self, Proposal, Stored, over_the_wire, property_name, to_pulumi};
use provgen_runtime::tables::Attribute;

use crate::workspace::{Instance, succeeded};

pub(crate) fn check_plan(settings: &Value, instance: &Instance, config: &Value, plan: &Plan) -> Result<()> {
    let (resource, attributes) = (instance.resource, instance.resource.attributes);
    let sent = |value: &Value| over_the_wire(&to_pulumi(attributes, value));
    let (outputs, prior) = stored(instance)?;
    let (inputs, found) = pulumi::check(resource, &sent(config), &prior.state);
    succeeded(&found)?;
    check_secrets(attributes, &pulumi::in_clear(&inputs))?;

    let inputs = over_the_wire(&inputs);
    let proposal = Proposal::new(settings, resource, &prior, &inputs, &[]);
    let again = &proposal.plan;
    ensure!(again.changes == plan.changes, "the changes are {:?}, not {:?}", again.changes, plan.changes);
    let [planned, expected] = [&again.state, &plan.state].map(sent);
    ensure!(planned == expected, "the plan is {planned}, not {expected}");

    let applied =
        Stored { state: plan.state.clone(), record: Some(Record::of(resource, config)), ..Stored::default() };
    let next = open(instance, &over_the_wire(&applied.outputs(resource, &[&inputs])), &inputs)?;
    ensure!(next.record == Some(Record::of(resource, &proposal.config)), "the inputs are not the record");

    if !instance.state.is_null() {
        let differences = proposal.differences(&outputs);
        let is_settled = plan.changes.is_empty() && expected == sent(&instance.state);
        ensure!(differences.is_empty() == is_settled, "the diff has {} properties", differences.len());
        let replaces = plan.changes.iter().any(|change| change.effect == Effect::Replace);
        ensure!(
            differences.iter().any(|it| it.replaces) == replaces,
            "the diff and the plan differ on replacing"
        );
    }
    Ok(())
}

/// The inputs that an import gives must describe the object as it is.
pub(crate) fn check_import(settings: &Value, imported: &Instance) -> Result<()> {
    let (resource, (_, prior)) = (imported.resource, stored(imported)?);
    let inputs = over_the_wire(&pulumi::inputs_of(resource, &imported.state));
    check_secrets(resource.attributes, &pulumi::in_clear(&inputs))?;
    let changes = Proposal::new(settings, resource, &prior, &inputs, &[]).plan.changes;
    ensure!(changes.is_empty(), "under Pulumi, the imported inputs change {}", changes[0].path);
    Ok(())
}

/// The outputs of an instance, and what the shell makes of them. They carry the record, as after a failed update.
fn stored(instance: &Instance) -> Result<(Value, Stored)> {
    if instance.state.is_null() {
        return Ok((Value::Null, Stored::default()));
    }
    let (state, record) = (instance.state.clone(), instance.record.clone());
    let stored = Stored { state, record, is_behind: true, ..Stored::default() };
    let outputs = over_the_wire(&stored.outputs(instance.resource, &[]));
    check_secrets(instance.resource.attributes, &pulumi::in_clear(&outputs))?;
    let opened = open(instance, &outputs, &Value::empty_object())?;
    Ok((outputs, opened))
}

fn open(instance: &Instance, outputs: &Value, inputs: &Value) -> Result<Stored> {
    Stored::open(instance.resource, outputs, inputs).map_err(|error| anyhow!(error.message))
}

pub(super) fn check_secrets(attributes: &[Attribute], in_clear: &Value) -> Result<()> {
    for attribute in attributes.iter().filter(|it| it.sensitive || !it.members().is_empty()) {
        let value = in_clear.get(&property_name(attribute.name));
        ensure!(
            !attribute.sensitive || value.is_null(),
            "Keeps secrets: {} is stored in clear",
            attribute.name
        );
        for object in attribute.collection.each(value).into_iter().filter(|it| matches!(it, Value::Map(_))) {
            check_secrets(attribute.members(), object)?;
        }
    }
    Ok(())
}
