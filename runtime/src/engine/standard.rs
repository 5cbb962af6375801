//! The standard way to create, read and delete, which a hook may wrap.

use std::sync::{Mutex, OnceLock};

use provgen_core::Value;

use super::{ID, Job, reply};
use crate::tables::{IdPart, Source};
use crate::{Error, ErrorKind, Result};

impl Job<'_> {
    /// Sends the request, claims the object as soon as its id is known, and waits for the operation.
    pub async fn create(&self, request: Value) -> Result<()> {
        let method = self.resource.create;
        if method.has_verb("PUT") {
            self.check_id_is_free().await?;
        }
        let started = match self.client.start(method, &request).await {
            // The id was free a moment ago, so whatever has it now is ours.
            Err(error) if error.kind == ErrorKind::Unavailable && method.has_verb("PUT") => {
                self.claim_from(Value::NULL, Value::NULL, Value::NULL);
                return Err(error);
            }
            started => started.map_err(unsure_if_made)?,
        };
        let located = started.located_id().map_or(Value::Null, Value::from);
        self.claim_from(started.metadata(), started.result(), &located);
        self.remember(started.result());
        let finished = self.client.finish(started).await;
        let result =
            finished.map_err(|error| if self.id().is_none() { unsure_if_made(error) } else { error })?;
        self.claim_from(Value::NULL, &result, Value::NULL);
        self.remember(&result);
        self.id()
            .map(drop)
            .ok_or_else(|| unsure_if_made(Error::new(ErrorKind::Unavailable, "the reply has no id")))
    }

    fn remember(&self, object: &Value) {
        if !object.is_empty() {
            self.as_created.get_or_init(|| reply::decode(self.resource.attributes, object));
        }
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
        if let Some(items) = self.resource.read_through {
            // A deletion elsewhere can shift the pages past an object, so a miss is checked once more.
            return match self.find_listed(&request, items).await {
                Err(error) if error.kind == ErrorKind::Gone => self.find_listed(&request, items).await,
                found => found,
            };
        }
        let reply = self.client.call(get, &request).await.map_err(Error::about_the_object)?;
        if get.http.is_none() {
            return Ok(reply);
        }
        let read =
            self.resource.attributes.iter().filter_map(|attribute| {
                if let Source::Reply(path) = attribute.read { Some(path) } else { None }
            });
        let paths: Vec<&str> =
            read.chain(self.resource.id.iter().filter_map(|part| part.in_object)).collect();
        // Taken for an object whose every value is empty, such a reply would plan its replacement.
        match paths.is_empty() || paths.iter().any(|path| !reply.at(path).is_null()) {
            true => Ok(reply),
            false => Err(Error::other(format!("{get}: the reply has none of the object's members"))),
        }
    }

    async fn find_listed(&self, request: &Value, items: &str) -> Result<Value> {
        let (get, parts) = (self.resource.get, self.resource.id);
        // A list can be missing only with its parent.
        let listed = self
            .client
            .list(get, request, items)
            .await
            .map_err(|error| if parts.len() > 1 { error.about_the_object() } else { error })?;
        let is_it = |object: &Value, own: &IdPart| {
            own.in_object.is_some_and(|field| object.get(field).bare() == request.get(own.field).bare())
        };
        let found = listed.into_iter().find(|object| parts.last().is_some_and(|own| is_it(object, own)));
        found.ok_or_else(|| Error::new(ErrorKind::Gone, format!("{get} does not list it")))
    }

    pub async fn delete(&self) -> Result<()> {
        let Some(method) = self.resource.delete else { return Ok(()) };
        match self.call(method, Value::Null).await {
            // Where the work could not be watched to its end, the object itself may tell.
            Err(error) if error.kind == ErrorKind::Abandoned => {
                Err(self.fetch().await.err().filter(|read| read.kind == ErrorKind::Gone).unwrap_or(error))
            }
            deleted => deleted.map(drop).map_err(Error::about_the_object),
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
