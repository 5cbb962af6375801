//! What a cloud's server does that its spec cannot say.

use provgen_core::Value;
use provgen_model::Method;

use crate::hooks::Result;
use crate::store::Store;

pub trait Behaviour: Sync {
    /// Answers a call whose credentials and constraints hold. For an operation, gives its result.
    fn answer(&self, store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
        store.standard(method, request)
    }

    /// Follows up on an object that has just ceased to exist.
    fn deleted(&self, _store: &mut Store, _service: &str, _object: &Value) {}

    /// Answers an HTTP request that matches no method, as a metadata service or an S3 server would.
    fn serve_http(&self, _store: &mut Store, _request: &WebRequest) -> Option<WebReply> {
        None
    }
}

pub struct WebRequest<'a> {
    pub verb: &'a str,
    /// Decoded.
    pub path: &'a str,
    pub query: &'a [(String, String)],
    pub header: &'a dyn Fn(&str) -> Option<String>,
    pub body: &'a [u8],
}

pub struct WebReply {
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
    pub body: String,
}

impl WebRequest<'_> {
    pub fn parameter(&self, name: &str) -> Option<&str> {
        self.query.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }
}

impl WebReply {
    pub fn ok(body: impl ToString) -> Self {
        Self { status: 200, headers: Vec::new(), body: body.to_string() }
    }
}

/// For a cloud that has no emulator hooks.
pub struct Standard;

impl Behaviour for Standard {}
