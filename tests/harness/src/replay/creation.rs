//! Makes one recorded object anew, from the recorded replies.

use anyhow::{Context, Result, anyhow, bail, ensure};
use provgen_core::{Collection, Mode, Value};
use provgen_runtime::client::Session;
use provgen_runtime::engine::{self, Change, ID, Record};
use provgen_runtime::tables::{Attribute, Resource, find};

use super::recording::{Recorded, disagreement, is_unset};
use super::server::Server;
use crate::Suite;
use crate::workspace::succeeded;

const STATUS_NAMES: [&str; 2] = ["status", "state"];

pub(super) struct Creation {
    pub suite: &'static Suite,
    pub resource: &'static Resource,
    pub calls: &'static [Recorded],
    pub position: usize,
    /// The arguments that the recorded request stands for.
    pub config: Value,
}

pub(super) enum Verdict {
    Replayed,
    /// The recording's client read the object by this call, which no spec has.
    Unpinned(&'static Recorded),
    /// No recorded read shows an object with the id that the creation gave.
    NeverRead,
    Failed(anyhow::Error),
}

struct Attempt {
    server: Server,
    session: Session,
    state: Value,
}

impl Creation {
    /// Not every argument can be told from the request: a hook may send it, or a later call. If the request's own
    /// do not do, the others are taken from the object, first as our creation left it and then as it was first read.
    pub async fn replay(&self, example: &Value) -> Result<Verdict> {
        let mut config = self.config.clone();
        let is_missing = |attribute: &&Attribute| {
            attribute.mode == Mode::Required && self.config.get(attribute.name).is_null()
        };
        self.resource
            .attributes
            .iter()
            .filter(is_missing)
            .for_each(|required| config.set(required.name, example.get(required.name)));
        let mut first = self.start().await?;
        if self.check(&mut first, &config).await.is_ok() {
            return Ok(Verdict::Replayed);
        }
        let (mut second, later) =
            (self.start().await?, self.with_others(&first, config.clone(), false).await);
        let Err(fault) = self.check(&mut second, &later).await else { return Ok(Verdict::Replayed) };
        let whole = self.with_others(&self.just_created().await?, config, true).await;
        let Err(last_fault) = self.check(&mut self.start().await?, &whole).await else {
            return Ok(Verdict::Replayed);
        };
        let fault = anyhow!("with {later}: {fault:#}; with {whole}: {last_fault:#}");
        let is_unpinned = |call: &&Recorded| {
            call.mentions(own_id(&second.state))
                && self.suite.emulator.route(&call.verb, call.url.path()).is_none()
        };
        let lacks_a_call = second.server.script().unrecorded.is_some() && !own_id(&second.state).is_empty();
        let unpinned = self.calls[self.position..].iter().filter(|_| lacks_a_call).find(is_unpinned);
        let (id, later) = (own_id(&second.state), self.calls[self.position..].iter());
        let is_read = later
            .filter(|call| !call.mutates() && call.status < 300)
            .any(|call| call.url.path().ends_with(id));
        if lacks_a_call && unpinned.is_none() && !is_read {
            return Ok(Verdict::NeverRead);
        }
        Ok(unpinned.map_or(Verdict::Failed(fault), Verdict::Unpinned))
    }

    async fn start(&self) -> Result<Attempt> {
        let server = Server::start(self.calls, self.position).await?;
        Ok(Attempt { session: self.suite.session_at(&server.address)?.hurried(), server, state: Value::Null })
    }

    /// As things stand once the recorded request has been answered.
    async fn just_created(&self) -> Result<Attempt> {
        let (attempt, reply) = (self.start().await?, self.calls[self.position].reply());
        attempt.server.script().position = Some(self.position);
        let object = self.resource.create.http.as_ref().map_or(Value::Null, |http| http.reply.opened(reply));
        let id = self.resource.id_of_new(&self.config, Value::NULL, &object, Value::NULL).unwrap_or_default();
        Ok(Attempt { state: self.config.clone().with(ID, id), ..attempt })
    }

    async fn check(&self, attempt: &mut Attempt, config: &Value) -> Result<()> {
        let (resource, session) = (self.resource, &attempt.session);
        succeeded(&engine::validate(resource, config))?;
        let plan = engine::plan(session.settings(), resource, &Value::Null, config, None);
        succeeded(&plan.diagnostics)?;
        let created = engine::apply(session, resource, &Value::Null, &plan.state, &[]).await;
        attempt.server.script().is_frozen = true;
        attempt.state = created.state;
        succeeded(&created.diagnostics)?;
        if let Some(difference) =
            disagreement(&attempt.server.script().request, &self.calls[self.position].request, "")
        {
            bail!(difference);
        }
        self.check_end(attempt)?;
        let refreshed = engine::refresh(session, resource, &attempt.state).await;
        succeeded(&refreshed.diagnostics).context("on refresh")?;
        ensure!(!refreshed.state.is_null(), "the object is gone after a refresh");
        let plan = engine::plan(
            session.settings(),
            resource,
            &refreshed.state,
            config,
            Some(&Record::of(resource, config)),
        );
        let changes = plan.changes.iter().filter(|change| !self.was_overwritten(attempt, change));
        let changes: Vec<String> = changes
            .map(|change| format!("{} from {}", change.path, change.path.find(&refreshed.state)))
            .collect();
        ensure!(changes.is_empty(), "the next plan changes {}", changes.join(", "));
        succeeded(&plan.diagnostics)
    }

