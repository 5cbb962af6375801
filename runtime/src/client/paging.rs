//! Reads every page of a list.

use std::collections::HashSet;

use provgen_core::Value;

use super::Client;
use crate::tables::Method;
use crate::{Error, Result};

const MAX_PAGES: usize = 100_000;

impl Client<'_> {
    /// The items in the named field of every page.
    pub async fn list(&self, method: &'static Method, request: &Value, items: &str) -> Result<Vec<Value>> {
        let paging = &self.session.provider.conventions.paging;
        let mut request = request.clone();
        let mut found = Vec::new();
        let mut tokens = HashSet::new();
        loop {
            let mut page = self.send(method, method.service, &request).await?.value;
            if let Value::List(listed) = page.remove_at(items) {
                found.extend(listed);
            }
            let token = page.remove_at(paging.next_token);
            if token.is_empty() {
                return Ok(found);
            }
            if !tokens.insert(token.clone()) || tokens.len() > MAX_PAGES {
                return Err(Error::other(format!("{method}: the server's pages do not come to an end")));
            }
            request.set(paging.token, token);
        }
    }
}
