//! The methods that a provider calls, and the habits of their API.

use std::fmt;

pub struct Service {
    pub name: &'static str,
    /// The id under which discovery lists its address.
    pub endpoint: Option<&'static str>,
    /// Whether it takes calls without credentials.
    pub public: bool,
    /// An encoded `FileDescriptorSet`, decoded on first use.
    pub descriptors: &'static [u8],
}

pub struct Method {
    pub service: &'static Service,
    pub name: &'static str,
    pub request: &'static str,
    pub reply: &'static str,
    pub mutating: bool,
    pub starts_operation: bool,
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let service = self.service.name.rsplit('.').next().unwrap_or_default();
        write!(f, "{service}.{}", self.name)
    }
}

/// The `api` section of `cloud.yaml`, where each key is explained.
pub struct Conventions {
    pub discovery: Option<Discovery>,
    pub operations: Option<Operations>,
    pub paging: Paging,
    pub headers: Headers,
    /// In lower case.
    pub busy_message: Option<&'static str>,
}

pub struct Discovery {
    pub method: &'static Method,
    pub items: &'static str,
}

pub struct Operations {
    pub poll: &'static Method,
    pub id_field: &'static str,
    pub tolerated_misses: u32,
}

pub struct Paging {
    pub token: &'static str,
    pub next_token: &'static str,
    pub filter: &'static str,
}

pub struct Headers {
    pub idempotency_key: Option<&'static str>,
    pub request_id: Option<&'static str>,
    pub trace_id: Option<&'static str>,
    pub quoted: &'static [&'static str],
    pub poll_interval: Option<&'static str>,
}
