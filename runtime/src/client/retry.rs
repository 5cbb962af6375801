//! One logical call: addressed, authenticated, and repeated where that is safe.

use std::time::Duration;

use http::{HeaderMap, HeaderValue};
use provgen_core::Value;
use tokio::time::{Instant, sleep, timeout};
use uuid::Uuid;

use super::credentials::Credential;
use super::{Answer, Call, Client};
use crate::tables::{Method, Service};
use crate::{BoxFuture, Error, ErrorKind, Result};

const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(60);
const FIRST_BACKOFF: Duration = Duration::from_millis(100);
const MAX_BACKOFF: Duration = Duration::from_secs(20);
const DEFAULT_ATTEMPTS: i64 = 5;
const ATTEMPTS_AGAINST_CONFLICTS: i64 = 12;

pub(super) struct Reply {
    pub value: Value,
    pub headers: HeaderMap,
    pub is_accepted: bool,
}

impl Reply {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)?.to_str().ok()
    }
}

/// What stays the same over a call's attempts.
#[derive(Clone, Copy)]
pub(super) struct Errand<'a> {
    pub method: &'static Method,
    pub reply_types: &'static Service,
    pub request: &'a Value,
    pub link: Option<&'a str>,
}

impl<'a> Errand<'a> {
    pub fn new(method: &'static Method, request: &'a Value) -> Self {
        Self { method, reply_types: method.service, request, link: None }
    }

    fn mutates(&self) -> bool {
        self.method.mutating && self.link.is_none()
    }
}

/// Spaces the attempts at one call, and counts them.
pub(crate) struct Attempts<'a> {
    client: Client<'a>,
    left: i64,
    backoff: Duration,
}

impl<'a> Attempts<'a> {
    pub fn new(client: Client<'a>) -> Self {
        let left = client.session.settings().get("max_retries").integer().unwrap_or(DEFAULT_ATTEMPTS);
        Self { client, left, backoff: FIRST_BACKOFF }
    }

    /// Several writers may be taking turns at one object, so each needs more tries than an outage gets.
    pub fn against_conflicts(client: Client<'a>) -> Self {
        Self { client, left: ATTEMPTS_AGAINST_CONFLICTS, backoff: FIRST_BACKOFF }
    }

    /// For a write that was refused as outdated, and is to be made anew from a fresh read.
    pub async fn pause_after_conflict(&mut self, error: Error) -> Result<()> {
        let throttled = Error { kind: ErrorKind::Throttled, ..error };
        self.pause_after(throttled, &HeaderMap::new(), true).await.map_err(Error::other)
    }

    /// Waits for the next attempt, or gives the error back if there is to be none.
    pub async fn pause_after(&mut self, error: Error, headers: &HeaderMap, can_repeat: bool) -> Result<()> {
        let pause =
            asked_pause(headers).unwrap_or_default().max(self.backoff.mul_f64(0.8 + 0.4 * fastrand::f64()));
        (self.left, self.backoff) = (self.left - 1, MAX_BACKOFF.min(self.backoff * 2));
        match error.kind {
            // Nothing has happened yet, so this wait may be cut short.
            ErrorKind::Throttled if self.left > 0 => {
                self.client.pause(pause).await.map_err(|stop| stop.during(error))
            }
            ErrorKind::Unavailable if can_repeat && self.left > 0 => {
                sleep(pause.min(MAX_BACKOFF) / self.client.session.haste).await;
                Ok(())
            }
            _ => Err(error),
        }
    }
}

