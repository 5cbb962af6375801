//! A reply with members missing, null, extra or unrecognised may fail a step, but never the provider.

use anyhow::{Context, Result, ensure};
use provgen_core::Value;
use provgen_emulator::{Fault, FaultKind};
use provgen_runtime::engine;

use super::trial::after_fault;
use super::{Subject, Undisturbed};
use crate::workspace::succeeded;

/// Which members go is left to chance, so a read is tried with several seeds.
const SEEDS: u64 = 4;

impl Subject<'_> {
    pub(super) async fn survives_replies(&mut self, usual: &Undisturbed) -> Result<()> {
        for kind in FaultKind::ODD_REPLIES.into_iter().chain([FaultKind::EmptyResponse]) {
            self.survives(kind, usual).await.with_context(|| format!("with {kind} in every reply"))?;
        }
        Ok(())
    }

    async fn survives(&mut self, kind: FaultKind, usual: &Undisturbed) -> Result<()> {
        let (emulator, faults) = (&self.workspace.emulator, [Fault::always(kind)]);
        let (resource, state) = (usual.instance.resource, &usual.instance.state);
        // A wait for a status that never shows has to be ended.
        let patience = || after_fault(usual.patience());
        emulator.roll_back(&self.start);
        let (made, _) = self.create(&faults, patience()).await.context("in a create")?;
        ensure!(made.state.is_wholly_known(), "a create left an unknown in {}", made.state);

        emulator.roll_back(&usual.server);
        let is_by_chance = matches!(kind, FaultKind::MissingMembers | FaultKind::NullMembers);
        for seed in 0..if is_by_chance { SEEDS } else { 1 } {
            emulator.inject_at_random(1.0, vec![kind], seed);
            let refresh = async |session: &_| engine::refresh(session, resource, state).await;
            let (read, _) = self.trials.run(&[], |_| false, refresh).await.context("in a refresh")?;
            ensure!(read.state.is_wholly_known(), "a refresh left an unknown in {}", read.state);
            if kind == FaultKind::ExtraMembers {
                succeeded(&made.diagnostics).and(succeeded(&read.diagnostics))?;
                ensure!(!read.state.is_null(), "the object left the state");
                let plan = self.workspace.plan(&self.holding(read.state), self.config)?;
                let changed: Vec<String> =
                    plan.changes.iter().map(|change| change.path.to_string()).collect();
                ensure!(changed.is_empty(), "the next plan changes {}", changed.join(", "));
            }
        }

        let delete = async |session: &_| engine::apply(session, resource, state, Value::NULL, &[]).await;
        self.trials.run(&faults, patience(), delete).await.context("in a delete").map(drop)
    }
}
