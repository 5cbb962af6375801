//! The two laws that need a server that goes wrong: "Never orphans" and "Survives replies".

mod orphans;
mod replies;
mod trial;

use std::collections::BTreeMap;

use anyhow::Result;
use provgen_core::Value;
use provgen_emulator::{Call, Checkpoint, Fault};
use provgen_runtime::engine::{self, Outcome};

use self::trial::Trials;
use crate::Suite;
use crate::law::{Held, Law, Under};
use crate::workspace::{Instance, Workspace, succeeded};

type Objects = BTreeMap<String, BTreeMap<String, Value>>;

/// Takes one configuration through trials, each from the same server.
struct Subject<'a> {
    workspace: &'a Workspace<'a>,
    trials: Trials<'a>,
    config: &'a Value,
    absent: Instance,
    start: Checkpoint,
}

/// What a creation gives when nothing goes wrong.
struct Undisturbed {
    instance: Instance,
    calls: Vec<Call>,
    objects: Objects,
    server: Checkpoint,
}

impl Undisturbed {
    /// Enough calls to recover from a fault in. A step that takes more is interrupted.
    fn patience(&self) -> usize {
        self.calls.len() + 3
    }
}

/// Leaves the server as it was.
pub(crate) async fn check(
    suite: &'static Suite,
    workspace: &Workspace<'_>,
    resource: &str,
    config: &Value,
) -> Held {
    let emulator = &workspace.emulator;
    let (trials, absent) =
        (Trials::new(suite, emulator), workspace.absent(resource).under(Law::NeverOrphans)?);
    let mut subject = Subject { workspace, trials, config, absent, start: emulator.checkpoint() };
    let (outcome, calls) = subject.create(&[], |_| false).await.under(Law::NeverOrphans)?;
    succeeded(&outcome.diagnostics).under(Law::NeverOrphans)?;
    let instance = subject.holding(outcome.state);
    let usual = Undisturbed { instance, calls, objects: emulator.objects(), server: emulator.checkpoint() };
    subject.never_orphans(&usual).await.under(Law::NeverOrphans)?;
    subject.survives_replies(&usual).await.under(Law::SurvivesReplies)?;
    emulator.roll_back(&subject.start);
    Ok(())
}

impl Subject<'_> {
    async fn create(
        &mut self,
        faults: &[Fault],
        is_enough: impl Fn(&[Call]) -> bool,
    ) -> Result<(Outcome, Vec<Call>)> {
        let (resource, plan) = (self.absent.resource, self.workspace.plan(&self.absent, self.config)?);
        let step = async |session: &_| engine::apply(session, resource, Value::NULL, &plan.state, &[]).await;
        self.trials.run(faults, is_enough, step).await
    }

    fn holding(&self, state: Value) -> Instance {
        let mut instance = self.absent.clone();
        instance.state = state;
        instance
    }
}
