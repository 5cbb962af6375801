//! Takes each resource's example through its life on the real API, and then removes all that it made.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use provgen_core::Value;
use provgen_runtime::client::Session;
use provgen_runtime::engine::{self, Effect, ID, Record};
use provgen_runtime::tables::{Deletion, Resource};

use crate::Suite;
use crate::case::{Case, Cases};
use crate::workspace::{converted, errors_in, succeeded};

/// What derived names begin with.
const PLACEHOLDERS: [&str; 2] = ["example", "other"];

struct Run<'a> {
    suite: &'static Suite,
    session: Arc<Session>,
    prefix: &'a str,
    /// Every object that this run has made, in that order. Nothing else is ever deleted.
    made: Vec<(&'static Resource, Value)>,
}

pub(crate) async fn run(suite: &'static Suite, prefix: &str, selected: &[&str]) -> Result<()> {
    let (cases, session) = (Cases::parse(suite.cases)?, Arc::new(real_session(suite)?));
    let mut run = Run { suite, session: session.clone(), prefix, made: Vec::new() };
    let interrupts = tokio::spawn(async move {
        while tokio::signal::ctrl_c().await.is_ok() {
            println!("Interrupted; removing what was made");
            session.interrupt();
        }
    });
    let mut failures = 0;
    for resource in
        suite.provider.resources.iter().filter(|it| selected.is_empty() || selected.contains(&it.name))
    {
        let case = cases.of(resource.name)?;
        let needed: Vec<Case> = case.needs().map(|name| cases.of(name)).collect::<Result<_>>()?;
        match needed.iter().chain([&case]).find_map(|case| run.obstacle(case)) {
            Some(obstacle) => println!("{}: skipped, as {obstacle}", resource.name),
            None => {
                let outcome = run.check(&needed, case).await;
                failures += usize::from(outcome.is_err());
                println!(
                    "{}: {}",
                    resource.name,
                    outcome.map_or_else(|error| format!("FAILED: {error:#}"), |()| "ok".to_owned())
                );
                failures += run.sweep().await?;
            }
        }
        ensure!(!run.session.is_interrupted(), "interrupted");
    }
    interrupts.abort();
    ensure!(failures == 0, "{failures} failed");
    Ok(())
}

fn real_session(suite: &Suite) -> Result<Session> {
    let variables =
        std::env::vars_os().filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()));
    Session::new(suite.provider, &Value::Null, variables.collect())
        .map_err(|diagnostics| anyhow!("the provider cannot be configured: {}", errors_in(&diagnostics)))
}

