//! Calls an API: credentials, addresses, retries, paging and operations, over any transport.

mod credentials;
mod environment;
mod files;
mod location;
mod operation;
mod paging;
mod retry;
mod session;
mod transcoded_operation;
mod wait;

use std::time::Duration;

pub use credentials::Token;
pub use environment::{Environment, SANDBOX_VARIABLE};
pub use files::{parse_yaml, path_or_content, read_file, read_ini, read_yaml};
pub use operation::Started;
pub(crate) use paging::Pager;
use provgen_core::Value;
pub(crate) use retry::Attempts;
pub use session::Session;
use tokio::time::Instant;
pub use wait::Pacer;

use crate::tables::{Method, Service};
use crate::{BoxFuture, Result};

const OVERTIME: Duration = Duration::from_secs(2);

pub(crate) trait Transport: Send + Sync {
    fn send<'a>(&'a self, call: Call<'a>) -> BoxFuture<'a, Answer>;
}

pub(crate) struct Call<'a> {
    pub method: &'static Method,
    /// The service whose types the reply holds. For a poll, it is the one that began the operation.
    pub reply_types: &'static Service,
    pub address: &'a str,
    /// A URL that an earlier reply gave, to get in place of the method's own.
    pub link: Option<&'a str>,
    /// A credential that goes into the query.
    pub query_key: Option<(&'static str, &'a str)>,
    pub headers: http::HeaderMap,
    pub request: &'a Value,
    /// The same in each attempt at one call.
    pub idempotency_key: &'a str,
}

pub(crate) struct Answer {
    /// Whether the server only took the work on, as HTTP's 202 says.
    pub is_accepted: bool,
    pub result: Result<Value>,
    pub headers: http::HeaderMap,
}

/// An API's address as a URL. One with no scheme uses TLS, unless `plaintext` says otherwise.
pub(crate) fn base_url(address: &str, plaintext: bool) -> String {
    let address = address.trim_end_matches('/');
    let (scheme, rest) = address.split_once("://").unwrap_or(("https", address));
    format!("{}://{rest}", if plaintext { "http" } else { scheme })
}

pub(crate) fn is_loopback(url: &str) -> bool {
    url::Url::parse(url).is_ok_and(|url| matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]")))
}

/// A session, with the time limit of one piece of work.
#[derive(Clone, Copy)]
pub struct Client<'a> {
    pub session: &'a Session,
    started: Instant,
    limit: Duration,
    /// The setting that raises the limit, for the error to name.
    limit_name: Option<&'static str>,
    /// Beside the cloud's own, the errors after which a call waits and is repeated.
    pub(crate) retry_on: &'static [&'static str],
    heeds_interrupt: bool,
}

impl<'a> Client<'a> {
    pub(crate) fn new(session: &'a Session, limit: Duration, limit_name: Option<&'static str>) -> Self {
        Self { session, started: Instant::now(), limit, limit_name, retry_on: &[], heeds_interrupt: true }
    }

    /// For a last, short read once the work has been given up.
    pub(crate) fn in_overtime(session: &'a Session) -> Self {
        Self { heeds_interrupt: false, ..Self::new(session, OVERTIME, None) }
    }

    /// Calls a method, waits for its operation if it has one, and gives the result.
    pub async fn call(&self, method: &'static Method, request: &Value) -> Result<Value> {
        let started = self.start(method, request).await?;
        self.finish(started).await
    }
}
