//! Drives the engine as Terraform would, and holds each step to Terraform's rules.

use std::collections::HashMap;

use anyhow::{Result, bail, ensure};
use provgen_core::{Collection, Mode, Value};
use provgen_emulator::Emulator;
use provgen_runtime::client::Session;
use provgen_runtime::engine::{self, Effect, Plan, Record};
use provgen_runtime::tables::Deletion;
use provgen_runtime::tables::{Attribute, Resource};
use provgen_runtime::{Diagnostics, Severity};

use crate::Suite;
use crate::case::Cases;

pub(crate) struct Workspace<'a> {
    suite: &'static Suite,
    cases: &'a Cases,
    pub emulator: Emulator,
    pub session: Session,
    /// The state of each prerequisite's example, once it has been made.
    prerequisites: HashMap<String, Value>,
}

/// One resource in the state.
#[derive(Clone)]
pub(crate) struct Instance {
    pub resource: &'static Resource,
    pub state: Value,
    pub record: Option<Record>,
}

impl<'a> Workspace<'a> {
    pub fn new(suite: &'static Suite, cases: &'a Cases) -> Result<Self> {
        let emulator = suite.start_emulator()?;
        let session = suite.session_at(&emulator.address())?;
        Ok(Self { suite, cases, emulator, session, prerequisites: HashMap::new() })
    }

    pub fn absent(&self, name: &str) -> Result<Instance> {
        let Some(resource) = self.suite.provider.resource(name) else { bail!("there is no resource {name}") };
        Ok(Instance { resource, state: Value::Null, record: None })
    }

    /// The configuration with ids for its references, whose objects are made if need be.
    pub async fn resolved(&mut self, config: &Value) -> Result<Value> {
        Ok(match config {
            Value::Text(text) => match text.strip_prefix("${").and_then(|rest| rest.strip_suffix('}')) {
                Some(name) => Box::pin(self.prerequisite(name)).await?,
                None => config.clone(),
            },
            _ => {
                let mut resolved = config.clone();
                for element in Collection::Map.each_mut(&mut resolved) {
                    *element = Box::pin(self.resolved(element)).await?;
                }
                resolved
            }
        })
    }

    async fn prerequisite(&mut self, reference: &str) -> Result<Value> {
        let (name, attribute) = reference.split_once('.').unwrap_or((reference, engine::ID));
        if !self.prerequisites.contains_key(name) {
            let (mut instance, config) =
                (self.absent(name)?, self.resolved(self.cases.of(name)?.example()).await?);
            self.apply(&mut instance, &config)
                .await
                .map_err(|error| error.context(format!("while making its prerequisite {name}")))?;
            self.prerequisites.insert(name.to_owned(), instance.state);
        }
        Ok(self.prerequisites[name].get(attribute).clone())
    }

    pub fn plan(&self, instance: &Instance, config: &Value) -> Result<Plan> {
        let config = &converted(instance.resource.attributes, config);
        let invalid = errors_in(&engine::validate(instance.resource, config));
        ensure!(
            invalid.is_empty(),
            "the derived configuration is not valid; give the field a `sample`: {invalid}"
        );
        let plan = engine::plan(
            self.session.settings(),
            instance.resource,
            &instance.state,
            config,
            instance.record.as_ref(),
        );
        succeeded(&plan.diagnostics)?;
        check_plan(instance.resource.attributes, &instance.state, config, &plan.state)?;
        Ok(plan)
    }

    /// Plans and applies a creation or an update. Gives the number of mutating calls that it took.
    pub async fn apply(&self, instance: &mut Instance, config: &Value) -> Result<usize> {
        let plan = self.plan(instance, config)?;
        if let Some(change) = plan.changes.iter().find(|change| change.effect != Effect::Send) {
            bail!("Replaces last: {} would not change in place", change.path);
        }
        self.emulator.take_calls();
        let outcome =
            engine::apply(&self.session, instance.resource, &instance.state, &plan.state, &plan.changes)
                .await;
        succeeded(&outcome.diagnostics)?;
        ensure!(
            fulfils(&plan.state, &outcome.state),
            "Does what it shows: planned {}, but got {}",
            plan.state,
            outcome.state
        );
        (instance.state, instance.record) = (outcome.state, Some(Record::of(instance.resource, config)));
        Ok(self.emulator.take_calls().iter().filter(|call| call.mutating).count())
    }

