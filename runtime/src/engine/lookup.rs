//! Data sources: finds exactly one object, or says why not.

use provgen_core::{Path, Value};

use super::compare::canonical;
use super::job::Stage;
use super::locality;
use super::query::{query, unknown_filter_keys};
use super::{ID, Job, Outcome, validate_attributes};
use crate::client::{Client, Session};
use crate::tables::{Attribute, DataSource, Finder, Lookup, Reads};
use crate::{Diagnostics, Error, ErrorKind, Result};

const TIMEOUTS: &str = "timeouts";
const MAX_NAMED_CANDIDATES: usize = 20;

pub fn validate_lookup(source: &DataSource, config: &Value) -> Diagnostics {
    let mut diagnostics = validate_attributes(source.attributes, config);
    match &source.reads {
        Reads::Object(lookup) if lookup.resource.hooks.find.is_some() => {}
        Reads::Object(lookup) => check_one_way(lookup, config, &mut diagnostics),
        Reads::Method(query) => {
            for key in query
                .method
                .items
                .iter()
                .flat_map(|items| unknown_filter_keys(source.attributes, items, config))
            {
                diagnostics.error(
                    &Path::default(),
                    "Invalid match",
                    format!("The items have no plain attribute `{key}`."),
                );
            }
        }
    }
    diagnostics
}

fn check_one_way(source: &Lookup, config: &Value, diagnostics: &mut Diagnostics) {
    let by_id = source.id_arguments.last().copied();
    let ways: Vec<&str> =
        by_id.into_iter().chain(source.finders.iter().map(|finder| finder.argument)).collect();
    let given: Vec<&Value> =
        ways.iter().map(|way| config.get(way)).filter(|value| !value.is_empty()).collect();
    if given.is_empty() || given.iter().filter(|value| !value.is_unknown()).count() > 1 {
        diagnostics.error(
            &Path::default(),
            "Invalid lookup",
            format!("Set exactly one of `{}`.", ways.join("`, `")),
        );
    }
}

pub async fn look_up(session: &Session, source: &DataSource, config: &Value) -> Outcome {
    let found = match &source.reads {
        Reads::Object(lookup) => find_and_read(session, source.attributes, lookup, config).await,
        Reads::Method(asked) => query(session, source.attributes, asked, config).await,
    };
    match found {
        Ok(state) => Outcome::of(state),
        Err(error) => {
            let summary = format!("Cannot look up {}", source.name);
            Outcome {
                state: Value::Null,
                diagnostics: Diagnostics::failure(summary, session.redact(&error.message)),
            }
        }
    }
}

async fn find_and_read(
    session: &Session,
    attributes: &'static [Attribute],
    source: &Lookup,
    config: &Value,
) -> Result<Value> {
    let (resource, sought) = (source.resource, &as_sought(session, attributes, config));
    let lookup = Some((source.extras, sought));
    let id =
        find_id(&Job { lookup, ..Job::new(session, resource, Stage::Read, Value::NULL, config) }, source)
            .await?;
    let seed = Value::object([(ID, id.as_str().into()), (TIMEOUTS, config.get(TIMEOUTS).clone())]);
    let job = Job { lookup, ..Job::new(session, resource, Stage::Read, &seed, Value::NULL) };
    let mut fresh = job.observe().await?;
    let is_unread = |name: &&&str| resource.pattern.is_none() || fresh.get(name).is_null();
    for (argument, part) in
        source.id_arguments.iter().zip(resource.id).filter(|(name, _)| is_unread(name)).collect::<Vec<_>>()
    {
        let value = job.id_fields()?.remove_at(part.field);
        let codec =
            attributes.iter().find(|attribute| attribute.name == *argument).and_then(Attribute::codec);
        fresh.set(argument, codec.map_or(Value::Null, |codec| codec.primitive().coerce(&value)));
    }
    locality::qualify_references(attributes, &mut fresh);
    let mut state = job.comparer.reconcile(attributes, Value::NULL, &fresh);
    for attribute in attributes.iter().filter(|attribute| !config.get(attribute.name).is_null()) {
        let (given, actual) = (config.get(attribute.name), state.get(attribute.name));
        // What the object was found by is no condition on it.
        let is_condition = resource.pattern.is_none() || !source.id_arguments.contains(&attribute.name);
        if is_condition
            && attribute.is_readable()
            && !given.is_empty()
            && !job.comparer.same(attribute, given, actual)
        {
            return Err(Error::other(format!("{id} has the {} {actual}, not {given}", attribute.name)));
        }
        state.set(attribute.name, given);
    }
    Ok(state)
}

/// The arguments as the API takes them. A locality comes from an id among them, or else from the provider.
pub(super) fn as_sought(session: &Session, attributes: &[Attribute], config: &Value) -> Value {
    let mut sought = config.clone();
    for attribute in
        attributes.iter().filter(|it| it.placing.is_some() && super::names::pattern_of(it).is_none())
    {
        let value = match config.get(attribute.name) {
            given if given.is_empty() => locality::inherited(attribute, attributes, config)
                .or_else(|| Some(session.settings().get(attribute.fallback?).clone())),
            given => canonical(attribute, given).ok(),
        };
        sought.set(attribute.name, value.unwrap_or_default());
    }
    sought
}

