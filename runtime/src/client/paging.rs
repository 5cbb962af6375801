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
        let (mut pager, mut found) = (Pager::new(method, request.clone(), items), Vec::new());
        while let Some(page) = pager.next(self).await? {
            found.extend_from_slice(page);
        }
        Ok(found)
    }
}

/// Reads a list, and holds one page of it at a time.
pub(crate) struct Pager<'a> {
    method: &'static Method,
    items: &'a str,
    request: Value,
    link: Option<String>,
    page: Vec<Value>,
    count: usize,
    visited: HashSet<(Option<String>, Value)>,
    has_ended: bool,
}

impl<'a> Pager<'a> {
    pub fn new(method: &'static Method, request: Value, items: &'a str) -> Self {
        let (page, visited) = Default::default();
        Self { method, items, request, link: None, page, count: 0, visited, has_ended: false }
    }

    /// The items of the next page, which may have none though more follow.
    pub async fn next(&mut self, client: &Client<'_>) -> Result<Option<&[Value]>> {
        if self.has_ended {
            return Ok(None);
        }
        let (method, link) = (self.method, self.link.as_deref());
        let mut reply = client.send(Errand { link, ..Errand::new(method, &self.request) }).await?;
        if link.is_some() {
            reply.value = method.http.as_ref().map_or(Value::Null, |http| http.reply.opened(reply.value));
        }
        // Taken for an empty list, a complaint would make objects look deleted.
        let complains =
            |reply: &Value| ["error", "errors", "message"].iter().any(|name| !reply.get(name).is_empty());
        let listed = match reply.value.remove_at(self.items) {
            Value::List(listed) => listed,
            Value::Null if !complains(&reply.value) => Vec::new(),
            _ => return Err(Error::other(format!("{method}: the reply is not a list"))),
        };
        // Some servers answer any page past the end with the last one.
        let is_new = !listed.is_empty() && listed != self.page;
        if !is_new && !matches!(method.pages, Pages::Linked | Pages::Token { .. }) {
            return Ok(None);
        }
        self.count += listed.len();
        self.page = listed;
        self.has_ended = !self.turn(&reply);
        let place = (self.link.clone(), self.request.clone());
        if !self.has_ended && (!self.visited.insert(place) || self.visited.len() > MAX_PAGES) {
            return Err(Error::other(format!("{method}: the server's pages do not come to an end")));
        }
        Ok(Some(&self.page))
    }

    /// Points to the page after this reply's, if there may be one.
    fn turn(&mut self, reply: &Reply) -> bool {
        let has_more = |total| total_of(reply, total).is_none_or(|total| self.count < total);
        match self.method.pages {
            Pages::Linked => {
                self.link = next_link(reply);
                return self.link.is_some();
            }
            Pages::Token { field, next } if !reply.value.get(next).is_empty() => {
                self.request.set(field, reply.value.get(next))
            }
            Pages::Number { field, first, total } if has_more(total) => {
                self.request.set(field, first + self.visited.len() as i64 + 1)
            }
            Pages::Offset { field, total } if has_more(total) => self.request.set(field, self.count as i64),
            _ => return false,
        }
        true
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
