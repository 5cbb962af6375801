//! The first tier: one resource, field by field, held to the laws.

mod batches;
mod constraints;
mod discovery;
mod field;
mod lifecycle;
mod secrets;
mod server;
mod subject;
mod trial;
mod write_only;

use anyhow::{Result, bail};
use provgen_core::Value;

use self::batches::{Batch, Packing};
use self::field::{Choices, Field, Fields, first_values};
use self::subject::Subject;
use crate::Suite;
use crate::case::Cases;
use crate::law::Breach;
use crate::report::{Failure, Report};
use crate::workspace::Workspace;

/// Every resource has these alike, so counting them would flatter the share of fields exercised.
const TIMEOUTS: &str = "timeouts";

/// Shrinking is slow, and later failures often follow from the first.
const MOST_FAILURES: usize = 8;

pub(crate) async fn run(suite: &'static Suite, name: &str, report: &mut Report) -> Result<()> {
    let cases = Cases::of_suite(suite)?;
    let (mut workspace, case) = (Workspace::new(suite, cases)?, cases.of(name)?);
    let resource = workspace.absent(name)?.resource;
    let fields = &Fields::of(resource, case, workspace.session.settings())?;
    let example = workspace.resolved(fields.example).await?;
    let (history, exercised) = Default::default();
    let mut subject = Subject { suite, resource, case, fields, workspace, start: None, history, exercised };
    if let Some(objection) = subject.objection(&Choices::new()) {
        bail!("the derived example is not valid; give the field a `sample`: {objection}");
    }

    let mut outcome = lifecycle::run(&subject).await;
    if outcome.is_ok() {
        outcome = crate::faults::check(suite, &subject.workspace, name, &example).await;
    }
    let refused = match outcome {
        Ok(()) => {
            subject.make_prerequisites().await?;
            try_fields(&subject, &mut report.failures).await
        }
        Err(breach) => {
            report.failures.push(failure(&subject, breach, &[]));
            Vec::new()
        }
    };
    count_fields(&subject, &refused, report);
    match refused.iter().find(|(field, _)| field.is_declared && report.failures.is_empty()) {
        Some((field, objection)) => bail!("the `sample` of {} is not valid: {objection}", field.path),
        None => Ok(()),
    }
}

/// Gives the fields that are in no valid configuration, each with the provider's objection.
async fn try_fields<'a>(subject: &Subject<'a>, failures: &mut Vec<Failure>) -> Vec<(&'a Field<'a>, String)> {
    let Packing { batches, mut refused } = batches::pack(subject);
    for field in subject.fields.all() {
        failures.extend(constraints::check(subject, field).err().map(|breach| failure(subject, breach, &[])));
        failures.extend(
            write_only::check(subject, field).await.err().map(|breach| failure(subject, breach, &[])),
        );
    }
    let mut pending: Vec<Batch> = batches.into_iter().rev().collect();
    while let Some(mut batch) = pending.pop().filter(|_| failures.len() < MOST_FAILURES) {
        match attempt(subject, &batch).await {
            Ok(hindered) => pending.extend(hindered.into_iter().map(|field| vec![field])),
            Err(first) => {
                let (culprits, smallest) = shrunk(subject, batch.clone(), first).await;
                batch
                    .retain(|field| culprits.iter().all(|it| it.path != field.path && !it.holds(field.path)));
                if failures.iter().all(|known| (known.law, &known.field) != (smallest.law, &smallest.field)) {
                    failures.push(smallest);
                }
                pending.push(batch);
            }
        }
    }
    refused.retain(|(field, _)| !subject.exercised.borrow().contains(field.path));
    refused
}

/// A part of a valid batch need not be valid itself, and then shows nothing.
async fn attempt<'a>(subject: &Subject<'a>, batch: &Batch<'a>) -> Result<Batch<'a>, Failure> {
    if batch.is_empty() || subject.objection(&first_values(batch)).is_some() {
        return Ok(Vec::new());
    }
    trial::run(subject, batch).await.map_err(|breach| failure(subject, breach, batch))
}

/// Drops ever smaller parts of the batch, for as long as the same law is still broken.
async fn shrunk<'a>(
    subject: &Subject<'a>,
    mut batch: Batch<'a>,
    mut smallest: Failure,
) -> (Batch<'a>, Failure) {
    let law = smallest.law;
    let failure_of = async |part: &Batch<'a>| attempt(subject, part).await.err().filter(|it| it.law == law);
    let names = smallest.field.iter().flat_map(|path| path.split('.'));
    let blamed: Vec<&str> = names.filter_map(|name| name.split('[').next()).collect();
    let named: Batch = batch.iter().copied().filter(|field| field.path == blamed.join(".")).collect();
    if let Some(failure) = failure_of(&named).await {
        return (named, failure);
    }
    let mut size = batch.len();
    while size > 1 {
        size = size.div_ceil(2);
        let mut start = 0;
        while start < batch.len() {
            let rest = [&batch[..start], &batch[batch.len().min(start + size)..]].concat();
            match failure_of(&rest).await {
                Some(failure) => (batch, smallest) = (rest, failure),
                None => start += size,
            }
        }
    }
    (batch, smallest)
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

fn count_fields(subject: &Subject, refused: &[(&Field, String)], report: &mut Report) {
    let (fields, exercised) = (subject.fields, subject.exercised.borrow());
    let counted = subject.resource.attributes.iter().filter(|attribute| attribute.name != TIMEOUTS);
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
