//! Holds a provider to traffic that was recorded at the real API.

mod creation;
mod recording;
mod server;

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use anyhow::{Result, ensure};
use provgen_core::{Mode, Value};
use provgen_model::{Body, Method, Role};
use provgen_runtime::engine;
use provgen_runtime::tables::{Deletion, Resource};
use tokio::task::JoinSet;

use self::creation::{Creation, Verdict, as_config};
use self::recording::{Recorded, Recording};
use crate::Suite;
use crate::case::Cases;

/// Replays spend their time in the pauses between polls.
const MOST_AT_ONCE: usize = 64;

#[derive(Default)]
struct Report {
    replayed: BTreeMap<String, usize>,
    left_out: BTreeMap<String, usize>,
    faults: Vec<String>,
}

pub(crate) async fn run(suite: &'static Suite, folder: &Path, selected: &[&str]) -> Result<()> {
    let (recordings, cases) = (recording::load(folder)?.leak(), Cases::parse(suite.cases)?);
    let (mut report, mut running) = (Report::default(), JoinSet::new());
    for recording in recordings.iter() {
        for creation in creations_in(suite, recording, &mut report) {
            let (name, place) =
                (creation.resource.name, format!("{}:{}", recording.name, creation.position + 1));
            if selected.is_empty() || selected.contains(&name) {
                let example = cases.of(name)?.example().clone();
                running.spawn(async move { (name, place, creation.replay(&example).await) });
            }
            if running.len() >= MOST_AT_ONCE
                && let Some(done) = running.join_next().await
            {
                report.add(done?)?;
            }
        }
    }
    running.join_all().await.into_iter().try_for_each(|done| report.add(done))?;
    report.finish()
}

fn creations_in(suite: &'static Suite, recording: &'static Recording, report: &mut Report) -> Vec<Creation> {
    let (mut creations, mut settings) = (Vec::new(), HashSet::new());
    for (position, call) in
        recording.calls.iter().enumerate().filter(|(_, call)| call.mutates() && call.status < 300)
    {
        let Some((method, parameters)) = suite.emulator.route(&call.verb, call.url.path()) else {
            if call.verb == "POST" {
                report.leave_out(format!("no spec has {}", outline(call)));
            }
            continue;
        };
        let creates = |resource: &&&Resource| {
            (resource.create.service.name, resource.create.name) == (&method.service, &method.name)
        };
        let makers: Vec<&&Resource> = suite.provider.resources.iter().filter(creates).collect();
        if makers.is_empty() && method.role == Some(Role::Create) {
            report.leave_out(format!("no resource is created by {}", method.name));
        }
        let request = parameters
            .into_iter()
            .fold(message_of(method, call), |request, (name, value)| request.with(name, value));
        // Resources that share a method differ only in name, unless they are settings.
        let mut has_object = false;
        for resource in makers {
            let config = as_config(resource.attributes, &engine::arguments_in(resource.attributes, &request));
            let is_new = match resource.delete {
                // It only acts on an object that another resource makes.
                Deletion::Impossible if method.role.is_none() => false,
                // A setting is made by the first call that gives it all that it requires.
                Deletion::Reset => {
                    let mut required = resource
                        .attributes
                        .iter()
                        .filter(|attribute| attribute.mode == Mode::Required && attribute.create.is_some());
                    required.all(|attribute| !config.get(attribute.name).is_empty())
                        && !only_updates_another(suite, resource, call)
                        && settings.insert((resource.name, call.url.path()))
                }
                _ => !std::mem::replace(&mut has_object, true),
            };
            creations.extend(is_new.then(|| Creation {
                suite,
                resource,
                calls: &recording.calls,
                position,
                config,
            }));
        }
    }
    creations
}

/// A setting may share its method with the object that has it.
fn only_updates_another(suite: &Suite, setting: &Resource, call: &Recorded) -> bool {
    let shares = |owner: &&&Resource| {
        matches!(owner.delete, Deletion::Call(_))
            && owner.update.is_some_and(|update| std::ptr::eq(update, setting.create))
    };
    suite.provider.resources.iter().find(shares).is_some_and(|owner| {
        let mut given = call.request.entries().filter(|(_, value)| !value.is_empty());
        given.all(|(field, _)| owner.attributes.iter().any(|attribute| attribute.update == Some(field)))
    })
}

fn message_of(method: &Method, call: &Recorded) -> Value {
    match method.http.as_ref().map(|http| &http.body) {
        Some(Body::Members(members)) => Value::object(
            members.iter().map(|(field, name)| (field.as_str(), call.request.get(name).clone())),
        ),
        Some(Body::Field(field) | Body::Text(field)) => {
            Value::object([(field.as_str(), call.request.clone())])
        }
        Some(Body::None) | None => Value::empty_object(),
    }
}

/// A call's verb, and the words of its path.
fn outline(call: &Recorded) -> String {
    let is_word = |(position, segment): &(usize, &str)| {
        *position < 3 || !segment.contains(|letter: char| letter.is_ascii_digit() || letter == '.')
    };
    let segments =
        call.url.path().split('/').enumerate().map(|segment| if is_word(&segment) { segment.1 } else { "*" });
    format!("{} {}", call.verb, segments.collect::<Vec<_>>().join("/"))
}

impl Report {
    fn leave_out(&mut self, reason: String) {
        *self.left_out.entry(reason).or_default() += 1;
    }

    fn add(&mut self, (resource, place, verdict): (&str, String, Result<Verdict>)) -> Result<()> {
        match verdict? {
            Verdict::Replayed => *self.replayed.entry(resource.to_owned()).or_default() += 1,
            Verdict::Unpinned(call) => {
                self.leave_out(format!("{resource} also took {}, which no spec has", outline(call)))
            }
            Verdict::NeverRead => {
                self.leave_out(format!("the recording never reads this {resource} by its id"))
            }
            Verdict::Failed(fault) => self.faults.push(format!("{resource}, at {place}: {fault:#}")),
        }
        Ok(())
    }

    fn finish(mut self) -> Result<()> {
        for (heading, counts) in [("Replayed", &self.replayed), ("Left out", &self.left_out)] {
            println!("{heading}: {}", counts.values().sum::<usize>());
            counts.iter().for_each(|(subject, count)| println!("{count:>5}  {subject}"));
        }
        println!("Failed: {}", self.faults.len());
        self.faults.sort();
        ensure!(self.faults.is_empty(), "\n{}", self.faults.join("\n"));
        ensure!(!self.replayed.is_empty(), "no recorded call creates one of these resources");
        Ok(())
    }
}
