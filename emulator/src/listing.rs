//! List methods: scopes, filters and pages.

use provgen_core::Value;
use provgen_model::{Field, Method};
use tonic::Status;

use crate::hooks::Result;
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
        let filter = request.get(&self.emulation.conventions.paging.filter).text();
        if !filter.is_empty() {
            let condition = parse_filter(filter).filter(|(name, _)| object.field(name).is_some());
            wanted.push(
                condition
                    .ok_or_else(|| Status::invalid_argument("the filter must be like name = \"value\""))?,
            );
        }
        let matching =
            self.all(service).filter(|object| wanted.iter().all(|(name, value)| object.get(name) == value));
        self.page(method, request, &items.name, matching)
    }

    /// The page of `all` that the request asks for, as a reply with the items in the named field.
    pub fn page<'a>(
        &self,
        method: &Method,
        request: &Value,
        field: &str,
        all: impl Iterator<Item = &'a Value>,
    ) -> Result<Value> {
        let paging = &self.emulation.conventions.paging;
        let start = match request.get(&paging.token).text() {
            "" => Some(0),
            token => token.strip_prefix(TOKEN_PREFIX).and_then(|start| start.parse().ok()),
        };
        let start: usize = start.ok_or_else(|| Status::invalid_argument("the page token is not valid"))?;
        let asked = request.get(&paging.size).number().and_then(|size| size.to_integer::<usize>());
        let is_paged = self.api().message(&method.reply).field(&paging.next_token).is_some();
        let size = if is_paged {
            asked.map_or(self.page_size, |asked| asked.min(self.page_size))
        } else {
            usize::MAX
        };
        let mut rest = all.skip(start);
        let reply = Value::object([(field, rest.by_ref().take(size).collect())]);
        Ok(match rest.next() {
            Some(_) => reply.with(&paging.next_token, format!("{TOKEN_PREFIX}{}", start + size)),
            None => reply,
        })
    }
}

fn parse_filter(filter: &str) -> Option<(&str, Value)> {
    let (name, quoted) = filter.split_once('=')?;
    let text =
        ['"', '\''].iter().find_map(|quote| quoted.trim().strip_prefix(*quote)?.strip_suffix(*quote))?;
    (!text.contains(['"', '\'', '\\'])).then(|| (name.trim(), text.into()))
}
