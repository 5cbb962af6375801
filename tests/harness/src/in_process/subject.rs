//! The resource under test, on an emulator of its own, and the laws that hold after any apply.

use std::cell::RefCell;
use std::collections::BTreeSet;

use provgen_core::{Path, Value};
use provgen_emulator::Checkpoint;
use provgen_runtime::engine::{self, Effect, ID, Plan};
use provgen_runtime::tables::Resource;

use super::field::{Choices, Field, Fields, walk};
use super::{discovery, secrets, server};
use crate::Suite;
use crate::case::Case;
use crate::law::{Held, Law, Under, hold};
use crate::workspace::{Instance, Workspace, converted, errors_in, fulfils};

pub(super) struct Subject<'a> {
    pub suite: &'static Suite,
    pub resource: &'static Resource,
    pub case: Case<'a>,
    pub fields: &'a Fields<'a>,
    pub workspace: Workspace<'a>,
    /// The server with every prerequisite, which an object may use up.
    pub start: Option<Checkpoint>,
    /// The configurations that the object at hand has been given, for a failure to show.
    pub history: RefCell<Vec<Value>>,
    /// The paths that have had a value in an apply which kept the laws.
    pub exercised: RefCell<BTreeSet<String>>,
}

impl Subject<'_> {
    pub async fn make_prerequisites(&mut self) -> anyhow::Result<()> {
        for value in self.fields.all().flat_map(|field| &field.values) {
            self.workspace.resolved(value).await?;
        }
        self.start = Some(self.workspace.emulator.checkpoint());
        Ok(())
    }

    /// With ids for its references.
    pub fn config(&self, choices: &Choices) -> Value {
        converted(self.resource.attributes, &self.workspace.substituted(&self.fields.config(choices)))
    }

    /// Notes the configuration as the next that the object is given.
    pub fn attempt(&self, choices: &Choices) -> Value {
        self.history.borrow_mut().push(self.fields.config(choices));
        self.config(choices)
    }

    pub fn absent(&self) -> Instance {
        Instance { resource: self.resource, state: Value::Null, record: None }
    }

    /// Why the provider would not make an object like this.
    pub fn objection(&self, choices: &Choices) -> Option<String> {
        let config = self.config(choices);
        let mut diagnostics = engine::validate(self.resource, &config);
        if !diagnostics.has_errors() {
            diagnostics = self.workspace.unchecked_plan(&self.absent(), &config).diagnostics;
        }
        diagnostics.has_errors().then(|| errors_in(&diagnostics))
    }

    pub async fn create(&self, choices: &Choices<'_>) -> Held<Instance> {
        self.history.take();
        self.start.iter().for_each(|start| self.workspace.emulator.roll_back(start));
        let (mut instance, config) = (self.absent(), self.attempt(choices));
        let plan = self.workspace.plan(&instance, &config).under(Law::DoesWhatItShows)?;
        let calls =
            self.workspace.carry_out(&mut instance, &config, &plan).await.under(Law::DoesWhatItShows)?;
        for field in self.fields.all() {
            server::check_sent(self.resource, field, &Value::Null, &config, &calls)?;
        }
        self.check_converges(&mut instance, &config).await?;
        Ok(instance)
    }

    /// Applies a plan that changes the object in place. Gives whether that took a mutating call.
    pub async fn update(&self, instance: &mut Instance, config: &Value, plan: &Plan) -> Held<bool> {
        let (prior, before) = (instance.state.clone(), self.workspace.emulator.objects());
        let calls = self.workspace.carry_out(instance, config, plan).await.under(Law::DoesWhatItShows)?;
        if let Some(call) = calls.first().filter(|_| plan.changes.is_empty()) {
            return Err(Law::DoesWhatItShows.broken(format!("a plan with no change called {}", call.method)));
        }
        let changed = || self.fields.all().filter(|field| field.is_changed_by(plan));
        for field in changed() {
            server::check_sent(self.resource, field, &prior, config, &calls)?;
        }
        // The tables do not say which of the server's fields a hook manages.
        if !changed().any(Field::is_left_to_hooks) {
            server::check_unmanaged(self.resource, &prior, &before, &self.workspace.emulator.objects())?;
        }
        self.check_converges(instance, config).await?;
        let (resource, root) = (self.resource, Path::default());
        server::check_as_planned(resource, resource.attributes, &plan.state, &instance.state, &root)?;
        Ok(!calls.is_empty())
    }

    pub async fn destroy(&self, instance: &Instance) -> Held {
        self.workspace.destroy(instance).await.under(Law::Destroys)
    }

    async fn check_converges(&self, instance: &mut Instance, config: &Value) -> Held {
        let applied = instance.state.clone();
        self.workspace.refresh(instance).await.under(Law::Converges)?;
        hold!(!instance.state.is_null(), Law::Converges, ID, "the object is gone after a refresh");
        let plan = self.workspace.plan(instance, config).under(Law::Converges)?;
        if let Some(change) = plan.changes.first() {
            let [old, new] = [&instance.state, &plan.state].map(|state| change.path.find(state));
            let detail = format!("the next plan changes it from {old} to {new}");
            return Err(Law::Converges.broken_at(&change.path, detail));
        }
        for (name, planned) in plan.state.entries() {
            let actual = instance.state.get(name);
            let is_same = planned.is_wholly_known() && fulfils(planned, actual);
            hold!(is_same, Law::Converges, name, "the next plan shows {actual} as {planned}");
        }
        secrets::check_state(self.resource, &applied, &instance.state)?;
        secrets::check_messages(self.resource, &instance.state, &self.workspace.take_messages())?;
        let mut exercised = self.exercised.borrow_mut();
        walk(self.resource.attributes, config, "", &mut |path, _, _| exercised.extend([path.to_owned()]));
        Ok(())
    }

    pub async fn check_adopts(&self, made: &Instance, choices: &Choices<'_>) -> Held {
        let (id, config) = (self.case.import_id(&made.state), self.config(choices));
        let state = engine::import(&self.workspace.session, self.resource, &id).await.state;
        let mut imported = Instance { state, ..self.absent() };
        self.workspace.refresh(&mut imported).await.under(Law::Adopts)?;
        let found = imported.state.get(ID);
        hold!(found == made.state.get(ID), Law::Adopts, ID, "importing {id} gives the id {found}");
        let as_imported = imported.clone();
        crate::pulumi::check_import(self.workspace.session.settings(), &imported).under(Law::Adopts)?;
        let plan = self.workspace.plan(&imported, &config).under(Law::Adopts)?;
        let first = plan.changes.first().map(|change| &change.path);
        let blame = |detail: &str| {
            first.map_or(Law::Adopts.broken(detail), |path| Law::Adopts.broken_at(path, detail))
        };
        if !is_in_place(&plan) {
            return Err(blame("the first plan after an import replaces the object, or refuses a change"));
        }
        let calls = self.workspace.carry_out(&mut imported, &config, &plan).await.under(Law::Adopts)?;
        if let Some(call) = calls.first() {
            return Err(blame(&format!("the first apply after an import called {}", call.method)));
        }
        self.check_converges(&mut imported, &config).await.under(Law::Adopts)?;
        discovery::check_generated_config(self, &as_imported, &config)
    }
}

pub(super) fn is_in_place(plan: &Plan) -> bool {
    plan.changes.iter().all(|change| change.effect == Effect::Send)
}