    pub async fn refresh(&self, instance: &mut Instance) -> Result<()> {
        let outcome = engine::refresh(&self.session, instance.resource, &instance.state).await;
        instance.state = outcome.state;
        succeeded(&outcome.diagnostics)
    }

    pub async fn destroy(&self, instance: &Instance) -> Result<()> {
        let outcome =
            engine::apply(&self.session, instance.resource, &instance.state, &Value::Null, &[]).await;
        // What the API cannot delete would stand in the way of the next one with its name.
        if matches!(instance.resource.delete, Deletion::Impossible) {
            self.emulator.forget_all(instance.resource.create.service.name, instance.resource.create.name);
        }
        succeeded(&outcome.diagnostics).map_err(|error| error.context("Destroys"))
    }
}

pub(crate) fn succeeded(diagnostics: &Diagnostics) -> Result<()> {
    ensure!(!diagnostics.has_errors(), "{}", errors_in(diagnostics));
    Ok(())
}

pub(crate) fn errors_in(diagnostics: &Diagnostics) -> String {
    let errors = diagnostics.0.iter().filter(|diagnostic| diagnostic.severity == Severity::Error);
    errors.map(|error| format!("{}: {}", error.summary, error.detail)).collect::<Vec<_>>().join(" ")
}

/// Terraform converts between text and numbers, as a reference to an id may need.
pub(crate) fn converted(attributes: &[Attribute], config: &Value) -> Value {
    let mut config = config.clone();
    for attribute in attributes {
        let Some(value) = config.get_mut(attribute.name) else { continue };
        *value = attribute.map_each(value, |element| {
            attribute.codec().map_or_else(
                || converted(attribute.members(), element),
                |codec| codec.primitive().coerce(element),
            )
        });
    }
    config
}

/// A planned value is the configured one, or the prior one, or else the provider's to compute.
fn check_plan(attributes: &[Attribute], prior: &Value, config: &Value, planned: &Value) -> Result<()> {
    for attribute in attributes {
        let [prior, config, planned] = [prior, config, planned].map(|object| object.get(attribute.name));
        let is_valid = match (config, attribute.collection) {
            (Value::Null, _) => planned.is_null() || attribute.mode.is_computed(),
            _ if attribute.codec().is_some() => planned == config || (planned == prior && !prior.is_null()),
            (_, Collection::Set) => planned.items().len() == config.items().len(),
            (_, collection) => {
                let priors = collection.each(prior).into_iter().chain(std::iter::repeat(Value::NULL));
                let (configs, plans) = (collection.each(config), collection.each(planned));
                for ((config, planned), prior) in configs.iter().zip(&plans).zip(priors) {
                    check_plan(attribute.members(), prior, config, planned)?;
                }
                configs.len() == plans.len()
            }
        };
        ensure!(is_valid, "Terraform would refuse {planned} as the plan for {} = {config}", attribute.name);
        ensure!(
            attribute.mode != Mode::Required || !planned.is_null(),
            "{} is required, yet planned as null",
            attribute.name
        );
    }
    Ok(())
}

/// Whether a result has every known value of its plan, and no unknown.
pub(crate) fn fulfils(planned: &Value, actual: &Value) -> bool {
    match (planned, actual) {
        (Value::Unknown, _) => actual.is_wholly_known(),
        (Value::List(plans), Value::List(items)) => {
            plans.len() == items.len() && plans.iter().zip(items).all(|(plan, item)| fulfils(plan, item))
        }
        (Value::Map(_), Value::Map(_)) => planned
            .entries()
            .chain(actual.entries())
            .all(|(name, _)| fulfils(planned.get(name), actual.get(name))),
        _ => planned == actual,
    }
}
