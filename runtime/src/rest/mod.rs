//! The transport for APIs of JSON over HTTP.

mod request;

pub(crate) use request::{filled, segment};

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use provgen_core::{Value, kubernetes};
use reqwest::{RequestBuilder, Response, StatusCode, redirect};

use crate::client::{Answer, Call, Transport, base_url, is_loopback};
use crate::tables::ReplyForm;
use crate::tls::Trust;
use crate::{BoxFuture, Error, ErrorKind, Result, tls};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
const MAX_REPLY_BYTES: usize = 256 << 20;
const MAX_QUOTED_CHARACTERS: usize = 1000;

pub(crate) struct RestTransport {
    plaintext: bool,
    trust: Trust,
    /// By address, which decides on a proxy and on the authorities to trust.
    connections: Mutex<HashMap<String, reqwest::Client>>,
}

impl RestTransport {
    pub fn new(plaintext: bool, trust: Trust) -> Self {
        Self { plaintext, trust, connections: Mutex::default() }
    }

    pub fn connections(&self, base: &str) -> Result<reqwest::Client> {
        let mut connections = self.connections.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(match connections.entry(base.to_owned()) {
            Entry::Occupied(client) => client.get().clone(),
            Entry::Vacant(none) => none.insert(http_client(&self.trust, base)?).clone(),
        })
    }

    async fn exchange(&self, call: Call<'_>, answer: &mut Answer) -> Result<Value> {
        let base = base_url(call.address, self.plaintext);
        let http = call.method.http.as_ref().ok_or_else(|| Error::other("the method has no HTTP binding"))?;
        let (is_link, is_list) = (call.link.is_some(), call.method.items.is_some());
        let response = request::build(&self.connections(&base)?, &base, http, call)?
            .send()
            .await
            .map_err(undelivered)?;
        let status = response.status();
        (answer.headers, answer.is_accepted) = (response.headers().clone(), status == StatusCode::ACCEPTED);
        if let Some(location) = answer.headers.get_mut("location") {
            let absolute = location
                .to_str()
                .ok()
                .and_then(|relative| response.url().join(relative).ok()?.as_str().parse().ok());
            *location = absolute.unwrap_or_else(|| location.clone());
        }
        let body = body_of(response).await?;
        if is_link && status == StatusCode::SEE_OTHER {
            return Ok(Value::Null);
        }
        if !status.is_success() {
            return Err(match (http.kind, http.transcoding) {
                (Some(_), _) => kubernetes_refusal(status, &body),
                (_, Some(_)) => transcoded_refusal(status, &body),
                _ => refusal(status, &body),
            });
        }
        if let ReplyForm::Text(field) = http.reply
            && !is_link
        {
            return Ok(Value::object([(field, body.into())]));
        }
        match Value::from_json(&body) {
            Ok(json) if is_link => Ok(json),
            Ok(json) if http.kind.is_some() => {
                Ok(kubernetes::each_object(json, is_list, kubernetes::flattened))
            }
            Ok(json) => Ok(http.reply.opened(json)),
            Err(_) if is_web_page(&body) => {
                Err(Error::new(ErrorKind::Abandoned, "the reply is a web page; is `endpoint` right?"))
            }
            // A write has succeeded whatever its reply says, but a read must not pass for an empty object.
            Err(_) if http.verb != "GET" || status == StatusCode::NO_CONTENT => Ok(Value::Null),
            Err(cause) => Err(Error::other(format!("the reply is not JSON: {cause}"))),
        }
    }
}

impl Transport for RestTransport {
    fn send<'a>(&'a self, call: Call<'a>) -> BoxFuture<'a, Answer> {
        Box::pin(async move {
            let mut answer =
                Answer { result: Ok(Value::Null), headers: http::HeaderMap::new(), is_accepted: false };
            answer.result = self.exchange(call, &mut answer).await;
            answer
        })
    }
}

impl ReplyForm {
    /// The reply message that a body stands for.
    pub fn opened(&self, mut body: Value) -> Value {
        match self {
            Self::Whole => body,
            Self::Within { member, beside } => {
                let object = body.get_mut(member).map(std::mem::take).unwrap_or_default();
                beside
                    .iter()
                    .filter(|name| !body.get(name).is_null())
                    .fold(object, |object, name| object.with(name, body.get(name)))
            }
            Self::Field(field) | Self::Text(field) => Value::object([(*field, body)]),
        }
    }
}

