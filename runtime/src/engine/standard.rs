//! The standard way to create, read and delete, which a hook may wrap.

use provgen_core::{Path, Value, split_template};

use super::{Change, Effect, Job, reply};
use crate::tables::Method;
use crate::tables::{Attribute, Deletion, OnChange};
use crate::{Error, ErrorKind, Result};

impl Job<'_> {
    /// Sends the request, claims the object as soon as its id is known, and waits for the operation.
    pub async fn create(&self, request: Value) -> Result<()> {
        self.create_with(self.resource.create, request).await
    }

    /// Like [`Job::create`], by another method that makes such an object.
    pub async fn create_with(&self, method: &'static Method, request: Value) -> Result<()> {
        if let Some(list) = &self.resource.manners.list_item {
            return self.add_item(list).await;
        }
        // A transcoded create refuses a name that is taken, whatever its verb.
        let overwrites =
            (method.has_verb("PUT") || method.has_verb("PATCH")) && method.transcoding().is_none();
        if overwrites && !matches!(self.resource.delete, Deletion::Reset) {
            self.check_id_is_free().await?;
        }
        let started = match self.client.start(method, &request).await {
            // The id was free a moment ago, so whatever has it now is ours.
            Err(error) if error.kind == ErrorKind::Unavailable && overwrites => {
                self.claim_from(Value::NULL, Value::NULL, Value::NULL);
                return Err(error);
            }
            started => started?,
        };
        let located = started.located_id().map_or(Value::Null, Value::from);
        self.claim_from(started.metadata(), started.result(), &located);
        if !started.result().is_empty() {
            self.as_created.get_or_init(|| self.decode(started.result()));
        }
        let result = self.client.finish(started).await.map_err(|error| match error.kind {
            // Nothing tells whether the operation left an object, whose name only its result would give.
            ErrorKind::Other if self.id().is_none() && self.resource.pattern.is_some() => {
                Error { kind: ErrorKind::Unavailable, ..error }
            }
            _ => error,
        })?;
        self.claim_from(Value::NULL, &result, Value::NULL);
        self.as_created.get_or_init(|| self.decode(&result));
        self.id().map(drop).ok_or_else(|| Error::new(ErrorKind::Unavailable, "the reply has no id"))
    }

    /// A PUT or a PATCH would overwrite an object that is already there, and make it ours.
    async fn check_id_is_free(&self) -> Result<()> {
        let Some(id) = self.resource.id_of_new(self.planned, Value::NULL, Value::NULL, Value::NULL) else {
            return Ok(());
        };
        let probe = self.following(Value::NULL, self.planned, &[]);
        probe.claim(&id);
        match probe.fetch().await {
            Ok(_) => Err(Error::new(ErrorKind::AlreadyExists, format!("{id} already exists"))),
            Err(error) if error.kind == ErrorKind::Gone => Ok(()),
            Err(error) => Err(error),
        }
    }

    /// The object as the server has it now, in attributes.
    pub async fn read(&self) -> Result<Value> {
        let mut reply = self.fetch().await?;
        reply::join(self, self.resource.attributes, &mut reply).await?;
        let extras = self.lookup.map_or(&[][..], |(extras, _)| extras);
        reply::join(self, extras, &mut reply).await?;
        let mut state = self.decode(&reply);
        reply::decode(extras, &reply).entries().for_each(|(name, value)| state.set(name, value));
        self.read_switches(&reply, &mut state);
        self.fill_from_id(&mut state)?;
        if let Some(decode) = self.resource.hooks.decode {
            decode(&mut state);
        }
        Ok(state)
    }

    /// The object's own message.
    pub async fn fetch(&self) -> Result<Value> {
        let (get, request) = (self.resource.get, self.addressed(self.resource.get, Value::Null)?);
        if let Some(items) = self.resource.read_through {
            return self.find_listed(request, items).await;
        }
        let reply = self.client.read(get, &request).await.map_err(|error| self.about_the_object(error))?;
        self.note_read(&reply);
        // A setting that holds nothing may well be an empty reply.
        if get.http.is_none() || matches!(self.resource.delete, Deletion::Reset) {
            return Ok(reply);
        }
        let read = self.resource.attributes.iter().filter_map(Attribute::reply_path);
        let paths: Vec<&str> =
            read.chain(self.resource.id.iter().filter_map(|part| part.in_object)).collect();
        // Taken for an object whose every value is empty, such a reply would plan its replacement.
        match paths.is_empty() || paths.iter().any(|path| !reply.gathered(path).is_null()) {
            true => Ok(reply),
            false => Err(Error::other(format!("{get}: the reply has none of the object's members"))),
        }
    }

    async fn find_listed(&self, mut request: Value, items: &str) -> Result<Value> {
        let (get, parts) = (self.resource.get, self.resource.id);
        // Over HTTP, a request leaves out what its method does not take.
        let own = parts.last().filter(|own| get.http.is_none() && own.in_object.is_some());
        own.iter().for_each(|own| drop(request.remove_at(own.field)));
        // A list can be missing only with its parent.
        let listed = self
            .client
            .list(get, &request, items)
            .await
            .map_err(|error| if parts.len() > 1 { error.about_the_object() } else { error })?;
        let picked = self.id_fields()?;
        let found = listed.into_iter().find(|object| self.is_picked(object, &picked));
        found.ok_or_else(|| Error::new(ErrorKind::Gone, format!("{get} does not list it")))
    }

    /// Whether a listed object is this one. The path has already picked its parents, which it may spell otherwise.
    pub(super) fn is_picked(&self, object: &Value, id_fields: &Value) -> bool {
        let in_path = |field| {
            self.resource
                .get
                .http
                .as_ref()
                .is_some_and(|http| split_template(http.path).1.any(|(name, _)| name == field))
        };
        let mut held = self
            .resource
            .id
            .iter()
            .filter(|part| !in_path(part.field))
            .filter_map(|part| Some((part.in_object?, part.field)));
        held.all(|(member, field)| object.at(member).bare() == id_fields.get(field).bare())
    }

    pub async fn delete(&self) -> Result<()> {
        let method = match self.resource.delete {
            Deletion::Call(method) => method,
            Deletion::Reset => return self.reset().await.map_err(|error| self.about_the_object(error)),
            Deletion::Hook if let Some(list) = &self.resource.manners.list_item => {
                return self.replace_item(list, None).await;
            }
            Deletion::Hook | Deletion::Impossible => return Ok(()),
        };
        match self.call(method, Value::Null).await {
            // Where the work could not be watched to its end, the object itself may tell.
            Err(error) if error.kind == ErrorKind::Abandoned => {
                Err(self.fetch().await.err().filter(|read| read.kind == ErrorKind::Gone).unwrap_or(error))
            }
            deleted => deleted.map(drop).map_err(|error| self.about_the_object(error)),
        }
    }

    /// Updates each argument to its default, or to nothing.
    async fn reset(&self) -> Result<()> {
        let (mut emptied, mut changes) = (self.prior.clone(), Vec::new());
        for argument in self.resource.attributes.iter().filter(|attribute| {
            attribute.changes_in_place() && !matches!(attribute.on_change, OnChange::Record)
        }) {
            emptied.set(argument.name, argument.default_value().unwrap_or_default());
            changes.push(Change { path: Path::of(argument.name), effect: Effect::Send });
        }
        self.following(self.prior, &emptied, &changes).send_changes().await
    }

    fn about_the_object(&self, error: Error) -> Error {
        match error.kind {
            ErrorKind::Denied if self.resource.denied_means_gone => Error { kind: ErrorKind::Gone, ..error },
            _ => error.about_the_object(),
        }
    }
}
