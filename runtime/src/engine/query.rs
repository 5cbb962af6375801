//! Data sources that give whatever one method answers.

use std::time::Duration;

use provgen_core::Value;

use super::compare::Comparer;
use super::locality;
use super::lookup::as_sought;
use super::reply;
use super::request::{Target, encode_into};
use crate::Result;
use crate::client::{Client, Session};
use crate::tables::{Attribute, Method, Source, find};

/// The argument that keeps only the items whose members have these values.
const FILTER: &str = "match";
const TIMEOUT: Duration = Duration::from_secs(10 * 60);

pub(super) async fn query(
    session: &Session,
    attributes: &'static [Attribute],
    method: &'static Method,
    items: Option<&str>,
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
    let answer = match items {
        Some(items) => Value::object([(items, Value::List(client.list(method, &request, items).await?))]),
        None => client.call(method, &request).await?,
    };
    let mut state = Comparer::PLAIN.reconcile(attributes, &arguments, &reply::decode(attributes, &answer));
    locality::qualify_references(attributes, &mut state);
    if let Some(list) = items.and_then(|items| read_from(attributes, items)) {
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
    config.entries().filter(|(_, given)| !given.is_null()).for_each(|(name, given)| state.set(name, given));
    Ok(state)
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
