//! The first tier: one resource, field by field, held to the laws.

mod batches;
mod constraints;
mod field;
mod lifecycle;
mod secrets;
mod server;
mod subject;
mod trial;

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use provgen_core::Value;
use provgen_runtime::tables::Attribute;

use self::batches::Batch;
use self::field::{Choices, Field, Fields, first_values};
use self::subject::Subject;
use crate::Suite;
use crate::case::Cases;
use crate::law::Breach;
use crate::report::{Failure, Report};
use crate::workspace::Workspace;

/// Every resource has these alike, so counting them would flatter the share of fields exercised.
const TIMEOUTS: &str = "timeouts";

pub(crate) async fn run(suite: &'static Suite, resource: &str, report: &mut Report) -> Result<()> {
    let cases = Cases::of_suite(suite)?;
    let workspace = Workspace::new(suite, cases)?;
    let tables = workspace.absent(resource)?.resource;
    let fields = Fields::of(tables, cases.of(resource)?, workspace.session.settings())?;
    let run = Run { suite, cases, resource, fields: &fields };

    let mut subject = run.subject(workspace).await?;
    if let Some(objection) = subject.objection(&Choices::new()) {
        bail!("the derived example is not valid; give the field a `sample`: {objection}");
    }
    let mut outcome = lifecycle::run(&subject).await;
    if outcome.is_ok() {
        let example = subject.config(&Choices::new());
        outcome = crate::faults::check(suite, &subject.workspace, resource, &example).await;
    }
    make_prerequisites(&mut subject).await?;
    outcome = outcome.and_then(|()| fields.all().try_for_each(|field| constraints::check(&subject, field)));
    report.failure = outcome.err().map(|breach| failure(&subject, breach, &[]));

    let packing = batches::pack(&subject);
    let mut pending: Vec<Batch> = packing.batches.into_iter().rev().collect();
    while let Some(batch) = pending.pop().filter(|_| report.failure.is_none()) {
        match trial::run(&subject, &batch).await {
            Ok(hindered) => {
                let alone = hindered.into_iter().map(|field| vec![field]);
                pending.extend(alone.filter(|batch| subject.objection(&first_values(batch)).is_none()));
            }
            Err(breach) => {
                report.failure = Some(run.shrunk(batch.clone(), failure(&subject, breach, &batch)).await?)
            }
        }
    }

    let exercised = subject.exercised.take();
    let mut refused = packing.refused;
    refused.retain(|(field, _)| !exercised.contains(field.path));
    count_fields(tables.attributes, &exercised, &fields, &refused, report);
    match refused.iter().find(|(field, _)| field.is_declared && report.failure.is_none()) {
        Some((field, objection)) => bail!("the `sample` of {} is not valid: {objection}", field.path),
        None => Ok(()),
    }
}

struct Run<'a> {
    suite: &'static Suite,
    cases: &'a Cases,
    resource: &'a str,
    fields: &'a Fields<'a>,
}

impl<'a> Run<'a> {
    async fn subject(&self, mut workspace: Workspace<'a>) -> Result<Subject<'a>> {
        workspace.resolved(self.fields.example).await?;
        Ok(Subject {
            suite: self.suite,
            resource: workspace.absent(self.resource)?.resource,
            case: self.cases.of(self.resource)?,
            fields: self.fields,
            workspace,
            start: None,
            history: Default::default(),
            exercised: Default::default(),
        })
    }

    /// Drops ever smaller parts of the batch, for as long as the same law is still broken on a new emulator.
    async fn shrunk(&self, mut batch: Batch<'a>, mut smallest: Failure) -> Result<Failure> {
        let mut size = batch.len();
        while size > 1 {
            size = size.div_ceil(2);
            let mut start = 0;
            while start < batch.len() {
                let rest = [&batch[..start], &batch[batch.len().min(start + size)..]].concat();
                match self.failure_of(&rest).await?.filter(|failure| failure.law == smallest.law) {
                    Some(failure) => (batch, smallest) = (rest, failure),
                    None => start += size,
                }
            }
        }
        Ok(smallest)
    }

    async fn failure_of(&self, batch: &Batch<'a>) -> Result<Option<Failure>> {
        let mut subject = self.subject(Workspace::new(self.suite, self.cases)?).await?;
        make_prerequisites(&mut subject).await?;
        if subject.objection(&first_values(batch)).is_some() {
            return Ok(None);
        }
        Ok(trial::run(&subject, batch).await.err().map(|breach| failure(&subject, breach, batch)))
    }
}

async fn make_prerequisites(subject: &mut Subject<'_>) -> Result<()> {
    for value in subject.fields.all().flat_map(|field| &field.values) {
        subject.workspace.resolved(value).await?;
    }
    subject.start = Some(subject.workspace.emulator.checkpoint());
    Ok(())
}

/// Where the check could not tell the field, those of the smallest batch are to blame.
fn failure(subject: &Subject, Breach { law, field, detail }: Breach, batch: &[&Field]) -> Failure {
    let paths: Vec<&str> = batch.iter().map(|field| field.path).collect();
    let field = field.or_else(|| (!paths.is_empty()).then(|| paths.join(", ")));
    let place = field.as_ref().map_or("in its example".to_owned(), |field| format!("at {field}"));
    let history = subject.history.take();
    Failure {
        message: format!("{} breaks {law} {place}: {detail}", subject.resource.name),
        law: Some(law as u8),
        field,
        configurations: history[history.len().saturating_sub(2)..].iter().map(Value::to_string).collect(),
    }
}

fn count_fields(
    attributes: &'static [Attribute],
    exercised: &BTreeSet<String>,
    fields: &Fields,
    refused: &[(&Field, String)],
    report: &mut Report,
) {
    let counted = attributes.iter().filter(|attribute| attribute.name != TIMEOUTS);
    let mut pending: Vec<_> = counted.map(|attribute| (attribute.name.to_owned(), attribute)).collect();
    while let Some((path, attribute)) = pending.pop() {
        if !attribute.mode.is_settable() {
            continue;
        }
        pending.extend(attribute.members().iter().map(|member| (format!("{path}.{}", member.name), member)));
        if exercised.contains(&path) {
            report.exercised += 1;
            continue;
        }
        let reason = match refused.iter().find(|(field, _)| field.path == path) {
            Some((_, objection)) => format!("the derived value is refused: {objection}"),
            None if fields.all().all(|field| field.path != path) => "it has no sample".to_owned(),
            None => "no configuration with it was applied".to_owned(),
        };
        report.unexercised.insert(path, reason);
    }
}
