//! The first tier: one resource, argument by argument, held to the laws.

use anyhow::{Context, Result, ensure};
use provgen_core::Value;
use provgen_runtime::engine::{self, Effect, ID};
use provgen_runtime::tables::Deletion;
use provgen_runtime::tables::{Attribute, DataSource, Reads, find};

use crate::Suite;
use crate::case::{Case, Cases};
use crate::workspace::{Instance, Workspace, converted, fulfils, succeeded};

struct Run<'a> {
    suite: &'static Suite,
    case: Case<'a>,
    workspace: Workspace<'a>,
}

pub(crate) async fn run(suite: &'static Suite, resource: &str) -> Result<()> {
    let cases = Cases::parse(suite.cases)?;
    let mut run = Run { suite, case: cases.of(resource)?, workspace: Workspace::new(suite, &cases)? };
    let example = run.workspace.resolved(run.case.example()).await?;
    run.lifecycle(&example).await.with_context(|| format!("with {example}"))?;
    crate::faults::check(suite, &run.workspace, resource, &example).await?;
    for (name, values) in run.case.variations() {
        let mut configs = Vec::new();
        for value in values {
            configs.push(example.clone().with(name, run.workspace.resolved(value).await?));
        }
        let attribute = find(run.workspace.absent(resource)?.resource.attributes, name)
            .context("the case is out of date")?;
        run.vary(attribute, &example, &configs).await.with_context(|| format!("while varying {name}"))?;
    }
    Ok(())
}

