//! Finds all of a resource's objects in one place, a page at a time.

use provgen_core::Value;

use super::job::Stage;
use super::lookup::as_sought;
use super::{ID, Job, Outcome, canonical, refresh, reply, waiting};
use crate::client::{Pager, Session};
use crate::tables::{IdPart, Listing, Resource};
use crate::{Error, Result};

/// The attributes that may tell people which object this is, best first.
const TITLES: [&str; 3] = ["name", "display_name", "title"];

const ANY_OBJECT: &str = "-";

pub struct Search<'a> {
    session: &'a Session,
    resource: &'static Resource,
    listing: &'static Listing,
    /// The request's fields that say where to look.
    place: Value,
    pager: Pager<'static>,
}

pub struct Listed {
    id: String,
    pub identity: Value,
    /// For people to read.
    pub name: String,
}

impl<'a> Search<'a> {
    pub fn new(
        session: &'a Session,
        resource: &'static Resource,
        listing: &'static Listing,
        config: &Value,
    ) -> Result<Self> {
        let place = place(session, listing, &with_parents(session, resource, config)?)?;
        let job = Job::new(session, resource, Stage::Read, Value::NULL, Value::NULL);
        let pager =
            Pager::new(listing.method, job.with_constants(listing.method, place.clone()), listing.items);
        Ok(Self { session, resource, listing, place, pager })
    }

    /// Each page has the time limit of one read.
    pub async fn next_page(&mut self) -> Result<Option<Vec<Listed>>> {
        let (resource, method) = (self.resource, self.listing.method);
        let job = Job::new(self.session, resource, Stage::Read, Value::NULL, Value::NULL);
        let Some(page) = self.pager.next(&job.client).await? else { return Ok(None) };
        let mut found = Vec::new();
        for object in page {
            let state = reply::decode(resource.attributes, object);
            if waiting::check_present(resource, &state).is_ok() {
                let listed = Listed::of(resource, &self.place, object, &state);
                found.push(listed.ok_or_else(|| Error::other(format!("{method}: an object has no id")))?);
            }
        }
        Ok(Some(found))
    }
}

impl Listed {
    fn of(resource: &Resource, place: &Value, object: &Value, state: &Value) -> Option<Self> {
        // A parent is as it was asked for, which a reply may spell otherwise.
        let value_of = |part: &IdPart| match place.get(part.field) {
            Value::Null => part.in_object.map_or(Value::NULL, |field| object.at(field)).clone(),
            asked => asked.clone(),
        };
        let id = resource.join_id(resource.id.iter().map(value_of))?;
        let title = TITLES.iter().map(|name| state.get(name).text()).find(|title| !title.is_empty());
        Some(Self { identity: resource.identity_in(&id)?, name: title.unwrap_or(&id).to_owned(), id })
    }

    /// The state that an import of it would give.
    pub async fn read(&self, session: &Session, resource: &'static Resource) -> Outcome {
        refresh(session, resource, &Value::object([(ID, self.id.as_str().into())])).await
    }
}

/// Where objects have resource names, a parent may be given by its own, which holds the parents above it.
fn with_parents(session: &Session, resource: &Resource, config: &Value) -> Result<Value> {
    let (Some(_), Some((_, parents))) = (resource.pattern, resource.id.split_last()) else {
        return Ok(config.clone());
    };
    let given = parents.iter().map(|part| config.get(part.argument.unwrap_or(part.field)).text());
    let name = resource.name_from(&given.chain([ANY_OBJECT]).collect::<Vec<_>>(), session.settings())?;
    let parts = resource.parts_of(&name)?;
    Ok(parents.iter().fold(config.clone(), |config, part| {
        config.with(part.argument.unwrap_or(part.field), parts.get(part.field))
    }))
}

fn place(session: &Session, listing: &Listing, config: &Value) -> Result<Value> {
    let (sought, mut place) = (as_sought(session, listing.arguments, config), Value::empty_object());
    for argument in listing.arguments {
        let (name, fallback) = (argument.name, argument.fallback);
        let sources = [
            Some(sought.get(name).clone()),
            fallback.map(|it| session.settings().get(it).clone()),
            argument.default_value(),
        ];
        match sources.into_iter().flatten().find(|value| !value.is_null() && *value != "".into()) {
            Some(Value::Unknown) => return Err(Error::other(format!("`{name}` is not known until apply"))),
            Some(value) => {
                let sent =
                    canonical(argument, &value).map_err(|cause| Error::other(format!("`{name}` {cause}")))?;
                place.set(argument.create.unwrap_or(name), sent);
            }
            None if argument.needed => {
                return Err(Error::other(format!("set `{name}`, to say where to look")));
            }
            None => {}
        }
    }
    Ok(place)
}
