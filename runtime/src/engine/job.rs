//! One create, read, update or delete under way, and the standard way to do each.

use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use provgen_core::Value;
use provgen_core::time::parse_duration;

use super::compare::Comparer;
use super::request::{self, Target};
use super::{Change, ID, reply};
use crate::client::{Client, Session};
use crate::hooks::Handle;
use crate::tables::{IdPart, Method, Resource, find};
use crate::{Error, ErrorKind, Result};

#[derive(Clone, Copy)]
pub(super) enum Stage {
    Create,
    Read,
    Update,
    Delete,
}

pub struct Job<'a> {
    pub client: Client<'a>,
    pub resource: &'static Resource,
    /// The state before this job. It is null in a create, and only an id in an import.
    pub prior: &'a Value,
    /// The state to reach. It is null in a read or a delete.
    pub planned: &'a Value,
    pub(super) changes: &'a [Change],
    pub(super) comparer: Comparer,
    pub(super) id: Mutex<Option<String>>,
    /// The object as the create call gave it, in attributes.
    pub(super) as_created: OnceLock<Value>,
}

impl<'a> Job<'a> {
    pub(super) fn new(
        session: &'a Session,
        resource: &'static Resource,
        stage: Stage,
        prior: &'a Value,
        planned: &'a Value,
    ) -> Self {
        let (setting, default) = match stage {
            Stage::Create => ("timeouts.create", resource.timeouts.create),
            Stage::Read => ("timeouts.read", resource.timeouts.read),
            Stage::Update => ("timeouts.update", resource.timeouts.update),
            Stage::Delete => ("timeouts.delete", resource.timeouts.delete),
        };
        let expected = if planned.is_null() { prior } else { planned };
        let configured =
            parse_duration(expected.at(setting).text()).ok().and_then(|span| Duration::try_from(span).ok());
        let client = Client::new(
            session,
            configured.unwrap_or(default),
            find(resource.attributes, "timeouts").map(|_| setting),
        );
        let id = Mutex::new((!prior.is_null()).then(|| prior.get(ID).text().to_owned()));
        Self {
            client,
            resource,
            prior,
            planned,
            changes: &[],
            comparer: Comparer::of(resource),
            id,
            as_created: OnceLock::new(),
        }
    }

    pub(super) fn with_changes(self, changes: &'a [Change]) -> Self {
        Self { changes, ..self }
    }

