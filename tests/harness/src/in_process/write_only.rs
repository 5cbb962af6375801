//! Law 12 for write-only twins: the secret arrives, is never stored, and changes with its version.

use provgen_core::{Collection, Value};
use provgen_runtime::engine::{Plan, write_only};
use provgen_runtime::tables::Attribute;

use super::field::{Choices, Field, first_values};
use super::server::check_sent;
use super::subject::{Subject, is_in_place};
use crate::law::{Held, Law, Under, hold};
use crate::workspace::Instance;

pub(super) async fn check<'a>(subject: &Subject<'a>, field: &'a Field<'a>) -> Held {
    let siblings = field.chain.iter().rev().nth(1).map_or(subject.resource.attributes, |it| it.members());
    let Some(names) = write_only::twins(siblings).find(|names| names.secret == field.attribute().name) else {
        return Ok(());
    };
    let mut choices = first_values(&[field]);
    if subject.objection(&choices).is_some() {
        return Ok(());
    }
    subject.history.take();
    subject.start.iter().for_each(|start| subject.workspace.emulator.roll_back(start));
    let versioned = |choices: &Choices, version: i64| {
        let mut config = subject.attempt(choices);
        add_version(&field.chain, &mut config, &names.version, version);
        config
    };
    let (mut instance, config) = (subject.absent(), versioned(&choices, 1));
    let (_, plan) = planned(subject, &instance, &config)?;
    apply(subject, field, &mut instance, &config, &plan).await?;

    choices.extend(field.values.get(1).map(|value| (field.path, value.clone())));
    if subject.objection(&choices).is_none() {
        let (_, plan) = planned(subject, &instance, &versioned(&choices, 1))?;
        hold!(plan.changes.is_empty(), Law::KeepsSecrets, field.path, "its twin changes with no new version");
        let config = versioned(&choices, 2);
        let (mut recalled, plan) = planned(subject, &instance, &config)?;
        hold!(field.is_changed_by(&plan), Law::KeepsSecrets, field.path, "a new version is no change");
        if is_in_place(&plan) {
            apply(subject, field, &mut recalled, &config, &plan).await?;
            instance = recalled;
        }
    }
    subject.destroy(&instance).await?;
    let holder = &field.path[..field.path.len() - names.secret.len()];
    subject.exercised.borrow_mut().extend([names.twin, &names.version].map(|name| format!("{holder}{name}")));
    Ok(())
}

fn add_version(chain: &[&Attribute], object: &mut Value, name: &str, version: i64) {
    match chain {
        [secret] if !object.get(secret.name).is_null() => object.set(name, version),
        [holder, rest @ ..] if !rest.is_empty() && holder.collection != Collection::Set => {
            let items = object.get_mut(holder.name).map(|value| holder.collection.each_mut(value));
            items.into_iter().flatten().for_each(|item| add_version(rest, item, name, version));
        }
        _ => {}
    }
}

/// Also gives the instance as the plan saw it.
fn planned(subject: &Subject, instance: &Instance, config: &Value) -> Held<(Instance, Plan)> {
    let mut recalled = instance.clone();
    write_only::recall(subject.resource.attributes, &mut recalled.state, config);
    let plan = subject.workspace.plan(&recalled, config).under(Law::KeepsSecrets)?;
    Ok((recalled, plan))
}

async fn apply(
    subject: &Subject<'_>,
    field: &Field<'_>,
    instance: &mut Instance,
    config: &Value,
    plan: &Plan,
) -> Held {
    let (resource, prior) = (subject.resource, instance.state.clone());
    let calls = subject.workspace.carry_out(instance, config, plan).await.under(Law::KeepsSecrets)?;
    check_sent(resource, field, &prior, config, &calls)?;
    write_only::conceal(resource.attributes, &mut instance.state);
    subject.workspace.refresh(instance).await.under(Law::KeepsSecrets)?;
    hold!(!instance.state.is_null(), Law::KeepsSecrets, field.path, "a read finds nothing without it");
    write_only::conceal(resource.attributes, &mut instance.state);
    hold!(field.within(&instance.state).is_empty(), Law::KeepsSecrets, field.path, "its twin is stored");
    let (_, next) = planned(subject, instance, config)?;
    hold!(next.changes.is_empty(), Law::Converges, field.path, "with its twin, the next plan is not empty");
    Ok(())
}
