//! One create, read, update or delete under way, and the standard way to do each.

use std::sync::OnceLock;
use std::time::Duration;

use provgen_core::Value;
use provgen_core::time::parse_duration;

use super::compare::Comparer;
use super::request::{self, CREATE};
use super::{Change, ID, reply};
use crate::client::{Client, Session};
use crate::hooks::Handle;
use crate::tables::{IdPart, Method, Resource};
use crate::{Error, ErrorKind, Result};

const ID_SEPARATOR: &str = ":";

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
    id: OnceLock<String>,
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
        let client = Client::new(session, configured.unwrap_or(default), setting);
        let id = if prior.is_null() { OnceLock::new() } else { prior.get(ID).text().to_owned().into() };
        Self { client, resource, prior, planned, changes: &[], comparer: Comparer::of(resource), id }
    }

    pub(super) fn with_changes(self, changes: &'a [Change]) -> Self {
        Self { changes, ..self }
    }

    /// An update of the object that this job has just made, within the same time limit.
    pub(super) fn following<'b>(&'b self, made: &'b Value, changes: &'b [Change]) -> Job<'b> {
        Job { prior: made, changes, id: self.id.clone(), ..*self }
    }

    /// The object's id, which a create has once the server has accepted it.
    pub fn id(&self) -> Option<&str> {
        self.id.get().map(String::as_str)
    }

    /// Claims an object as made by this create. From here on, no failure keeps it out of the state.
    pub fn claim(&self, id: &str) {
        self.id.get_or_init(|| id.to_owned());
    }

    /// The state that a read should find if nothing has drifted.
    pub fn expected(&self) -> &'a Value {
        if self.planned.is_null() { self.prior } else { self.planned }
    }

    /// Calls a method on this object: its id, and the definition's constants, join the request.
    pub async fn call(&self, method: &'static Method, fields: Value) -> Result<Value> {
        self.client.call(method, &self.addressed(method, fields)?).await
    }

    /// The request, with the fields that pick this object.
    pub fn addressed(&self, method: &'static Method, fields: Value) -> Result<Value> {
        let parts = self.resource.id;
        let malformed = || {
            let format: Vec<&str> = parts.iter().map(|part| part.field).collect();
            Error::other(format!("the id must have the form <{}>", format.join(">:<")))
        };
        let mut texts = self.id().unwrap_or_default().splitn(parts.len(), ID_SEPARATOR);
        let mut request = self.with_constants(method, fields);
        for part in parts {
            let text = texts.next().filter(|text| !text.is_empty()).ok_or_else(malformed)?;
            let value = if part.numeric {
                Value::Number(text.parse().map_err(|_| malformed())?)
            } else {
                text.into()
            };
            request.set(part.field, value);
        }
        Ok(request)
    }

    fn with_constants(&self, method: &'static Method, mut request: Value) -> Value {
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
            CREATE,
        );
        self.with_constants(self.resource.create, request)
    }

    /// Sends the request, claims the object as soon as its id is known, and waits for the operation.
    pub async fn create(&self, request: Value) -> Result<()> {
        let started = self.client.start(self.resource.create, &request).await.map_err(unsure_if_made)?;
        let chosen = |part: &IdPart| part.argument.map_or(Value::NULL, |name| self.planned.get(name));
        let metadata = started.metadata().clone();
        let early = |part: &IdPart| {
            Some(metadata.get(part.field)).filter(|id| !id.is_empty()).unwrap_or(chosen(part)).clone()
        };
        if let Some(id) = join_id(self.resource.id.iter().map(early)) {
            self.claim(&id);
        }
        let result = self
            .client
            .finish(started)
            .await
            .map_err(|error| if self.id().is_none() { unsure_if_made(error) } else { error })?;
        let late =
            |part: &IdPart| part.in_object.map_or_else(|| early(part), |field| result.get(field).clone());
        if let Some(id) = join_id(self.resource.id.iter().map(late)) {
            self.claim(&id);
        }
        self.id()
            .map(drop)
            .ok_or_else(|| unsure_if_made(Error::new(ErrorKind::Unavailable, "the reply has no id")))
    }

    /// The object as the server has it now, in attributes.
    pub async fn read(&self) -> Result<Value> {
        let mut reply = self.call(self.resource.get, Value::Null).await.map_err(Error::about_the_object)?;
        reply::join(&self.client, self.resource.attributes, &mut reply).await?;
        let mut state =
            reply::decode(self.resource.attributes, &reply).with(ID, self.id().unwrap_or_default());
        if let Some(decode) = self.resource.hooks.decode {
            decode(&mut state);
        }
        Ok(state)
    }

    pub async fn delete(&self) -> Result<()> {
        self.call(self.resource.delete, Value::Null).await.map(drop).map_err(Error::about_the_object)
    }

    /// Whether an item from the server is all that a wanted item of this list asks for.
    pub fn fits<T>(&self, list: &Handle<T>, wanted: &Value, existing: &Value) -> bool {
        self.comparer.with_unknown_fitting().fits(list.attribute().members(), wanted, existing)
    }

    /// An object of this attribute, as the message that a create request would hold.
    pub fn encode<T>(&self, attribute: &Handle<T>, object: &Value) -> Value {
        request::encode_object(attribute.attribute(), object, CREATE)
    }

    /// A read that goes through the resource's hook, if it has one.
    pub(super) async fn observe(&self) -> Result<Value> {
        match self.resource.hooks.read {
            Some(read) => read(self).await,
            None => self.read().await,
        }
    }
}

pub(super) fn join_id(parts: impl Iterator<Item = Value>) -> Option<String> {
    let text = |part: Value| match part {
        Value::Text(text) if !text.is_empty() => Some(text),
        Value::Number(number) if !number.is_zero() => Some(number.to_string()),
        _ => None,
    };
    Some(parts.map(text).collect::<Option<Vec<_>>>()?.join(ID_SEPARATOR))
}

fn unsure_if_made(mut error: Error) -> Error {
    if matches!(error.kind, ErrorKind::Unavailable | ErrorKind::Abandoned) {
        error.message += "\n\nThe server may have made the object all the same. Before applying again, look for one \
            with this name and time of creation, and import it if it is there.";
    }
    error
}
