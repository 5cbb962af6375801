//! The habits of an API that its spec leaves unsaid: the `api` section of `cloud.yaml`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// # API conventions
///
/// What the specs leave unsaid of an API.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Conventions {
    /// A word that requests add to names: with `spec`, `disk_specs` reads back as `disks`.
    pub request_suffix: Option<String>,
    /// A word that marks a move's target: with `destination`, `destination_folder_id` sets `folder_id`.
    pub move_prefix: Option<String>,
    /// The member that [wraps each object's own members](openapi.md#envelopes), such as `properties`.
    pub envelope: Option<String>,
    /// How to find each service's address.
    pub discovery: Option<Discovery>,
    /// How to follow long-running operations.
    pub operations: Option<Operations>,
    /// The names of the fields that page and filter a list.
    pub paging: Paging,
    /// The headers that calls send, and those that are read from replies.
    pub headers: Headers,
    /// Parts of the errors, in any case, with which the server refuses a call while another runs.
    pub busy_messages: Vec<String>,
    /// The provider argument that holds the API's address, if it is not `endpoint`.
    pub endpoint: Option<String>,
    /// Provider arguments such as `zone` that [begin paths and ids](openapi.md#zones-and-regions). Each needs
    /// a `pattern`.
    pub localities: Vec<String>,
    /// `true` makes `id` only the object's own part. The import id still has its parents'.
    pub short_ids: bool,
    /// Query parameters for every GET that takes them: `{ depth: "1" }`.
    pub read_parameters: BTreeMap<String, String>,
    /// Services that take no credentials.
    pub public_services: Vec<String>,
    /// The methods that list and change role grants.
    pub grants: Option<Grants>,
    /// The [ways to authenticate](cloud.md#authentication). A call uses the first whose arguments are set.
    /// With no list and no `authenticate` hook, the `token` argument is a bearer token.
    pub auth: Vec<Auth>,
    /// How to read the [report that a 202 points to](openapi.md#waiting). Without it, that is polled while it
    /// answers 202.
    pub request_status: Option<RequestStatus>,
    /// By attribute name, the top-level maps that [others write to as well](google-apis.md#labels).
    pub label_maps: BTreeMap<String, LabelMap>,
    /// A provider argument that takes `DELETE`, `PREVENT` or `ABANDON`. Each resource gets one of its name,
    /// which comes first.
    pub deletion_policy: Option<String>,
}

/// # Label map
///
/// The outputs beside an argument that holds only the user's own keys.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct LabelMap {
    /// The name of the output with all that the server has.
    pub effective: String,
    /// The name of the output with the argument's entries and the provider's.
    pub managed: Option<String>,
    /// With `managed`, the provider's setting whose entries every resource gets.
    pub defaults: Option<String>,
    /// With `managed`, the provider's setting whose entries only a new resource gets.
    pub on_creation: Option<String>,
}

/// # Endpoint discovery
///
/// Where the API tells the address of each group of services.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Discovery {
    /// A method that lists `{id, address}` pairs.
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

/// # Operations
///
/// Long-running operations: messages with `done`, `metadata`, and `response` or `error`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Operations {
    /// The method that reads an operation.
    pub poll: String,
    /// How many polls may find no operation before that is an error; 0 by default.
    #[serde(default)]
    pub tolerated_misses: u32,
}

/// # Paging
///
/// The names of the fields of a list's request and reply.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Paging {
    /// The field for the most items on a page; `page_size` by default.
    pub size: String,
    /// The field that asks for a page; `page_token` by default.
    pub token: String,
    /// The reply's field with the next page's token; `next_page_token` by default.
    pub next_token: String,
    /// The field that takes an expression such as `name = "web"`; `filter` by default.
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

/// # Headers
///
/// The names of the headers that have a meaning to the API.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Headers {
    /// The header that makes a [repeated call](behaviour.md#retries) harmless.
    pub idempotency_key: Option<String>,
    /// A header with a new value for each attempt.
    pub request_id: Option<String>,
    /// A header with one value for each provider process.
    pub trace_id: Option<String>,
    /// Reply headers that errors quote, for the vendor's support.
    pub quoted: Vec<String>,
    /// A reply header with the seconds to wait before the next poll.
    pub poll_interval: Option<String>,
    /// The provider argument to send in each of these headers, when it is set.
    pub arguments: BTreeMap<String, String>,
}

/// # Grants
///
/// The methods with which a service reads and changes who has which role.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Grants {
    /// The name of the method that lists role grants.
    pub read: String,
    /// The name of the method that changes them.
    pub write: String,
}

/// # Way to authenticate
///
/// Each [way](cloud.md#authentication) has exactly one of `bearer`, `header`, `query`, `basic` and
/// `client_credentials`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Auth {
    /// Sends `Authorization: Bearer`, and a token.
    Bearer {
        /// The provider argument that holds the token.
        token: String,
    },
    /// Sends a key in a header.
    Header {
        /// The header's name, in lower case.
        name: String,
        /// Literal text to send before the key.
        #[serde(default)]
        prefix: String,
        /// The provider argument that holds the key.
        key: String,
    },
    /// Sends a key in a query parameter. HTTP only.
    Query {
        /// The parameter's name.
        name: String,
        /// The provider argument that holds the key.
        key: String,
    },
    /// Uses HTTP basic authentication.
    Basic {
        /// The provider argument that holds the user's name.
        username: String,
        /// The provider argument that holds the password, which may be unset.
        password: String,
    },
    /// Sends a bearer token from OAuth 2's client credentials grant, renewed within a minute of expiry.
    ClientCredentials {
        /// The provider argument that holds the address at which tokens are issued.
        url: String,
        /// The provider argument that holds the client's id.
        id: String,
        /// The provider argument that holds the client's secret.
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

/// # Request status
///
/// The [report that a 202 points to](openapi.md#waiting).
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct RequestStatus {
    /// The dotted path of the status.
    pub field: String,
    /// The final status of a request that succeeded.
    pub done: String,
    /// The final status of a request that failed.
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
            Some(format!("{stem}{}{plural}", if plural == "s" && stem.ends_with("ss") { "e" } else { "" }))
        });
        stripped.unwrap_or_else(|| request_field.to_owned())
    }

    /// The field of an object that a move request's field sets.
    pub fn moved_field<'a>(&self, request_field: &'a str) -> Option<&'a str> {
        request_field.strip_prefix(self.move_prefix.as_deref()?)?.strip_prefix('_')
    }
}