/// Follows no redirect, which could take credentials elsewhere. Proxies come from the usual
/// variables, but this machine is always reached directly.
pub(crate) fn http_client(trust: &Trust, url: &str) -> Result<reqwest::Client> {
    let is_local = is_loopback(url);
    // Without TLS, there is no call to load the system's authorities.
    let is_unused = url.starts_with("http://") && is_local;
    let builder = reqwest::Client::builder().tls_backend_preconfigured(tls::client_config(if is_unused {
        &Trust::Any
    } else {
        trust
    })?);
    let builder = builder.redirect(redirect::Policy::none()).connect_timeout(CONNECT_TIMEOUT);
    if is_local { builder.no_proxy() } else { builder }
        .build()
        .map_err(|error| Error::from_chain(ErrorKind::Other, &error))
}

/// For a request that is no call of the API.
pub(crate) async fn json_of(request: RequestBuilder) -> Result<Value> {
    Value::from_json(&text_of(request).await?).map_err(Error::other)
}

pub(crate) async fn text_of(request: RequestBuilder) -> Result<String> {
    let response = request.send().await.map_err(undelivered)?;
    let (status, body) = (response.status(), body_of(response).await?);
    if status.is_success() { Ok(body) } else { Err(refusal(status, &body)) }
}

pub(crate) async fn body_of(mut response: Response) -> Result<String> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(undelivered)? {
        body.extend_from_slice(&chunk);
        if body.len() > MAX_REPLY_BYTES {
            return Err(Error::new(ErrorKind::Unavailable, "the reply is larger than the limit of 256 MiB"));
        }
    }
    Ok(String::from_utf8_lossy(&body).into_owned())
}

/// Without its URL, which may hold a key.
pub(crate) fn undelivered(error: reqwest::Error) -> Error {
    let kind = if error.is_connect() { ErrorKind::Throttled } else { ErrorKind::Unavailable };
    Error::from_chain(kind, &error.without_url())
}

pub(crate) fn kind_of(status: StatusCode, is_from_api: bool) -> ErrorKind {
    match status.as_u16() {
        400 | 422 => ErrorKind::Invalid,
        401 => ErrorKind::Unauthenticated,
        403 if is_from_api => ErrorKind::Denied,
        // Something in front of the API knows nothing of the object.
        404 | 410 if is_from_api => ErrorKind::NotFound,
        409 => ErrorKind::AlreadyExists,
        429 => ErrorKind::Throttled,
        408 | 500 | 502..=504 => ErrorKind::Unavailable,
        _ => ErrorKind::Other,
    }
}

fn refusal(status: StatusCode, body: &str) -> Error {
    // JSON is written out anew, with the escapes that redaction knows. Cutting it short could split a secret.
    let json = Value::from_json(body).ok();
    let whole = json.as_ref().map_or(body.trim().to_owned(), Value::to_string);
    let message = json.as_ref().map_or("", |json| json.get("message").text());
    Error::new(
        kind_of(status, !is_web_page(body)),
        format_args!("{status} {}", if whole.len() <= MAX_QUOTED_CHARACTERS { &whole } else { message }),
    )
}

fn kubernetes_refusal(status: StatusCode, body: &str) -> Error {
    let error = refusal(status, body);
    match Value::from_json(body) {
        // Another writer got in between, so nothing was done and the call can be repeated.
        Ok(json) if json.get("reason").text() == "Conflict" => Error { kind: ErrorKind::Throttled, ..error },
        // A plain "not found" is about the path: a wrong address, or a kind that is not installed.
        Err(_) if error.kind == ErrorKind::NotFound => Error { kind: ErrorKind::Other, ..error },
        _ => error,
    }
}

fn transcoded_refusal(status: StatusCode, body: &str) -> Error {
    let (error, json) = (refusal(status, body), Value::from_json(body).unwrap_or_default());
    let (code, message) = (json.at("error.status").text(), json.at("error.message").text());
    // Some give their reasons in a list, in place of a code.
    let reasons = json.gathered("error.errors.reason");
    let words = [code].into_iter().chain(reasons.items().iter().map(Value::text)).filter(|it| !it.is_empty());
    let kind = match error.kind {
        _ if code == "ABORTED" || status == StatusCode::PRECONDITION_FAILED => ErrorKind::Outdated,
        // Only the API's own error says that an object is missing.
        ErrorKind::NotFound if message.is_empty() => ErrorKind::Other,
        kind => kind,
    };
    match message {
        "" => Error { kind, ..error },
        _ => Error::new(kind, format_args!("{status} ({}): {message}", words.collect::<Vec<_>>().join(", "))),
    }
}

fn is_web_page(body: &str) -> bool {
    body.trim_start().starts_with('<')
}