async fn find_id(job: &Job<'_>, source: &Lookup) -> Result<String> {
    let (resource, sought) = (source.resource, job.sought());
    if let Some(find) = resource.hooks.find
        && let Some(id) = find(job).await?
    {
        return Ok(id);
    }
    match source.finders.iter().find(|finder| !sought.get(finder.argument).is_empty()) {
        Some(finder) => find_by(&job.client, source, finder, sought).await,
        None if resource.pattern.is_some() => {
            let texts: Vec<&str> = source.id_arguments.iter().map(|name| sought.get(name).text()).collect();
            resource.name_from(&texts, job.client.session.settings())
        }
        None => resource
            .join_id(source.id_arguments.iter().map(|name| sought.get(name).clone()))
            .ok_or_else(|| Error::other(format!("set `{}`", source.id_arguments.join("` and `")))),
    }
}

async fn find_by(client: &Client<'_>, source: &Lookup, finder: &Finder, config: &Value) -> Result<String> {
    let wanted = config.get(finder.argument);
    let scope = scope_request(client.session, finder, config)?;
    let id_of = |object: &Value| {
        let parts = source.resource.id.iter();
        source.resource.join_id(parts.map(|part| {
            part.in_object
                .map(|field| object.at(field))
                .filter(|held| !held.is_null())
                .unwrap_or(scope.get(part.field))
                .clone()
        }))
    };
    let no_id = || Error::other("the reply has no id");
    let Some(items) = finder.items else {
        return id_of(&client.call(finder.method, &scope.clone().with(finder.field, wanted)).await?)
            .ok_or_else(no_id);
    };

    let is_match = |object: &Value| object.at(finder.field) == wanted;
    let mut listed = list_filtered(client, finder, &scope, items, wanted.text()).await?;
    if !listed.iter().any(is_match) {
        // A server's filter is only a shortcut, and the error should name the candidates.
        listed = client.list(finder.method, &scope, items).await?;
    }
    let matches: Vec<&Value> = listed.iter().filter(|object| is_match(object)).collect();
    let place: String = scope.entries().map(|(field, value)| format!(" and the {field} {value}")).collect();
    let sought = format!("with the {} {wanted}{place}", finder.argument);
    let ids = matches.into_iter().map(|object| id_of(object).ok_or_else(no_id)).collect::<Result<_>>()?;
    let names = listed.iter().map(|object| object.at(finder.field)).filter(|name| !name.is_empty());
    exactly_one(&sought, ids, names.map(Value::to_string))
}

/// The only id that matches. `sought` continues "there is none", and `candidates` are named if so.
pub fn exactly_one(
    sought: &str,
    mut ids: Vec<String>,
    candidates: impl IntoIterator<Item = String>,
) -> Result<String> {
    match ids.len() {
        1 => Ok(ids.remove(0)),
        0 => Err(Error::other(format!(
            "there is none {sought}. Candidates: {}",
            some_of(candidates.into_iter().collect())
        ))),
        count => {
            Err(Error::other(format!("there are {count} {sought}. Choose one by its id: {}", some_of(ids))))
        }
    }
}

fn scope_request(session: &Session, finder: &Finder, config: &Value) -> Result<Value> {
    let mut request = Value::empty_object();
    for scope in finder.scope {
        let default =
            scope.default.map(Value::from).or_else(|| Some(session.settings().get(scope.fallback?).clone()));
        match Some(config.get(scope.argument).clone()).filter(|given| !given.is_empty()).or(default) {
            Some(Value::Unknown) => {
                return Err(Error::other(format!(
                    "the provider's `{}` is not known until apply",
                    scope.argument
                )));
            }
            Some(value) if !value.is_empty() => request.set(scope.field, value),
            _ if scope.required => {
                return Err(Error::other(format!("set `{}`, to say where to look", scope.argument)));
            }
            _ => {}
        }
    }
    Ok(request)
}

/// Only text that needs no escaping goes into a filter. Where none can be used, this finds nothing.
async fn list_filtered(
    client: &Client<'_>,
    finder: &Finder,
    scope: &Value,
    items: &str,
    wanted: &str,
) -> Result<Vec<Value>> {
    let is_plain = wanted.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_.".contains(letter));
    let Some(field) = finder.filter.filter(|_| is_plain) else { return Ok(Vec::new()) };
    let filter = format!("{} = \"{wanted}\"", finder.field);
    match client.list(finder.method, &scope.clone().with(field, filter), items).await {
        Err(error) if error.kind == ErrorKind::Invalid => Ok(Vec::new()),
        listed => listed,
    }
}

pub(super) fn some_of(mut names: Vec<String>) -> String {
    let others = names.len().saturating_sub(MAX_NAMED_CANDIDATES);
    names.truncate(MAX_NAMED_CANDIDATES);
    names.extend((others > 0).then(|| format!("and {others} more")));
    if names.is_empty() { "none".to_owned() } else { names.join(", ") }
}
