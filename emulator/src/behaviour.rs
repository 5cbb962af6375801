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

    /// Answers a plain HTTP GET with JSON, as a metadata service would.
    fn serve_http(
        &self,
        _store: &mut Store,
        _path: &str,
        _header: &dyn Fn(&str) -> Option<String>,
    ) -> Option<Value> {
        None
    }
}

/// For a cloud that has no emulator hooks.
pub struct Standard;

impl Behaviour for Standard {}