impl Client<'_> {
    /// Boxed, as finding an address or a token makes calls in turn.
    pub(super) fn send<'a>(&'a self, errand: Errand<'a>) -> BoxFuture<'a, Result<Reply>> {
        Box::pin(async move {
            if !self.session.can_call() {
                return Err(Error::other("the provider's configuration is not known until apply"));
            }
            let address = self.address(errand.method.service).await?;
            self.session.check_reach(&address)?;
            let attempts = self.with_retries(errand, &address);
            // Cutting a mutating call short would lose the id of what it makes.
            let sent = match errand.mutates() {
                true => match self.unless_abandoned(async {}).await {
                    Ok(()) => attempts.await,
                    Err(error) => Err(error),
                },
                false => self.unless_abandoned(attempts).await.flatten(),
            };
            sent.map_err(|error| error.during(errand.method))
        })
    }

    async fn with_retries(&self, errand: Errand<'_>, address: &str) -> Result<Reply> {
        let Errand { method, reply_types, request, link } = errand;
        let has_key = self.session.provider.conventions.headers.idempotency_key.is_some();
        let can_repeat = !errand.mutates() || has_key || is_harmless_twice(method, request);
        let mut is_unsure = false;
        let (mut attempts, key, mut renewed) = (Attempts::new(*self), Uuid::new_v4().to_string(), false);
        loop {
            let credential =
                if method.service.public { Credential::default() } else { self.credential().await? };
            let headers = self.headers(errand.mutates(), &key, &credential)?;
            let query_key = credential.query.as_ref().map(|(name, key)| (*name, key.as_str()));
            let answer = self
                .attempt(Call {
                    method,
                    reply_types,
                    address,
                    link,
                    query_key,
                    headers,
                    request,
                    idempotency_key: &key,
                })
                .await?;
            let error = match answer.result {
                Ok(value) => {
                    return Ok(Reply { value, headers: answer.headers, is_accepted: answer.is_accepted });
                }
                Err(error) => {
                    let kind =
                        self.session.provider.hooks.classify.and_then(|classify| classify(method, &error));
                    Error { kind: kind.unwrap_or(error.kind), ..error }
                }
            };
            // What is in the way may be what an earlier attempt made.
            if is_unsure && error.kind == ErrorKind::AlreadyExists && method.transcoding().is_some() {
                return Err(Error { kind: ErrorKind::Unavailable, ..error });
            }
            is_unsure |= error.kind == ErrorKind::Unavailable;
            if error.kind == ErrorKind::Unauthenticated && !renewed && self.forget_token(&credential).await {
                renewed = true;
                continue;
            }
            let error = self.quoting_ids(self.with_advice(error), &answer.headers);
            attempts.pause_after(error, &answer.headers, can_repeat).await?;
        }
    }

    /// Logs no message body, so that no secret can reach a log.
    async fn attempt(&self, call: Call<'_>) -> Result<Answer> {
        let (method, address, began) = (call.method, call.address, Instant::now());
        let answer = timeout(ATTEMPT_TIMEOUT, self.session.transport(method)?.send(call))
            .await
            .unwrap_or_else(|_| Answer {
                result: Err(Error::new(
                    ErrorKind::Unavailable,
                    format!("{address} gave no answer in {ATTEMPT_TIMEOUT:?}"),
                )),
                headers: HeaderMap::new(),
                is_accepted: false,
            });
        let outcome = answer.result.as_ref().map(|_| ()).map_err(|error| error.kind);
        tracing::debug!("{method} at {address}: {outcome:?} in {:?}", began.elapsed());
        Ok(answer)
    }

    fn headers(&self, mutates: bool, idempotency_key: &str, credential: &Credential) -> Result<HeaderMap> {
        let provider = self.session.provider;
        let names = &provider.conventions.headers;
        let mut headers = HeaderMap::new();
        let (secret_header, secret) = credential.header.clone().unzip();
        let of_arguments =
            names.arguments.iter().map(|(name, argument)| (*name, self.session.settings().get(argument)));
        let of_arguments = of_arguments
            .filter(|(_, value)| !value.is_empty())
            .map(|(name, value)| (Some(name), value.bare()));
        let standard = [
            (
                Some("user-agent"),
                format!("terraform-provider-{}/{} (provgen)", provider.name, provider.version),
            ),
            (secret_header, secret.unwrap_or_default()),
            (names.idempotency_key.filter(|_| mutates), idempotency_key.to_owned()),
            (names.request_id, Uuid::new_v4().to_string()),
            (names.trace_id, self.session.trace_id.clone()),
        ];
        for (name, text) in standard.into_iter().chain(of_arguments) {
            let Some(name) = name else { continue };
            let not_allowed =
                |_| Error::other(format!("the {name} header would hold a character that is not allowed"));
            let mut value = HeaderValue::from_str(&text).map_err(not_allowed)?;
            value.set_sensitive(Some(name) == secret_header);
            headers.insert(name, value);
        }
        Ok(headers)
    }

    fn with_advice(&self, mut error: Error) -> Error {
        let secrets = self.session.provider.arguments.iter().filter(|argument| argument.sensitive);
        let names: Vec<String> = secrets.map(|argument| format!("`{}`", argument.name)).collect();
        if error.kind == ErrorKind::Unauthenticated && !names.is_empty() {
            error.message +=
                &format!("; the credentials may have expired, so set {} anew", names.join(" or "));
        }
        error
    }

    fn quoting_ids(&self, mut error: Error, reply_headers: &HeaderMap) -> Error {
        let quoted = self.session.provider.conventions.headers.quoted.iter();
        let ids: Vec<String> = quoted
            .filter_map(|name| Some(format!("{name} {}", reply_headers.get(*name)?.to_str().ok()?)))
            .collect();
        if !ids.is_empty() {
            error.message += &format!(" ({})", ids.join(", "));
        }
        error
    }

    async fn address(&self, service: &Service) -> Result<String> {
        let (settings, argument) = (self.session.settings(), self.session.provider.conventions.endpoint);
        let given = [settings.get("endpoints").get(service.document).text(), settings.get(argument).text()];
        let Some(endpoint) = given.into_iter().chain(service.address).find(|address| !address.is_empty())
        else {
            return Err(Error::other(format!("the provider's `{argument}` is not set")));
        };
        let (Some(id), Some(discovery)) = (service.endpoint, &self.session.provider.conventions.discovery)
        else {
            let host = service.address.and_then(|address| address.split_once("://")).map(|(_, host)| host);
            return Ok(endpoint.replace("{host}", host.unwrap_or_default()));
        };
        let discover = || async {
            let listed = self.list(discovery.method, &Value::Null, discovery.items).await;
            // As with credentials, nothing here may pass for a missing object.
            let listed =
                listed.map_err(|error| Error::other(error.during("cannot list the API's endpoints")))?;
            let pair =
                |entry: &Value| (entry.get("id").text().to_owned(), entry.get("address").text().to_owned());
            Ok::<_, Error>(listed.iter().map(pair).collect())
        };
        let address = self.session.addresses.get_or_try_init(discover).await?.get(id).cloned();
        address.ok_or_else(|| {
            Error::other(format!("{endpoint} lists no endpoint `{id}`, which {} needs", service.name))
        })
    }
}

fn is_harmless_twice(method: &Method, request: &Value) -> bool {
    let is_known_again = method.transcoding().is_some_and(|transcoding| {
        transcoding.request_id_in_query.is_some()
            || transcoding.chosen_id.is_some_and(|id| !request.get(id).is_empty())
    });
    is_known_again || (method.http.is_some() && !method.has_verb("POST"))
}

/// `Retry-After`, in seconds or as a date.
pub(super) fn asked_pause(headers: &HeaderMap) -> Option<Duration> {
    let text = headers.get("retry-after")?.to_str().ok()?;
    text.parse().ok().map(Duration::from_secs).or_else(|| {
        let until = jiff::fmt::rfc2822::DateTimeParser::new().parse_timestamp(text).ok()?;
        jiff::Timestamp::now().duration_until(until).try_into().ok()
    })
}