impl Run<'_> {
    /// Why a run could not leave the account as it found it.
    fn obstacle(&self, case: &Case) -> Option<String> {
        match self.suite.provider.resource(case.resource)?.delete {
            Deletion::Impossible => Some(format!("the API cannot delete {}", case.resource)),
            Deletion::Reset if case.needs().next().is_none() => {
                Some(format!("{} would overwrite a setting of yours", case.resource))
            }
            _ => None,
        }
    }

    async fn check(&mut self, needed: &[Case<'_>], case: Case<'_>) -> Result<()> {
        for prerequisite in needed {
            self.create(prerequisite)
                .await
                .with_context(|| format!("while making its prerequisite {}", prerequisite.resource))?;
        }
        let (resource, config) = self.create(&case).await?;
        let record = Record::of(resource, &config);
        let state = self
            .converged(resource, &self.made[self.made.len() - 1].1, &config, Some(&record))
            .await
            .context("Converges")?;
        let imported = engine::import(&self.session, resource, &case.import_id(&state)).await.state;
        self.converged(resource, &imported, &config, None).await.context("Adopts")?;

        let variations = case.variations().map(|(name, value)| case.example().clone().with(name, value));
        let configs: Vec<Value> =
            variations.filter_map(|varied| self.config(resource, &varied).ok()).collect();
        let plans = configs.iter().map(|config| {
            (config, engine::plan(self.session.settings(), resource, &state, config, Some(&record)))
        });
        let in_place = |plan: &engine::Plan| {
            !plan.changes.is_empty() && plan.changes.iter().all(|change| change.effect == Effect::Send)
        };
        let Some((config, plan)) = plans.into_iter().find(|(_, plan)| in_place(plan)) else { return Ok(()) };
        let updated = engine::apply(&self.session, resource, &state, &plan.state, &plan.changes).await;
        self.made.last_mut().into_iter().for_each(|(_, state)| state.clone_from(&updated.state));
        succeeded(&updated.diagnostics).context("Does what it shows")?;
        self.converged(resource, &updated.state, config, Some(&Record::of(resource, config)))
            .await
            .map(drop)
            .context("Converges, after an update")
    }

    async fn create(&mut self, case: &Case<'_>) -> Result<(&'static Resource, Value)> {
        let resource = self.suite.provider.resource(case.resource).context("the case is out of date")?;
        let config = self.config(resource, case.example())?;
        let plan = engine::plan(self.session.settings(), resource, &Value::Null, &config, None);
        succeeded(&plan.diagnostics)?;
        let created = engine::apply(&self.session, resource, &Value::Null, &plan.state, &[]).await;
        self.made.extend((!created.state.is_null()).then_some((resource, created.state)));
        succeeded(&created.diagnostics).map(|()| (resource, config))
    }

    /// With this run's prefix in its names, and this run's objects for its references.
    fn config(&self, resource: &Resource, example: &Value) -> Result<Value> {
        let mut config = example.clone();
        for name in resource.id.last().and_then(|own| own.argument).into_iter().chain(["name"]) {
            let given = config.get(name).text();
            if !given.is_empty() && !given.starts_with("${") && !given.starts_with(self.prefix) {
                let rest = PLACEHOLDERS
                    .iter()
                    .find_map(|placeholder| given.strip_prefix(placeholder))
                    .unwrap_or(given);
                config.set(name, format!("{}{rest}", self.prefix));
            }
        }
        let config = converted(resource.attributes, &self.resolved(&config));
        ensure!(config.is_wholly_known(), "it refers to an object that was not made");
        succeeded(&engine::validate(resource, &config)).map(|()| config)
    }

    fn resolved(&self, value: &Value) -> Value {
        let Some(reference) = value.text().strip_prefix("${").and_then(|rest| rest.strip_suffix('}')) else {
            return value.map_elements(|element| self.resolved(element));
        };
        let (name, attribute) = reference.split_once('.').unwrap_or((reference, ID));
        let found = self.made.iter().find(|(resource, _)| resource.name == name);
        found.map_or(Value::Unknown, |(_, state)| state.get(attribute).clone())
    }

    /// The state after a refresh, which must need no change.
    async fn converged(
        &self,
        resource: &'static Resource,
        state: &Value,
        config: &Value,
        record: Option<&Record>,
    ) -> Result<Value> {
        let refreshed = engine::refresh(&self.session, resource, state).await;
        succeeded(&refreshed.diagnostics)?;
        ensure!(!refreshed.state.is_null(), "the object is gone");
        let plan = engine::plan(self.session.settings(), resource, &refreshed.state, config, record);
        let changed: Vec<String> = plan.changes.iter().map(|change| change.path.to_string()).collect();
        ensure!(changed.is_empty(), "the next plan changes {}", changed.join(", "));
        Ok(refreshed.state)
    }

    /// Gives the number of objects that are left. It has a session of its own, which no interrupt has ended.
    async fn sweep(&mut self) -> Result<usize> {
        let (session, mut left) = (real_session(self.suite)?, 0);
        while let Some((resource, state)) = self.made.pop() {
            let deleted = engine::apply(&session, resource, &state, &Value::Null, &[]).await;
            if deleted.diagnostics.has_errors() {
                println!(
                    "LEFT BEHIND: {} {}. {}",
                    resource.name,
                    resource.whole_id(&state),
                    errors_in(&deleted.diagnostics)
                );
                left += 1;
            }
        }
        Ok(left)
    }
}
