//! Whatever befalls a create, its object is in the state, once, and no other object is.

use anyhow::{Context, Result, ensure};
use provgen_emulator::{Call, Fault, FaultKind};
use provgen_runtime::engine::{ID, Outcome};
use provgen_runtime::tables::Deletion;

use super::trial::after_fault;
use super::{Objects, Subject, Undisturbed};
use crate::workspace::errors_in;

/// How the error of a create begins its advice, when the outcome cannot be known.
const UNSURE: &str = "may have made the object";

impl Subject<'_> {
    pub(super) async fn never_orphans(&mut self, usual: &Undisturbed) -> Result<()> {
        let emulator = &self.workspace.emulator;
        emulator.roll_back(&self.start);
        let before = emulator.objects();
        let writes = |calls: &[Call]| calls.iter().filter(|call| call.mutating).count();
        let recovery = usual.patience();
        for spared in 0..writes(&usual.calls) {
            emulator.roll_back(&self.start);
            let (outcome, _) = self.create(&[], |calls| writes(calls) > spared).await?;
            let checked = self.check_accounted_for(outcome, &before, usual).await;
            checked.with_context(|| format!("after an interrupt at write {}", spared + 1))?;

            for (kind, patience) in [
                (FaultKind::LostReply, recovery),
                (FaultKind::FailedOperation, recovery),
                (FaultKind::EndlessOperation, 1),
            ] {
                emulator.roll_back(&self.start);
                let (outcome, calls) =
                    self.create(&[Fault::once(kind, spared)], after_fault(patience)).await?;
                let Some(struck) = calls.iter().find(|call| call.fault.is_some()) else { continue };
                let checked = self.check_accounted_for(outcome, &before, usual).await;
                checked.with_context(|| format!("after {kind} at {}", struck.method))?;
            }
        }
        // A lagging read must not pass for proof that a failed create left nothing.
        emulator.roll_back(&self.start);
        let faults = [Fault::once(FaultKind::FailedOperation, 0), Fault::once(FaultKind::StaleRead, 0)];
        let (outcome, _) = self.create(&faults, after_fault(recovery)).await?;
        self.check_accounted_for(outcome, &before, usual).await.context("after a stale read")?;
        self.check_takes_no_other(usual).await
    }

    async fn check_accounted_for(
        &self,
        outcome: Outcome,
        before: &Objects,
        usual: &Undisturbed,
    ) -> Result<()> {
        let (after, errors) = (self.workspace.emulator.objects(), errors_in(&outcome.diagnostics));
        if let Some(service) = surplus(&after, &usual.objects) {
            anyhow::bail!("{service} has a duplicate");
        }
        let made = surplus(&after, before);
        if outcome.state.is_null() {
            ensure!(
                made.is_none() || errors.contains(UNSURE),
                "{} has a new object that is not in the state, and the error does not say so: {errors}",
                made.unwrap_or_default()
            );
            return Ok(());
        }
        // The next apply replaces what is tainted, so the state must do for a refresh and a delete.
        let mut instance = self.holding(outcome.state);
        self.workspace.refresh(&mut instance).await?;
        if matches!(instance.resource.delete, Deletion::Impossible) {
            ensure!(made.is_none() || !instance.state.is_null(), "the id in the state finds no object");
            return Ok(());
        }
        if !instance.state.is_null() {
            self.workspace.destroy(&instance).await?;
        }
        let left = self.workspace.emulator.objects();
        let left = surplus(&left, before);
        ensure!(
            left.is_none() || errors.contains(UNSURE),
            "{} has a new object that the state does not lead to: {errors}",
            left.unwrap_or_default()
        );
        Ok(())
    }

    /// A second create of the same configuration fails, or makes another object.
    async fn check_takes_no_other(&mut self, usual: &Undisturbed) -> Result<()> {
        // A setting is there for as long as its object is, and is meant to be overwritten.
        // An action that nothing undoes, such as a validation, has the id of what it acts on and can destroy nothing.
        let resource = self.absent.resource;
        let is_action = matches!(resource.delete, Deletion::Impossible) && resource.create.has_verb("POST");
        if resource.manners.is_setting || is_action {
            return Ok(());
        }
        let whole_id = |state| usual.instance.resource.whole_id(state);
        let mut states = Vec::new();
        for faults in [&[][..], &[Fault::once(FaultKind::LostReply, 0)]] {
            self.workspace.emulator.roll_back(&usual.server);
            states.push(self.create(faults, after_fault(usual.patience())).await?.0.state);
        }
        ensure!(
            states.iter().all(|state| state.is_null() || whole_id(state) != whole_id(&usual.instance.state)),
            "a create took {} into its state, which existed before",
            usual.instance.state.get(ID)
        );
        Ok(())
    }
}

/// A service that has more objects in the first than in the second.
fn surplus<'a>(objects: &'a Objects, other: &Objects) -> Option<&'a str> {
    let mut services = objects.iter();
    let found =
        services.find(|(service, held)| held.len() > other.get(*service).map_or(0, |held| held.len()));
    found.map(|(service, _)| service.as_str())
}