    /// An update of the object that this job has just made, within the same time limit.
    pub(super) fn following<'b>(&'b self, made: &'b Value, changes: &'b [Change]) -> Job<'b> {
        Job { prior: made, changes, id: Mutex::new(self.id()), as_created: OnceLock::new(), ..*self }
    }

    /// The state that a read should find if nothing has drifted.
    pub fn expected(&self) -> &'a Value {
        if self.planned.is_null() { self.prior } else { self.planned }
    }

    /// Calls a method on this object: its id, and the definition's constants, join the request.
    pub async fn call(&self, method: &'static Method, fields: Value) -> Result<Value> {
        self.client.call(method, &self.addressed(method, fields)?).await
    }

    pub(super) fn with_constants(&self, method: &'static Method, mut request: Value) -> Value {
        let constants = self.resource.constants.iter().filter(|(taker, _)| std::ptr::eq(*taker, method));
        for constant in constants.filter_map(|(_, json)| Value::from_json(json).ok()) {
            for (field, value) in constant.entries() {
                if request.get(field).is_null() {
                    request.set(field, value);
                }
            }
        }
        request
    }

    pub fn create_request(&self) -> Value {
        let mut request = Value::empty_object();
        request::encode_into(
            &mut request,
            self.resource.attributes,
            &self.resource.as_sent(self.planned),
            Target::create(self.resource.create),
        );
        self.with_constants(self.resource.create, request)
    }

    /// Sends the request, claims the object as soon as its id is known, and waits for the operation.
    pub async fn create(&self, request: Value) -> Result<()> {
        let method = self.resource.create;
        if method.has_verb("PUT") {
            self.check_id_is_free().await?;
        }
        let started = self.client.start(method, &request).await.map_err(unsure_if_made)?;
        let located = started.located_id().map_or(Value::Null, Value::from);
        self.claim_from(started.metadata(), started.result(), &located);
        let finished = self.client.finish(started).await;
        let result =
            finished.map_err(|error| if self.id().is_none() { unsure_if_made(error) } else { error })?;
        self.claim_from(Value::NULL, &result, Value::NULL);
        self.as_created.get_or_init(|| reply::decode(self.resource.attributes, &result));
        self.id()
            .map(drop)
            .ok_or_else(|| unsure_if_made(Error::new(ErrorKind::Unavailable, "the reply has no id")))
    }

    /// A PUT would overwrite an object that is already there, and make it ours.
    async fn check_id_is_free(&self) -> Result<()> {
        let Some(id) = self.id_from(Value::NULL, Value::NULL, Value::NULL) else { return Ok(()) };
        let seed = Value::object([(ID, id.as_str().into())]);
        match (Job { prior: &seed, id: Mutex::new(Some(id.clone())), as_created: OnceLock::new(), ..*self })
            .fetch()
            .await
        {
            Ok(_) => Err(Error::new(ErrorKind::AlreadyExists, format!("{id} already exists"))),
            Err(error) if error.kind == ErrorKind::Gone => Ok(()),
            Err(error) => Err(error),
        }
    }

    /// The object as the server has it now, in attributes.
    pub async fn read(&self) -> Result<Value> {
        let mut reply = self.fetch().await?;
        reply::join(&self.client, self.resource.attributes, &mut reply).await?;
        let mut state = reply::decode(self.resource.attributes, &reply);
        self.fill_from_id(&mut state)?;
        if let Some(decode) = self.resource.hooks.decode {
            decode(&mut state);
        }
        Ok(state)
    }

    async fn fetch(&self) -> Result<Value> {
        let (get, request) = (self.resource.get, self.addressed(self.resource.get, Value::Null)?);
        let Some(items) = self.resource.read_through else {
            return self.client.call(get, &request).await.map_err(Error::about_the_object);
        };
        let listed = self.client.list(get, &request, items).await.map_err(Error::about_the_object)?;
        let agrees = |object: &Value, part: &IdPart| {
            part.in_object.is_none_or(|field| object.get(field).bare() == request.get(part.field).bare())
        };
        let found =
            listed.into_iter().find(|object| self.resource.id.last().is_some_and(|own| agrees(object, own)));
        found.ok_or_else(|| Error::new(ErrorKind::Gone, format!("{get} does not list it")))
    }

    pub async fn delete(&self) -> Result<()> {
        let Some(method) = self.resource.delete else { return Ok(()) };
        self.call(method, Value::Null).await.map(drop).map_err(Error::about_the_object)
    }

    /// Whether an item from the server is all that a wanted item of this list asks for.
    pub fn fits<T>(&self, list: &Handle<T>, wanted: &Value, existing: &Value) -> bool {
        self.comparer.with_unknown_fitting().fits(list.attribute().members(), wanted, existing)
    }

    /// An object of this attribute, as the message that a create request would hold.
    pub fn encode<T>(&self, attribute: &Handle<T>, object: &Value) -> Value {
        request::encode_object(attribute.attribute(), object, Target::create(self.resource.create))
    }

    /// A read that goes through the resource's hook, if it has one.
    pub(super) async fn observe(&self) -> Result<Value> {
        match self.resource.hooks.read {
            Some(read) => read(self).await,
            None => self.read().await,
        }
    }
}

fn unsure_if_made(mut error: Error) -> Error {
    if matches!(error.kind, ErrorKind::Unavailable | ErrorKind::Abandoned) {
        error.message += "\n\nThe server may have made the object all the same. Before applying again, look for one \
            with this name and time of creation, and import it if it is there.";
    }
    error
}
