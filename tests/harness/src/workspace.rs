//! Drives the engine as Terraform would, and holds each step to Terraform's rules.

use std::cell::RefCell;
use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};
use provgen_core::{Collection, Mode, Value};
use provgen_emulator::{Call, Emulator};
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
    /// The text of every diagnostic that has not been asked for yet.
    messages: RefCell<String>,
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
        let session = suite.session_at(&emulator.address())?.hurried();
        Ok(Self {
            suite,
            cases,
            emulator,
            session,
            prerequisites: HashMap::new(),
            messages: RefCell::default(),
        })
    }

    pub fn absent(&self, name: &str) -> Result<Instance> {
        let Some(resource) = self.suite.provider.resource(name) else { bail!("there is no resource {name}") };
        Ok(Instance { resource, state: Value::Null, record: None })
    }

    /// The configuration with ids for its references, whose objects are made if need be.
    pub async fn resolved(&mut self, config: &Value) -> Result<Value> {
        for (name, _) in leaves(config).into_iter().filter_map(reference_in) {
            if !self.prerequisites.contains_key(name) {
                let (mut instance, cases) = (self.absent(name)?, self.cases);
                let example = Box::pin(self.resolved(cases.of(name)?.example())).await?;
                self.apply(&mut instance, &example)
                    .await
                    .map_err(|error| error.context(format!("while making its prerequisite {name}")))?;
                self.prerequisites.insert(name.to_owned(), instance.state);
            }
        }
        Ok(self.substituted(config))
    }

    /// The configuration with ids for its references, whose objects have been made.
    pub fn substituted(&self, config: &Value) -> Value {
        match reference_in(config)
            .and_then(|(name, attribute)| Some((self.prerequisites.get(name)?, attribute)))
        {
            Some((state, attribute)) => state.gathered(attribute),
            None => config.map_elements(|element| self.substituted(element)),
        }
    }

    pub fn take_messages(&self) -> String {
        self.messages.take()
    }

    fn heard(&self, diagnostics: &Diagnostics) -> Result<()> {
        self.messages.borrow_mut().push_str(&messages_in(diagnostics));
        succeeded(diagnostics)
    }

    pub fn unchecked_plan(&self, instance: &Instance, config: &Value) -> Plan {
        engine::plan(
            self.session.settings(),
            instance.resource,
            &instance.state,
            config,
            instance.record.as_ref(),
        )
    }

    pub fn plan(&self, instance: &Instance, config: &Value) -> Result<Plan> {
        let config = &converted(instance.resource.attributes, config);
        self.heard(&engine::validate(instance.resource, config)).context("the configuration is not valid")?;
        let plan = self.unchecked_plan(instance, config);
        self.heard(&plan.diagnostics)?;
        check_plan(instance.resource.attributes, &instance.state, config, &plan.state)?;
        crate::pulumi::check_plan(self.session.settings(), instance, config, &plan)
            .context("under Pulumi")?;
        Ok(plan)
    }

    /// Plans and applies a creation or an update. Gives the number of mutating calls that it took.
    pub async fn apply(&self, instance: &mut Instance, config: &Value) -> Result<usize> {
        let plan = self.plan(instance, config)?;
        if let Some(change) = plan.changes.iter().find(|change| change.effect != Effect::Send) {
            bail!("Replaces last: {} would not change in place", change.path);
        }
        Ok(self.carry_out(instance, config, &plan).await?.len())
    }

    /// Gives the mutating calls that it took.
    pub async fn carry_out(&self, instance: &mut Instance, config: &Value, plan: &Plan) -> Result<Vec<Call>> {
        self.emulator.take_calls();
        let outcome =
            engine::apply(&self.session, instance.resource, &instance.state, &plan.state, &plan.changes)
                .await;
        self.heard(&outcome.diagnostics)?;
        ensure!(fulfils(&plan.state, &outcome.state), "planned {}, but got {}", plan.state, outcome.state);
        (instance.state, instance.record) = (outcome.state, Some(Record::of(instance.resource, config)));
        Ok(self.emulator.take_calls().into_iter().filter(|call| call.mutating).collect())
    }

    pub async fn refresh(&self, instance: &mut Instance) -> Result<()> {
        let outcome = engine::refresh(&self.session, instance.resource, &instance.state).await;
        instance.state = outcome.state;
        self.heard(&outcome.diagnostics)
    }

    pub async fn destroy(&self, instance: &Instance) -> Result<()> {
        let delete =
            async |state| engine::apply(&self.session, instance.resource, state, Value::NULL, &[]).await;
        let mut unprotected = instance.state.clone();
        if let Some(flag) =
            instance.resource.manners.protected_by.filter(|flag| instance.state.get(flag).is_true())
        {
            ensure!(delete(&instance.state).await.diagnostics.has_errors(), "`{flag}` does not protect it");
            unprotected.set(flag, false);
        }
        let outcome = delete(&unprotected).await;
        // What the API cannot delete would stand in the way of the next one with its name.
        if matches!(instance.resource.delete, Deletion::Impossible) {
            self.emulator.forget_all(instance.resource.create.service.name, instance.resource.create.name);
        }
        self.heard(&outcome.diagnostics).context("on deletion")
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

pub(crate) fn messages_in(diagnostics: &Diagnostics) -> String {
    diagnostics
        .0
        .iter()
        .map(|diagnostic| format!("{}: {}\n", diagnostic.summary, diagnostic.detail))
        .collect()
}

/// The resource and the attribute that a text such as `${type.name}` stands for.
fn reference_in(value: &Value) -> Option<(&str, &str)> {
    let reference = value.text().strip_prefix("${")?.strip_suffix('}')?;
    Some(reference.split_once('.').unwrap_or((reference, engine::ID)))
}

/// Every scalar in a value.
pub(crate) fn leaves(value: &Value) -> Vec<&Value> {
    match value {
        Value::List(items) => items.iter().flat_map(leaves).collect(),
        Value::Map(members) => members.values().flat_map(leaves).collect(),
        scalar => vec![scalar],
    }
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
