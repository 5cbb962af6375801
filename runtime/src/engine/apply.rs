//! Carries out a plan, or a refresh, and says what the state is afterwards, whatever went wrong.

use provgen_core::time::Timestamp;
use provgen_core::{Collection, Path, Value};

use super::job::Stage;
use super::waiting::{confirmed, doubt, when_gone, when_ready};
use super::{Change, Effect, ID, Job, canonical};
use crate::client::{Client, Session};
use crate::tables::{Attribute, Deletion, Item, OnChange, Resource, find};
use crate::{Diagnostics, Error, ErrorKind, Result};

pub struct Outcome {
    /// Null when there is no object. It holds no unknown.
    pub state: Value,
    pub diagnostics: Diagnostics,
}

impl Outcome {
    pub(super) fn of(state: Value) -> Self {
        Self { state, diagnostics: Diagnostics::default() }
    }

    fn applied(job: &Job, fresh: &Value) -> Self {
        let mut outcome = Self::of(job.comparer.settle(job.resource.attributes, job.planned, fresh));
        if let Some(doubt) = doubt(job.resource, fresh) {
            outcome.diagnostics.warning(
                &Path::default(),
                format!("{} is not ready", job.resource.name),
                redacted(job, &doubt),
            );
        }
        outcome
    }

    fn failed(job: &Job, verb: &str, error: &Error, state: Value) -> Self {
        let summary = format!("Cannot {verb} {}", job.resource.name);
        Self { state, diagnostics: Diagnostics::failure(summary, redacted(job, &error.message)) }
    }
}

fn redacted(job: &Job, message: &str) -> String {
    let session = job.client.session;
    [job.prior, job.planned].iter().for_each(|known| keep_secrets(session, job.resource.attributes, known));
    session.redact(message)
}

/// Creates when `prior` is null, deletes when `planned` is, and else sends the changes.
pub async fn apply(
    session: &Session,
    resource: &'static Resource,
    prior: &Value,
    planned: &Value,
    changes: &[Change],
) -> Outcome {
    let lock = resource.manners.lock.and_then(|name| find(resource.attributes, name));
    let held = lock.and_then(|lock| {
        canonical(lock, if planned.is_null() { prior } else { planned }.get(lock.name)).ok()
    });
    let _turn = match held {
        Some(key) => Some(session.take_turn(&key.bare()).await),
        None => None,
    };
    match (prior, planned) {
        (Value::Null, Value::Null) => Outcome::of(Value::Null),
        (Value::Null, _) => {
            create(&Job::new(session, resource, Stage::Create, prior, &named(resource, planned))).await
        }
        (_, Value::Null) => delete(&Job::new(session, resource, Stage::Delete, prior, planned)).await,
        _ => update(&Job::new(session, resource, Stage::Update, prior, planned).with_changes(changes)).await,
    }
}

pub async fn refresh(session: &Session, resource: &'static Resource, prior: &Value) -> Outcome {
    if prior.is_null() || !session.can_call() {
        return Outcome::of(prior.clone());
    }
    let job = Job::new(session, resource, Stage::Read, prior, Value::NULL);
    match confirmed(&job).await {
        Ok(fresh) => Outcome::of(job.comparer.reconcile(resource.attributes, prior, &fresh)),
        Err(error) if error.kind == ErrorKind::Gone => Outcome::of(Value::Null),
        Err(error) => Outcome::failed(&job, "read", &error, prior.clone()),
    }
}

/// The state from which a refresh adopts the object with this import id.
pub async fn import(session: &Session, resource: &'static Resource, id: &str) -> Outcome {
    let seed = |id: &str| Value::object([(ID, id.into())]);
    let found = match resource.hooks.import {
        _ if !session.can_call() => {
            Err(Error::other("The provider's configuration is not known until apply."))
        }
        Some(import) => import(&Job::new(session, resource, Stage::Read, &seed(id), Value::NULL)).await,
        None if resource.pattern.is_some() => resource.name_for(id, session.settings()),
        None => Ok(id.to_owned()),
    };
    match found {
        Ok(id) => Outcome::of(seed(&id)),
        Err(error) => Outcome {
            state: Value::Null,
            diagnostics: Diagnostics::failure("Cannot import", session.redact(&error.message)),
        },
    }
}

