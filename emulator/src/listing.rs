//! List methods: scopes, filters and pages.

use provgen_core::Value;
use provgen_model::{Field, Method, PageStyle, Pages};
use tonic::Status;

use crate::hooks::Result;
use crate::standard::SCOPE_MEMBER;
use crate::store::Store;

const TOKEN_PREFIX: &str = "from-";

impl Store {
    /// The objects that agree with each field that the request shares with them, and with its filter.
    pub(crate) fn list(
        &self,
        method: &Method,
        request: &Value,
        service: &str,
        items: &Field,
    ) -> Result<Value> {
        let object = self.api().message(items.message_name().unwrap_or_default());
        let mut wanted: Vec<(&str, Value)> = request
            .entries()
            .filter(|(name, _)| object.field(name).is_some())
            .map(|(name, value)| (name.as_str(), value.clone()))
            .collect();
        let pages = Pages::of(self.api(), &self.emulation.conventions, method);
        wanted.retain(|(name, _)| {
            method.transcoding().is_none()
                && !pages.uses(name)
                && object.field(name).is_some_and(|field| field.message_name().is_none())
        });
        let is_in_scope = |object: &&Value| {
            object
                .get(SCOPE_MEMBER)
                .entries()
                .all(|(name, value)| request.get(name).is_null() || request.get(name) == value)
        };
        let filter = if method.http.is_some() {
            ""
        } else {
            request.get(&self.emulation.conventions.paging.filter).text()
        };
        if !filter.is_empty() {
            let condition = parse_filter(filter).filter(|(name, _)| object.field(name).is_some());
            wanted.push(
                condition
                    .ok_or_else(|| Status::invalid_argument("the filter must be like name = \"value\""))?,
            );
        }
        let matching = self
            .all(service)
            .filter(is_in_scope)
            .filter(|object| wanted.iter().all(|(name, value)| object.get(name) == value));
        self.page(method, request, &items.name, matching)
    }

    /// For a List whose items are another message than Get gives: each has the fields that the two share.
    pub(crate) fn list_summaries(&self, method: &Method, request: &Value, items: &Field) -> Result<Value> {
        let summary = self.api().message(items.message_name().unwrap_or_default());
        let whole = self.api().message(self.methods_of(&method.service).map_or("", |methods| methods.object));
        let is_shared = |field: &&Field| {
            whole
                .field(&field.name)
                .is_some_and(|own| (&own.ty, own.collection) == (&field.ty, field.collection))
        };
        let summarised = |object: &Value| {
            let shared = summary
                .fields
                .iter()
                .filter(is_shared)
                .map(|it| (it.name.as_str(), object.get(&it.name).clone()));
            Value::object(shared.filter(|(_, value)| !value.is_null()))
        };
        let page = self.list(method, request, &method.service, items)?;
        let listed: Value = page.get(&items.name).items().iter().map(summarised).collect();
        Ok(page.with(&items.name, listed))
    }

    /// The page of `all` that the request asks for, as a reply with the items in the named field.
    pub fn page<'a>(
        &self,
        method: &Method,
        request: &Value,
        field: &str,
        all: impl Iterator<Item = &'a Value>,
    ) -> Result<Value> {
        let pages = Pages::of(self.api(), &self.emulation.conventions, method);
        let count = |name: &String| request.get(name).number().and_then(|count| count.to_integer::<usize>());
        let size =
            pages.size.as_ref().and_then(count).map_or(self.page_size, |asked| asked.min(self.page_size));
        let (start, size) = match &pages.style {
            None => (Some(0), usize::MAX),
            Some(PageStyle::Offset { field }) => (count(field).or(Some(0)), size),
            Some(PageStyle::Number { field, first }) => (
                count(field).map_or(Some(0), |page| page.checked_sub(*first as usize)?.checked_mul(size)),
                size,
            ),
            Some(PageStyle::Token { field, .. }) if request.get(field).is_empty() => (Some(0), size),
            Some(PageStyle::Token { field, .. }) => (
                request.get(field).text().strip_prefix(TOKEN_PREFIX).and_then(|start| start.parse().ok()),
                size,
            ),
        };
        let start = start.ok_or_else(|| Status::invalid_argument("there is no such page"))?;
        let all: Vec<&Value> = all.collect();
        let mut reply = Value::object([(field, all.iter().copied().skip(start).take(size).collect())]);
        pages.total.iter().for_each(|total| reply.set(total, all.len() as i64));
        if let Some(PageStyle::Token { next, .. }) =
            pages.style.as_ref().filter(|_| start.saturating_add(size) < all.len())
        {
            reply.set(next, format!("{TOKEN_PREFIX}{}", start + size));
        }
        Ok(reply)
    }
}

fn parse_filter(filter: &str) -> Option<(&str, Value)> {
    let (name, quoted) = filter.split_once('=')?;
    let text =
        ['"', '\''].iter().find_map(|quote| quoted.trim().strip_prefix(*quote)?.strip_suffix(*quote))?;
    (!text.contains(['"', '\'', '\\'])).then(|| (name.trim(), text.into()))
}