    /// What the recorded client wrote to the object before the last reply that we read.
    fn early_writes(&self, attempt: &Attempt) -> impl Iterator<Item = &Recorded> {
        let last_read =
            attempt.server.script().served.values().map(|(last, _)| *last).max().unwrap_or_default();
        let between = self.calls.iter().take(last_read).skip(self.position + 1);
        let id = own_id(&attempt.state).to_owned();
        between.filter(move |call| call.mutates() && call.mentions(&id))
    }

    /// Whether that client itself gave the argument another value than it was created with. That is true drift.
    fn was_overwritten(&self, attempt: &Attempt, change: &Change) -> bool {
        let attribute = change.path.names().next().and_then(|name| find(self.resource.attributes, name));
        attribute.and_then(|attribute| attribute.create.zip(attribute.update)).is_some_and(
            |(create, update)| {
                let first = self.calls[self.position].request.at(create);
                self.early_writes(attempt)
                    .any(|write| disagreement(first, write.request.at(update), "").is_some())
            },
        )
    }

    /// Our wait must end on the status that the object keeps until the client does anything else with it.
    fn check_end(&self, attempt: &Attempt) -> Result<()> {
        let id = own_id(&attempt.state);
        for (last, _) in attempt
            .server
            .script()
            .served
            .values()
            .filter(|(last, _)| self.calls[*last].url.path().ends_with(id))
        {
            let (ours, later) = (&self.calls[*last], self.calls[*last..].iter());
            // A write to an object that it is attached to may change it too.
            let is_of_holder = |call: &Recorded| {
                call.mutates()
                    && call
                        .url
                        .path()
                        .split('/')
                        .any(|segment| segment.len() >= id.len() && ours.response.get().contains(segment))
            };
            let later = later.take_while(|call| !is_of_holder(call));
            let untouched = later.take_while(|call| {
                !call.mentions(id) || (!call.mutates() && call.url.path() == ours.url.path())
            });
            let theirs = untouched
                .filter(|call| call.url.path() == ours.url.path() && call.status < 300)
                .last()
                .unwrap_or(ours);
            let [ours, theirs] = [ours, theirs].map(|call| status_in(&call.reply()));
            ensure!(ours == theirs, "we stop waiting at {ours}, and the object goes on to {theirs}");
        }
        Ok(())
    }

    async fn with_others(&self, attempt: &Attempt, config: Value, takes_kept: bool) -> Value {
        let seed = Value::object([(ID, self.resource.whole_id(&attempt.state).into())]);
        let mut read = engine::refresh(&attempt.session, self.resource, &seed).await;
        // An import may need calls that a creation does not.
        if read.diagnostics.has_errors() {
            read = engine::refresh(&attempt.session, self.resource, &attempt.state).await;
        }
        let object = read.state;
        let was_changed = self.early_writes(attempt).next().is_some();
        let later = self.resource.attributes.iter().filter(|attribute| {
            let is_set_apart = attribute.create.is_none() || was_changed || attribute.mode == Mode::Required;
            self.config.get(attribute.name).is_null()
                && is_set_apart
                && (takes_kept || attribute.mode != Mode::Kept || attribute.default.is_some())
        });
        let mut config = as_config(later, &object)
            .entries()
            .fold(config, |config, (name, value)| config.with(name, value));
        // A block that is never read may stand for fields of the request itself.
        for block in
            self.resource.attributes.iter().filter(|block| block.create.is_none() && !block.is_readable())
        {
            let members = as_config(block.members(), &self.calls[self.position].request);
            if !members.is_empty() && members.entries().count() == block.members().len() {
                config.set(block.name, members);
            }
        }
        config
    }
}

/// The arguments among the values, without those that say nothing.
pub(super) fn as_config<'a>(attributes: impl IntoIterator<Item = &'a Attribute>, values: &Value) -> Value {
    let arguments =
        attributes.into_iter().filter(|attribute| attribute.mode.is_settable()).filter_map(|attribute| {
            let given = values.get(attribute.name);
            let value = if attribute.codec().is_some() {
                given.clone()
            } else {
                attribute.map_each(given, |object| as_config(attribute.members(), object))
            };
            let says_something = match attribute.codec() {
                _ if value.is_null() => false,
                _ if attribute.mode == Mode::Required => true,
                None if attribute.collection == Collection::One && attribute.nullable => true,
                _ => !is_unset(&value) && (!value.is_empty() || attribute.default.is_some()),
            };
            says_something.then_some((attribute.name, value))
        });
    Value::object(arguments)
}

fn own_id(state: &Value) -> &str {
    state.get(ID).text().rsplit('/').next().unwrap_or_default()
}

/// That of the object, which may lie in an envelope.
fn status_in(reply: &Value) -> Value {
    let objects = [reply]
        .into_iter()
        .chain(reply.entries().map(|(_, member)| member).filter(|_| reply.entries().count() == 1));
    let mut statuses = objects.flat_map(|object| STATUS_NAMES.map(|name| object.get(name)));
    statuses.find(|status| !status.is_null()).cloned().unwrap_or_default()
}
