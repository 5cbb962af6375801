//! The methods that a provider calls, and the habits of their API.

use std::fmt;

pub struct Service {
    pub name: &'static str,
    /// The namespace of its OpenAPI document, and the address that this names.
    pub document: &'static str,
    pub address: Option<&'static str>,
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
    pub pages: Pages,
    /// For a list, the field of the reply that holds the items.
    pub items: Option<&'static str>,
    /// With none, the method is called over gRPC.
    pub http: Option<Http>,
}

/// The model's `Http` explains these three.
pub struct Http {
    pub verb: &'static str,
    pub path: &'static str,
    pub query: &'static [&'static str],
    /// Query parameters with their values, for a request that does not set them.
    pub presets: &'static [(&'static str, &'static str)],
    pub headers: &'static [&'static str],
    pub body: Body,
    pub merge_patch: bool,
    pub reply: ReplyForm,
    pub kind: Option<(&'static str, &'static str)>,
    pub transcoding: Option<&'static Transcoding>,
}

/// The model's type of this name explains it.
pub struct Transcoding {
    pub mask: Option<&'static str>,
    pub name: Option<(&'static str, &'static str)>,
    pub chosen_id: Option<&'static str>,
    pub request_id_in_query: Option<bool>,
    pub polled_at: Option<&'static str>,
}

pub enum Body {
    None,
    Members(&'static [(&'static str, &'static str)]),
    Field(&'static str),
    /// Like `Field`, with `{}` for a request that lacks it.
    Object(&'static str),
    Text(&'static str),
}

pub enum ReplyForm {
    Whole,
    Within { member: &'static str, beside: &'static [&'static str] },
    Field(&'static str),
    Text(&'static str),
}

/// Each but the first names the request field that says where a page starts.
pub enum Pages {
    /// One page, unless its `Link` header leads on.
    Linked,
    Token {
        field: &'static str,
        next: &'static str,
    },
    Number {
        field: &'static str,
        first: i64,
        total: Option<&'static str>,
    },
    Offset {
        field: &'static str,
        total: Option<&'static str>,
    },
}

impl Method {
    /// Stands in for the methods of a resource that hooks alone implement.
    pub const NONE: Self = Self {
        service: &Service {
            name: "",
            document: "",
            address: None,
            endpoint: None,
            public: false,
            descriptors: &[],
        },
        name: "",
        request: "",
        reply: "",
        mutating: false,
        starts_operation: false,
        pages: Pages::Linked,
        items: None,
        http: None,
    };
    pub fn transcoding(&self) -> Option<&'static Transcoding> {
        self.http.as_ref()?.transcoding
    }

    pub fn has_verb(&self, verb: &str) -> bool {
        self.http.as_ref().is_some_and(|http| http.verb == verb)
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(http) = &self.http {
            return write!(f, "{} {}", http.verb, http.path);
        }
        let service = self.service.name.rsplit('.').next().unwrap_or_default();
        write!(f, "{service}.{}", self.name)
    }
}

/// The `api` section of `cloud.yaml`, where each key is explained.
pub struct Conventions {
    pub discovery: Option<Discovery>,
    pub operations: Option<Operations>,
    pub request_status: Option<RequestStatus>,
    pub auth: &'static [Auth],
    pub headers: Headers,
    /// In lower case.
    pub busy_messages: &'static [&'static str],
    pub endpoint: &'static str,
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

pub struct RequestStatus {
    pub field: &'static str,
    pub done: &'static str,
    pub failed: &'static str,
    pub message: &'static str,
}

pub enum Auth {
    Header { name: &'static str, prefix: &'static str, key: &'static str },
    Query { name: &'static str, key: &'static str },
    Basic { username: &'static str, password: &'static str },
    ClientCredentials { url: &'static str, id: &'static str, secret: &'static str },
}

pub struct Headers {
    pub idempotency_key: Option<&'static str>,
    pub request_id: Option<&'static str>,
    pub trace_id: Option<&'static str>,
    pub quoted: &'static [&'static str],
    pub poll_interval: Option<&'static str>,
    pub arguments: &'static [(&'static str, &'static str)],
}