/// The plan, with a name made up for each argument that asks for one.
fn named(resource: &Resource, planned: &Value) -> Value {
    let mut planned = planned.clone();
    for attribute in resource.attributes {
        if let Some(start) = attribute.generated.filter(|_| planned.get(attribute.name).is_unknown()) {
            planned.set(attribute.name, format!("{start}{:08x}", fastrand::u32(..)));
        }
    }
    planned
}

async fn create(job: &Job<'_>) -> Outcome {
    let attributes = job.resource.attributes;
    let began = Timestamp::now();
    let made = match job.resource.hooks.create {
        Some(create) => create(job).await,
        None => job.create(job.create_request()).await,
    };
    let error = match made {
        // Once the object has been made, a conflict is about something else that a hook went on to make.
        Err(mut error) if error.kind == ErrorKind::AlreadyExists && job.as_created.get().is_none() => {
            error.message += "\n\nIf the object exists already and is to be managed here, import it.";
            return Outcome::failed(job, "create", &error, Value::Null);
        }
        Err(mut error)
            if job.id().is_none() && matches!(error.kind, ErrorKind::Unavailable | ErrorKind::Abandoned) =>
        {
            let named = Some(job.planned.get("name").text())
                .filter(|name| !name.is_empty())
                .map(|name| format!(" named {name:?} and"));
            error.message += &format!(
                "\n\nThe server may have made the object all the same. Before applying again, look for one{} made since {began:.0}, and import it if it is there.",
                named.unwrap_or_default()
            );
            return Outcome::failed(job, "create", &error, Value::Null);
        }
        Err(error) if job.id().is_none() || was_rolled_back(job, &error).await => {
            return Outcome::failed(job, "create", &error, Value::Null);
        }
        Err(error) => error,
        Ok(()) => match complete_creation(job).await {
            Ok(fresh) => return Outcome::applied(job, &with_first_secrets(attributes, job.created(), fresh)),
            Err(error) => error,
        },
    };
    // Destroying it may need what only a read shows, such as the other objects that came with it.
    let last_read = Job {
        client: Client::in_overtime(job.client.session),
        ..job.following(Value::NULL, job.planned, &[])
    }
    .observe()
    .await;
    let known = last_read.map_or_else(
        |_| job.planned.without_unknowns(),
        |fresh| job.comparer.settle(attributes, job.planned, &fresh),
    );
    let state = with_first_secrets(attributes, job.created(), known).with(ID, job.shown_id());
    Outcome::failed(job, "create", &error, state)
}

/// Adds the secrets that only the create call's own reply had.
fn with_first_secrets(attributes: &[Attribute], first: &Value, mut fresh: Value) -> Value {
    for attribute in attributes.iter().filter(|attribute| !first.get(attribute.name).is_null()) {
        let (name, now) = (attribute.name, fresh.get(attribute.name));
        if attribute.sensitive && now.is_empty() {
            fresh.set(name, first.get(name));
        } else if attribute.syntax().is_some() && attribute.collection == Collection::One {
            fresh.set(name, with_first_secrets(attribute.members(), first.get(name), now.clone()));
        }
    }
    fresh
}

/// Only an operation that is over, and left nothing, lets a claimed object out of the state.
async fn was_rolled_back(job: &Job<'_>, error: &Error) -> bool {
    error.kind != ErrorKind::Abandoned
        && confirmed(job).await.is_err_and(|error| error.kind == ErrorKind::Gone)
}

/// Waits for the object, then sets what only an update can.
async fn complete_creation(job: &Job<'_>) -> Result<Value> {
    let fresh = when_ready(job).await?;
    let mut changes = Vec::new();
    collect_late_changes(job, job.resource.attributes, &Path::default(), &fresh, &mut changes);
    for map in job.resource.manners.label_maps.iter().filter(|map| map.is_lacking(job.planned, &fresh)) {
        let change = Change { path: Path::of(map.own), effect: Effect::Send };
        let is_late = find(job.resource.attributes, map.own).is_some_and(|own| own.create.is_none());
        changes.extend((is_late && !changes.contains(&change)).then_some(change));
    }
    if changes.is_empty() {
        return Ok(fresh);
    }
    send_and_wait(&job.following(&fresh, job.planned, &changes)).await
}

