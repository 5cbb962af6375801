//! One create, read, update or delete under way.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use provgen_core::Value;
use provgen_core::time::parse_duration;

use super::compare::Comparer;
use super::reply;
use super::request::{self, Target};
use super::{Change, locality, waiting};
use crate::client::{Attempts, Client, Session};
use crate::hooks::Handle;
use crate::tables::{Attribute, Method, Resource, find};
use crate::{ErrorKind, Result};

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
    pub(super) comparer: Comparer<'a>,
    /// In a data source's read: the attributes that it alone has, and its arguments.
    pub(super) lookup: Option<(&'static [Attribute], &'a Value)>,
    pub(super) id: Mutex<Option<String>>,
    /// The object as the create call gave it, in attributes.
    pub(super) as_created: OnceLock<Value>,
    pub(super) notes: Arc<Mutex<Value>>,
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
        let configured = [setting, "timeouts.default"]
            .iter()
            .find_map(|path| parse_duration(expected.at(path).text()).ok())
            .and_then(|span| Duration::try_from(span).ok());
        let mut client = Client::new(
            session,
            configured.unwrap_or(default),
            find(resource.attributes, "timeouts").map(|_| setting),
        );
        client.retry_on = resource.manners.retry_on;
        let id = Mutex::new((!prior.is_null()).then(|| resource.whole_id(prior)));
        Self {
            client,
            resource,
            prior,
            planned,
            changes: &[],
            lookup: None,
            comparer: Comparer::of(resource, expected),
            id,
            as_created: OnceLock::new(),
            notes: Arc::default(),
        }
    }

    pub(super) fn with_changes(self, changes: &'a [Change]) -> Self {
        Self { changes, ..self }
    }

    /// An update of the same object, within the same time limit.
    pub(super) fn following<'b>(
        &'b self,
        prior: &'b Value,
        planned: &'b Value,
        changes: &'b [Change],
    ) -> Job<'b> {
        Job {
            prior,
            planned,
            changes,
            id: Mutex::new(self.id()),
            as_created: OnceLock::new(),
            notes: self.notes.clone(),
            ..*self
        }
    }

    /// Leaves a value for a later hook of this job, such as the read that follows an update.
    pub fn note(&self, key: &str, value: Value) {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner).set(key, value);
    }

    pub fn noted(&self, key: &str) -> Value {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner).get(key).clone()
    }

    /// Whether this read is a data source's.
    pub fn is_lookup(&self) -> bool {
        self.lookup.is_some()
    }

    /// The arguments of a data source, with bare ids and its locality filled in. Null in any other job.
    pub fn sought(&self) -> &'a Value {
        self.lookup.map_or(Value::NULL, |(_, sought)| sought)
    }

    /// The attributes as the create call's own reply had them, once [`Job::create`] has returned.
    pub fn created(&self) -> &Value {
        self.as_created.get().unwrap_or(Value::NULL)
    }

    /// The state that a read should find if nothing has drifted.
    pub fn expected(&self) -> &'a Value {
        if self.planned.is_null() { self.prior } else { self.planned }
    }

    /// Calls a method on this object: its id, and the definition's constants, join the request.
    pub async fn call(&self, method: &'static Method, fields: Value) -> Result<Value> {
        let mut request = self.addressed(method, fields)?;
        let mut fingerprints = self.resource.manners.fingerprints.iter();
        let Some((_, field)) = fingerprints.find(|(taker, _)| std::ptr::eq(*taker, method)) else {
            return self.client.call(method, &request).await;
        };
        let mut attempts = Attempts::against_conflicts(self.client);
        loop {
            request.set(field, Box::pin(self.fetch()).await?.get(field));
            match self.client.call(method, &request).await {
                Err(error) if error.kind == ErrorKind::Outdated => {
                    attempts.pause_after_conflict(error).await?
                }
                done => return done,
            }
        }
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
            self.resource.attributes.iter().chain(self.resource.carried),
            &self.resource.as_sent(self.planned),
            Target::create(self.resource.create),
        );
        self.with_constants(self.resource.create, request)
    }

    /// The attributes that a message of the object holds.
    pub fn decode(&self, object: &Value) -> Value {
        reply::decode(self.resource.attributes, object)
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
        let mut state = match self.resource.hooks.read {
            Some(read) => read(self).await?,
            None => self.read().await?,
        };
        waiting::check_present(self.resource, &state)?;
        self.keep_own_keys(&mut state);
        self.narrow_labels(&mut state);
        locality::qualify_references(self.resource.attributes, &mut state);
        Ok(state)
    }

    /// Reads the object until it has settled, as the engine does after a create or an update.
    pub async fn settled(&self) -> Result<Value> {
        waiting::when_ready(self).await
    }
}