impl Run<'_> {
    async fn lifecycle(&self, config: &Value) -> Result<()> {
        let before = self.workspace.emulator.objects();
        let instance = self.create(config).await?;
        self.check_lookup(&instance).await?;
        self.workspace.destroy(&instance).await?;
        if matches!(instance.resource.delete, Deletion::Impossible) {
            return Ok(());
        }
        let after = self.workspace.emulator.objects();
        let count = |objects: &std::collections::BTreeMap<_, std::collections::BTreeMap<_, _>>| {
            objects.values().map(|of_kind| of_kind.len()).sum::<usize>()
        };
        ensure!(count(&after) == count(&before), "Destroys: objects are left on the server");

        // The state still has it, as if it had been deleted elsewhere.
        self.workspace.destroy(&instance).await?;
        let mut stale = instance;
        self.workspace.refresh(&mut stale).await?;
        // A setting lasts as long as its object, so its absence shows as drift.
        let is_reset = matches!(stale.resource.delete, Deletion::Reset)
            && !stale.state.is_null()
            && !self.workspace.plan(&stale, config)?.changes.is_empty();
        ensure!(
            stale.state.is_null() || is_reset,
            "Destroys: an object deleted elsewhere stays in the state"
        );
        Ok(())
    }

    async fn create(&self, config: &Value) -> Result<Instance> {
        let mut instance = self.workspace.absent(self.case.resource)?;
        self.workspace.apply(&mut instance, config).await?;
        self.check_converges(&mut instance, config).await?;
        self.check_adopts(&instance, config).await?;
        Ok(instance)
    }

    /// Sets the argument on a live object, changes it and takes it away; then sets it at creation.
    async fn vary(&self, attribute: &Attribute, example: &Value, configs: &[Value]) -> Result<()> {
        let mut instance = self.create(example).await?;
        let initial = instance.state.get(attribute.name).clone();
        for config in configs.iter().chain([example]) {
            let plan = self.workspace.plan(&instance, config)?;
            if plan.changes.iter().any(|change| change.effect != Effect::Send) {
                ensure!(
                    !config.get(attribute.name).is_null(),
                    "Clears: omitting it would replace the object"
                );
                continue;
            }
            self.check_unknown_first(&instance, attribute, config, &plan.state)?;
            let calls = self
                .workspace
                .apply(&mut instance, config)
                .await
                .with_context(|| format!("with {config}"))?;
            ensure!(
                calls == 0 || !plan.changes.is_empty(),
                "Does what it shows: a plan with no change made a mutating call"
            );
            self.check_converges(&mut instance, config).await.with_context(|| format!("with {config}"))?;
            let is_cleared = config.get(attribute.name).is_null() && !plan.changes.is_empty();
            let actual = instance.state.get(attribute.name);
            let is_reset = *actual == initial || configs.iter().all(|set| set.get(attribute.name) != actual);
            ensure!(!is_cleared || is_reset, "Clears: it is still {actual} after its removal");
        }
        self.workspace.destroy(&instance).await?;
        let Some(config) = configs.first() else { return Ok(()) };
        self.workspace
            .destroy(&self.create(config).await.with_context(|| format!("when created with {config}"))?)
            .await
    }

    async fn check_converges(&self, instance: &mut Instance, config: &Value) -> Result<()> {
        self.workspace.refresh(instance).await?;
        ensure!(!instance.state.is_null(), "Converges: the object is gone after a refresh");
        let plan = self.workspace.plan(instance, config)?;
        let changed: Vec<String> = plan.changes.iter().map(|change| change.path.to_string()).collect();
        ensure!(
            changed.is_empty(),
            "Converges: the next plan changes {}, from {}",
            changed.join(", "),
            instance.state
        );
        ensure!(
            fulfils(&plan.state, &instance.state) && plan.state.is_wholly_known(),
            "Converges: {} is planned as {}",
            instance.state,
            plan.state
        );
        Ok(())
    }

    /// A plan made while the value was unknown must allow the one that is made once it is known.
    fn check_unknown_first(
        &self,
        instance: &Instance,
        attribute: &Attribute,
        config: &Value,
        last: &Value,
    ) -> Result<()> {
        let config = converted(instance.resource.attributes, config).with(attribute.name, Value::Unknown);
        let first = engine::plan(
            self.workspace.session.settings(),
            instance.resource,
            &instance.state,
            &config,
            instance.record.as_ref(),
        );
        for (name, planned) in first.state.entries().filter(|(_, planned)| planned.is_wholly_known()) {
            ensure!(
                planned == last.get(name),
                "Converges: {name} is planned as {planned} while the value is unknown, and then otherwise"
            );
        }
        Ok(())
    }

    async fn check_adopts(&self, made: &Instance, config: &Value) -> Result<()> {
        let state = engine::import(&self.workspace.session, made.resource, &self.case.import_id(&made.state))
            .await
            .state;
        let mut imported = Instance { resource: made.resource, state, record: None };
        self.workspace.refresh(&mut imported).await.context("Adopts")?;
        ensure!(
            imported.state.get(ID) == made.state.get(ID),
            "Adopts: the import has the id {}",
            imported.state.get(ID)
        );
        let calls = self.workspace.apply(&mut imported, config).await.context("Adopts")?;
        ensure!(calls == 0, "Adopts: the first apply after an import made a mutating call");
        self.check_converges(&mut imported, config).await.context("Adopts")
    }

    async fn check_lookup(&self, instance: &Instance) -> Result<()> {
        let Some(data_source @ DataSource { reads: Reads::Object(source), .. }) =
            self.suite.provider.data_source(instance.resource.name)
        else {
            return Ok(());
        };
        let (id, whole_id) = (instance.state.get(ID), source.resource.whole_id(&instance.state));
        let parts = source
            .id_arguments
            .iter()
            .zip(whole_id.splitn(source.id_arguments.len(), source.resource.id_separator));
        let by_id = Value::object(parts.map(|(argument, text)| {
            let text = if *argument == ID { id.text() } else { text };
            (
                *argument,
                find(data_source.attributes, argument)
                    .and_then(Attribute::codec)
                    .map_or(Value::Null, |codec| codec.primitive().coerce(&text.into())),
            )
        }));
        let listing = source.finders.iter().filter(|finder| {
            let required = finder
                .scope
                .iter()
                .filter(|scope| scope.required && scope.fallback.is_none())
                .map(|scope| scope.argument);
            finder.items.is_some()
                && required.chain([finder.argument]).all(|name| !instance.state.get(name).is_empty())
        });
        let by_name = listing.map(|finder| {
            let arguments = finder.scope.iter().map(|scope| scope.argument).chain([finder.argument]);
            Value::object(arguments.map(|name| (name, instance.state.get(name).clone())))
        });
        for config in [by_id].into_iter().chain(by_name) {
            succeeded(&engine::validate_lookup(data_source, &config))?;
            let found = engine::look_up(&self.workspace.session, data_source, &config).await;
            succeeded(&found.diagnostics).with_context(|| format!("Looks up exactly, by {config}"))?;
            ensure!(found.state.get(ID) == id, "Looks up exactly: {config} found {}", found.state.get(ID));
        }
        Ok(())
    }
}
