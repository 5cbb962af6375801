//! Calls an API: credentials, addresses, retries, paging and operations, over any transport.

mod credentials;
mod operation;
mod paging;
mod retry;
mod session;
mod wait;

use std::time::Duration;

pub use credentials::{Token, path_or_content};
use provgen_core::Value;
pub use session::{Environment, Session};
use tokio::time::Instant;
pub(crate) use wait::Pacer;

use crate::tables::{Method, Service};
use crate::{BoxFuture, Result};

pub(crate) trait Transport: Send + Sync {
    fn send<'a>(&'a self, call: Call<'a>) -> BoxFuture<'a, Answer>;
}

pub(crate) struct Call<'a> {
    pub method: &'static Method,
    /// The service whose types the reply holds. For a poll, it is the one that began the operation.
    pub reply_types: &'static Service,
    pub address: &'a str,
    pub headers: http::HeaderMap,
    pub request: &'a Value,
}

pub(crate) struct Answer {
    pub result: Result<Value>,
    pub headers: http::HeaderMap,
}

/// A session, with the time limit of one piece of work.
#[derive(Clone, Copy)]
pub struct Client<'a> {
    pub session: &'a Session,
    started: Instant,
    limit: Duration,
    /// The setting that raises the limit, for the error to name.
    limit_name: &'static str,
}

impl<'a> Client<'a> {
    pub(crate) fn new(session: &'a Session, limit: Duration, limit_name: &'static str) -> Self {
        Self { session, started: Instant::now(), limit, limit_name }
    }

    /// Calls a method, waits for its operation if it has one, and gives the result.
    pub async fn call(&self, method: &'static Method, request: &Value) -> Result<Value> {
        let started = self.start(method, request).await?;
        self.finish(started).await
    }
}