fn collect_late_changes(
    job: &Job,
    attributes: &'static [Attribute],
    holder: &Path,
    fresh: &Value,
    changes: &mut Vec<Change>,
) {
    let is_sent_apart = |attribute: &Attribute| {
        let is_switch = job.resource.manners.switches.iter().any(|switch| switch.attribute == attribute.name);
        holder.0.is_empty() && (is_switch || matches!(attribute.on_change, OnChange::Call(..)))
    };
    for attribute in
        attributes.iter().filter(|attribute| attribute.update.is_some() || is_sent_apart(attribute))
    {
        let path = holder.member(attribute.name);
        let wanted = path.find(job.planned);
        if attribute.create.is_some() {
            if attribute.collection == Collection::One {
                collect_late_changes(job, attribute.members(), &path, fresh, changes);
            }
        } else if !wanted.is_null()
            && !job.comparer.with_unknown_fitting().member_fits(attribute, wanted, path.find(fresh))
            || !attribute.is_readable() && !job.comparer.is_unset(attribute, wanted)
        {
            changes.push(Change { path, effect: Effect::Send });
        }
    }
}

async fn update(job: &Job<'_>) -> Outcome {
    let attributes = job.resource.attributes;
    let mut diagnostics = Diagnostics::default();
    for Change { path, effect } in job.changes {
        match effect {
            Effect::Send => {}
            Effect::Refuse(reason) => diagnostics.error(path, format!("Cannot change {path}"), reason),
            Effect::Replace => {
                diagnostics.error(path, format!("Cannot change {path}"), "It takes a new object. Plan again.")
            }
        }
    }
    if diagnostics.has_errors() {
        return Outcome { state: job.prior.clone(), diagnostics };
    }
    if job.changes.is_empty() && job.planned.is_wholly_known() {
        return Outcome::of(job.planned.clone());
    }
    match send_and_wait(job).await {
        Ok(fresh) => Outcome::applied(job, &fresh),
        Err(error) => {
            let actual =
                job.observe().await.map(|fresh| job.comparer.reconcile(attributes, job.prior, &fresh));
            Outcome::failed(
                job,
                "update",
                &error,
                actual.unwrap_or_else(|_| job.prior.clone().with(ID, job.shown_id())),
            )
        }
    }
}

async fn send_and_wait(job: &Job<'_>) -> Result<Value> {
    job.send_changes().await?;
    when_ready(job).await
}

async fn delete(job: &Job<'_>) -> Outcome {
    let refused = |advice: String| {
        let error = Error::other(format!("It is protected. Set {advice}, apply that, and try again."));
        Outcome::failed(job, "delete", &error, job.prior.clone())
    };
    // An import leaves the flag unset.
    let is_on = |flag: &&str| match job.prior.get(flag) {
        Value::Null => {
            find(job.resource.attributes, flag).and_then(Attribute::default_value) == Some(true.into())
        }
        set => set.is_true(),
    };
    if let Some(flag) = job.resource.manners.protected_by.filter(is_on) {
        return refused(format!("`{flag} = false`"));
    }
    if let Some(name) = job.resource.manners.deletion_policy {
        let policies = [job.prior.get(name).text(), job.client.session.settings().get(name).text()];
        match policies
            .into_iter()
            .find(|policy| !policy.is_empty())
            .unwrap_or_default()
            .to_uppercase()
            .as_str()
        {
            "PREVENT" => return refused(format!("`{name} = \"DELETE\"`")),
            "ABANDON" => return Outcome::of(Value::Null),
            _ => {}
        }
    }
    let deleted = match job.resource.hooks.delete {
        Some(delete) => delete(job).await,
        None if matches!(job.resource.delete, Deletion::Impossible) => {
            let mut outcome = Outcome::of(Value::Null);
            outcome.diagnostics.warning(
                &Path::default(),
                format!("{} stays on the server", job.resource.name),
                "The API cannot delete it, so it only leaves the state.",
            );
            return outcome;
        }
        None => job.delete().await,
    };
    match if deleted.is_ok() { when_gone(job).await } else { deleted } {
        Err(error) if error.kind != ErrorKind::Gone => {
            Outcome::failed(job, "delete", &error, job.prior.clone())
        }
        _ => Outcome::of(Value::Null),
    }
}

fn keep_secrets(session: &Session, attributes: &[Attribute], object: &Value) {
    for attribute in attributes {
        for element in attribute
            .collection
            .each(object.get(attribute.name))
            .into_iter()
            .filter(|element| !element.is_empty())
        {
            match attribute.item {
                Item::Object(_, members) => keep_secrets(session, members, element),
                Item::Scalar(codec) if attribute.sensitive => {
                    session.keep_secret(element.text());
                    session.keep_secret(codec.encode(element).unwrap_or_default().text());
                }
                Item::Scalar(_) => {}
            }
        }
    }
}
