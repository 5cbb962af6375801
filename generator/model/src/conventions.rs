//! The habits of an API that its spec leaves unsaid: the `api` section of `cloud.yaml`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Conventions {
    /// The word that requests add to a field's name: with `spec`, `disk_specs` reads back as `disks`.
    pub request_suffix: Option<String>,
    /// The word that marks the target of a move: with `destination`, `destination_zone` sets `zone`.
    pub move_prefix: Option<String>,
    /// The member, such as `properties`, that holds an object's own fields beside its id and metadata.
    pub envelope: Option<String>,
    pub discovery: Option<Discovery>,
    pub operations: Option<Operations>,
    pub paging: Paging,
    pub headers: Headers,
    /// Parts of the messages, in any case, with which the server refuses a call while another runs.
    pub busy_messages: Vec<String>,
    /// The provider's argument that holds the API's address, if not `endpoint`.
    pub endpoint: Option<String>,
    /// Provider arguments, such as `zone`, that begin the paths and ids of the objects in them.
    pub localities: Vec<String>,
    /// Whether `id` shows only an object's own part, and an import id has those of its parents too.
    pub short_ids: bool,
    /// Query parameters for every read that takes them.
    pub read_parameters: BTreeMap<String, String>,
    /// Services that take calls without credentials.
    pub public_services: Vec<String>,
    pub grants: Option<Grants>,
    /// Tried in order. With none, and no `authenticate` hook, the `token` argument is a bearer token.
    pub auth: Vec<Auth>,
    /// How to read what the `Location` of a 202 leads to. Without it, that is polled while it answers 202.
    pub request_status: Option<RequestStatus>,
}

/// A method that lists `{id, address}` pairs, one for each group of services.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Discovery {
    pub method: String,
    /// The endpoint id for each prefix of a service's name. The longest prefix wins.
    pub ids: BTreeMap<String, String>,
}

impl Discovery {
    pub fn id_of(&self, service: &str) -> Option<&str> {
        let mut prefix = service;
        loop {
            if let Some(id) = self.ids.get(prefix) {
                return Some(id);
            }
            prefix = prefix.rsplit_once('.')?.0;
        }
    }
}

/// Long-running operations: messages with `done`, `metadata`, and `response` or `error`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Operations {
    /// The method that reads an operation.
    pub poll: String,
    /// How many polls may find no operation before that is an error.
    #[serde(default)]
    pub tolerated_misses: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Paging {
    pub size: String,
    pub token: String,
    pub next_token: String,
    /// The field that takes an expression such as `name = "web"`.
    pub filter: String,
}

impl Default for Paging {
    fn default() -> Self {
        Self {
            size: "page_size".into(),
            token: "page_token".into(),
            next_token: "next_page_token".into(),
            filter: "filter".into(),
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Headers {
    /// Makes a repeated call harmless. Without one, no mutating call is retried.
    pub idempotency_key: Option<String>,
    /// Sent with a new value for each call.
    pub request_id: Option<String>,
    /// Sent with one value for a whole run.
    pub trace_id: Option<String>,
    /// Reply headers that an error quotes, for the vendor's support.
    pub quoted: Vec<String>,
    /// A reply header with the seconds to wait before the next poll.
    pub poll_interval: Option<String>,
    /// The provider's argument to send in each of these headers, when it is set.
    pub arguments: BTreeMap<String, String>,
}

/// The names of the methods with which a service reads and changes who has which role.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grants {
    pub read: String,
    pub write: String,
}

/// A way to authenticate. `name` and `prefix` are literal; the other texts name provider arguments.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Auth {
    Bearer {
        token: String,
    },
    Header {
        name: String,
        #[serde(default)]
        prefix: String,
        key: String,
    },
    Query {
        name: String,
        key: String,
    },
    Basic {
        username: String,
        password: String,
    },
    ClientCredentials {
        url: String,
        id: String,
        secret: String,
    },
}

impl Auth {
    pub fn arguments(&self) -> Vec<&String> {
        match self {
            Self::Bearer { token: key } | Self::Header { key, .. } | Self::Query { key, .. } => vec![key],
            Self::Basic { username, password } => vec![username, password],
            Self::ClientCredentials { url, id, secret } => vec![url, id, secret],
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RequestStatus {
    /// The dotted path of the status, and its two final values.
    pub field: String,
    pub done: String,
    pub failed: String,
    /// The dotted path of a failure's cause.
    pub message: String,
}

impl Conventions {
    pub fn endpoint_argument(&self) -> &str {
        self.endpoint.as_deref().unwrap_or("endpoint")
    }
    pub fn ways_to_authenticate(&self) -> Vec<Auth> {
        if self.auth.is_empty() {
            vec![Auth::Bearer { token: "token".to_owned() }]
        } else {
            self.auth.clone()
        }
    }
    /// The name under which a request's field reads back.
    pub fn plain_name(&self, request_field: &str) -> String {
        let stripped = self.request_suffix.as_ref().and_then(|suffix| {
            let (stem, last) = request_field.rsplit_once('_')?;
            let plural = last.strip_prefix(suffix.as_str()).filter(|rest| matches!(*rest, "" | "s"))?;
            Some(format!("{stem}{plural}"))
        });
        stripped.unwrap_or_else(|| request_field.to_owned())
    }

    /// The field of an object that a move request's field sets.
    pub fn moved_field<'a>(&self, request_field: &'a str) -> Option<&'a str> {
        request_field.strip_prefix(self.move_prefix.as_deref()?)?.strip_prefix('_')
    }
}
