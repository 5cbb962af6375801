//! Data sources that give whatever one method answers.

use std::time::Duration;

use provgen_core::Value;

use super::ID;
use super::compare::Comparer;
use super::locality;
use super::lookup::{as_sought, some_of};
use super::reply;
use super::request::{Target, encode_into};
use crate::client::{Client, Session};
use crate::tables::{Attribute, Query, Source, find};
use crate::{Error, Result};

/// The argument that keeps only the items whose members have these values.
const FILTER: &str = "match";
const TIMEOUT: Duration = Duration::from_secs(10 * 60);

pub(super) async fn query(
    session: &Session,
    attributes: &'static [Attribute],
    &Query { method, one_by, hooks }: &Query,
    config: &Value,
) -> Result<Value> {
    let mut arguments = as_sought(session, attributes, config);
    for attribute in attributes
        .iter()
        .filter(|attribute| config.get(attribute.name).is_null() && attribute.placing.is_none())
    {
        let stand_in =
            attribute.default_value().or_else(|| Some(session.settings().get(attribute.fallback?).clone()));
        arguments.set(attribute.name, stand_in.unwrap_or_default());
    }
    let mut request = Value::empty_object();
    encode_into(&mut request, attributes, &arguments, Target::create(method));
    let client = Client::new(session, TIMEOUT, None);
    let items = method.items;
    let fresh = match items {
        _ if let Some(answer) = hooks.answer => answer(&client, &arguments).await?,
        Some(items) if !one_by.is_empty() => {
            let mut listed: Vec<Value> = client
                .list(method, &request, items)
                .await?
                .iter()
                .map(|item| reply::decode(attributes, item))
                .collect();
            match hooks
                .pick
                .and_then(|pick| pick(&arguments, &listed))
                .filter(|picked| *picked < listed.len())
            {
                Some(picked) => listed.swap_remove(picked),
                None => only_match(attributes, one_by, &arguments, listed)?,
            }
        }
        Some(items) => reply::decode(
            attributes,
            &Value::object([(items, Value::List(client.list(method, &request, items).await?))]),
        ),
        None => reply::decode(attributes, &client.call(method, &request).await?),
    };
    let mut state = Comparer::PLAIN.reconcile(attributes, &arguments, &fresh);
    locality::qualify_references(attributes, &mut state);
    if let Some(list) = items.filter(|_| one_by.is_empty()).and_then(|items| read_from(attributes, items)) {
        let is_kept = |item: &&Value| {
            config.get(FILTER).entries().all(|(name, wanted)| {
                let actual = item.get(name).bare();
                let [actual, wanted] = [actual.as_str(), wanted.text()].map(|text| {
                    find(list.members(), name).map_or(text, |member| locality::split(member, text).1)
                });
                actual == wanted
            })
        };
        let kept: Value = state.get(list.name).items().iter().filter(is_kept).collect();
        state.set(list.name, kept);
    }
    // What a hook has picked shows its own name, not the `latest` that asked for it.
    let is_echoed =
        |name: &str| (hooks.pick.is_none() && hooks.answer.is_none()) || fresh.get(name).is_null();
    config
        .entries()
        .filter(|(name, given)| !given.is_null() && is_echoed(name))
        .for_each(|(name, given)| state.set(name, given));
    Ok(state)
}

fn only_match(
    attributes: &'static [Attribute],
    one_by: &[(&str, &str)],
    arguments: &Value,
    listed: Vec<Value>,
) -> Result<Value> {
    let is_given = |(argument, _): &&(&str, &str)| {
        !arguments.get(argument).is_null() && *arguments.get(argument) != "".into()
    };
    let given: Vec<(&Attribute, &Value)> = one_by
        .iter()
        .filter(is_given)
        .filter_map(|(argument, name)| Some((find(attributes, name)?, arguments.get(argument))))
        .collect();
    let has = |item: &Value, (attribute, wanted): &(&Attribute, &Value)| {
        attribute
            .collection
            .each(item.get(attribute.name))
            .into_iter()
            .any(|held| Comparer::PLAIN.same(attribute, held, wanted))
    };

    let (mut matches, others): (Vec<Value>, Vec<Value>) =
        listed.into_iter().partition(|item| given.iter().all(|criterion| has(item, criterion)));
    let described = |item: &Value| {
        let names = [ID]
            .into_iter()
            .chain(one_by.iter().filter(|(argument, name)| argument == name).map(|(_, name)| *name));
        Value::object(names.map(|name| (name, item.get(name).clone())).filter(|(_, value)| !value.is_empty()))
            .to_string()
    };
    match matches.len() {
        1 => Ok(matches.remove(0)),
        0 => Err(Error::other(format!(
            "none matches. Candidates: {}",
            some_of(others.iter().map(described).collect())
        ))),
        count => {
            Err(Error::other(format!("{count} match: {}", some_of(matches.iter().map(described).collect()))))
        }
    }
}

/// The keys of the filter that name no scalar of the items, and so could match nothing.
pub(super) fn unknown_filter_keys<'a>(
    attributes: &[Attribute],
    items: &str,
    config: &'a Value,
) -> Vec<&'a str> {
    let list = read_from(attributes, items);
    let is_known = |key: &str| {
        list.is_some_and(|list| {
            list.members().iter().any(|member| member.name == key && member.codec().is_some())
        })
    };
    config.get(FILTER).entries().map(|(key, _)| key.as_str()).filter(|key| !is_known(key)).collect()
}

fn read_from<'a>(attributes: &'a [Attribute], field: &str) -> Option<&'a Attribute> {
    attributes.iter().find(|attribute| matches!(attribute.read, Source::Reply(path) if path == field))
}
