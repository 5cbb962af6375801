//! Reads every page of a list.

use std::collections::HashSet;

use provgen_core::Value;

use super::Client;
use super::retry::{Errand, Reply};
use crate::tables::{Method, Pages};
use crate::{Error, Result};

const MAX_PAGES: usize = 100_000;

impl Client<'_> {
    /// A method's reply or, if it has pages, one that holds the items of all.
    pub async fn read(&self, method: &'static Method, request: &Value) -> Result<Value> {
        match method.items.filter(|_| !matches!(method.pages, Pages::Linked)) {
            Some(items) => {
                Ok(Value::object([(items, Value::List(self.list(method, request, items).await?))]))
            }
            None => self.call(method, request).await,
        }
    }
    /// The items in the named field of every page.
    pub async fn list(&self, method: &'static Method, request: &Value, items: &str) -> Result<Vec<Value>> {
        let (mut request, mut link) = (request.clone(), None::<String>);
        let (mut found, mut last_start) = (Vec::new(), 0);
        let mut visited = HashSet::new();
        loop {
            let mut page =
                self.send(Errand { link: link.as_deref(), ..Errand::new(method, &request) }).await?;
            if link.is_some() {
                page.value = method.http.as_ref().map_or(Value::Null, |http| http.reply.opened(page.value));
            }
            let listed = page.value.remove_at(items);
            // Taken for an empty list, such a reply would make objects look deleted.
            let is_complaint = listed.is_null()
                && ["error", "errors", "message"].iter().any(|name| !page.value.get(name).is_empty());
            if is_complaint || !matches!(listed, Value::List(_) | Value::Null) {
                return Err(Error::other(format!("{method}: the reply is not a list")));
            }
            // Some servers answer any page past the end with the last one.
            let is_new = !listed.items().is_empty() && listed.items() != &found[last_start..];
            if is_new || matches!(method.pages, Pages::Linked | Pages::Token { .. }) {
                last_start = found.len();
                found.extend_from_slice(listed.items());
            }
            let has_more = |total: Option<&str>| {
                is_new && total_of(&page, total).is_none_or(|total| found.len() < total)
            };
            match method.pages {
                Pages::Linked => link = next_link(&page),
                Pages::Token { field, next } if !page.value.get(next).is_empty() => {
                    request.set(field, page.value.get(next))
                }
                Pages::Number { field, first, total } if has_more(total) => {
                    request.set(field, first + visited.len() as i64 + 1)
                }
                Pages::Offset { field, total } if has_more(total) => request.set(field, found.len() as i64),
                _ => return Ok(found),
            }
            if link.is_none() && matches!(method.pages, Pages::Linked) {
                return Ok(found);
            }
            if !visited.insert((link.clone(), request.clone())) || visited.len() > MAX_PAGES {
                return Err(Error::other(format!("{method}: the server's pages do not come to an end")));
            }
        }
    }
}

fn total_of(page: &Reply, field: Option<&str>) -> Option<usize> {
    let in_body = field.and_then(|field| page.value.get(field).number()?.to_integer());
    in_body.or_else(|| page.header("x-total-count")?.parse().ok())
}

fn next_link(page: &Reply) -> Option<String> {
    let links = page
        .headers
        .get_all("link")
        .iter()
        .filter_map(|header| header.to_str().ok())
        .flat_map(|header| header.split('<'));
    let is_next = |parameters: &str| {
        parameters.split([';', ',']).any(|parameter| parameter.replace([' ', '"'], "") == "rel=next")
    };
    links
        .filter_map(|link| link.split_once('>'))
        .find(|(_, parameters)| is_next(parameters))
        .map(|(url, _)| url.to_owned())
}
