//! One logical call: addressed, authenticated, and repeated where that is safe.

use std::time::Duration;

use http::{HeaderMap, HeaderValue};
use provgen_core::Value;
use tokio::time::{Instant, sleep, timeout};
use uuid::Uuid;

use super::{Answer, Call, Client};
use crate::tables::{Method, Service};
use crate::{BoxFuture, Error, ErrorKind, Result};

const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(60);
const FIRST_BACKOFF: Duration = Duration::from_millis(100);
const MAX_BACKOFF: Duration = Duration::from_secs(20);
const DEFAULT_ATTEMPTS: i64 = 5;

pub(super) struct Reply {
    pub value: Value,
    pub headers: HeaderMap,
}

impl Client<'_> {
    /// Boxed, as finding an address or a token makes calls in turn.
    pub(super) fn send<'a>(
        &'a self,
        method: &'static Method,
        reply_types: &'static Service,
        request: &'a Value,
    ) -> BoxFuture<'a, Result<Reply>> {
        Box::pin(async move {
            if !self.session.can_call() {
                return Err(Error::other("the provider's configuration is not known until apply"));
            }
            let address = self.address(method.service).await?;
            let attempts = self.with_retries(method, reply_types, &address, request);
            // Cutting a mutating call short would lose the id of what it makes.
            let sent = match method.mutating {
                true => match self.unless_abandoned(async {}).await {
                    Ok(()) => attempts.await,
                    Err(error) => Err(error),
                },
                false => self.unless_abandoned(attempts).await.flatten(),
            };
            sent.map_err(|error| error.during(method))
        })
    }

    async fn with_retries(
        &self,
        method: &'static Method,
        reply_types: &'static Service,
        address: &str,
        request: &Value,
    ) -> Result<Reply> {
        let conventions = &self.session.provider.conventions;
        let can_repeat = !method.mutating || conventions.headers.idempotency_key.is_some();
        let mut attempts_left =
            self.session.settings().get("max_retries").integer().unwrap_or(DEFAULT_ATTEMPTS);
        let key = Uuid::new_v4().to_string();
        let (mut backoff, mut renewed) = (FIRST_BACKOFF, false);
        loop {
            let token = if method.service.public { String::new() } else { self.token().await? };
            let headers = self.headers(method, &key, &token)?;
            let answer = self.attempt(Call { method, reply_types, address, headers, request }).await?;
            let error = match answer.result {
                Ok(value) => return Ok(Reply { value, headers: answer.headers }),
                Err(error) => error,
            };
            match error.kind {
                ErrorKind::Unauthenticated if !renewed && !token.is_empty() => {
                    self.forget_token(&token).await;
                    renewed = true;
                }
                ErrorKind::Unavailable if can_repeat && attempts_left > 1 => {
                    sleep(backoff.mul_f64(0.8 + 0.4 * fastrand::f64())).await;
                    backoff = MAX_BACKOFF.min(backoff * 2);
                    attempts_left -= 1;
                }
                _ => return Err(self.quoting_ids(error, &answer.headers)),
            }
        }
    }

    /// Logs no message body, so that no secret can reach a log.
    async fn attempt(&self, call: Call<'_>) -> Result<Answer> {
        let (method, address, began) = (call.method, call.address, Instant::now());
        let answer =
            timeout(ATTEMPT_TIMEOUT, self.session.transport()?.send(call)).await.unwrap_or_else(|_| Answer {
                result: Err(Error::new(
                    ErrorKind::Unavailable,
                    format!("{address} gave no answer in {ATTEMPT_TIMEOUT:?}"),
                )),
                headers: HeaderMap::new(),
            });
        let outcome = answer.result.as_ref().map(|_| ()).map_err(|error| error.kind);
        tracing::debug!("{method} at {address}: {outcome:?} in {:?}", began.elapsed());
        Ok(answer)
    }

    fn headers(&self, method: &Method, idempotency_key: &str, token: &str) -> Result<HeaderMap> {
        let provider = self.session.provider;
        let names = &provider.conventions.headers;
        let mut headers = HeaderMap::new();
        for (name, text) in [
            (
                Some("user-agent"),
                format!("terraform-provider-{}/{} (provgen)", provider.name, provider.version),
            ),
            (Some("authorization").filter(|_| !token.is_empty()), format!("Bearer {token}")),
            (names.idempotency_key.filter(|_| method.mutating), idempotency_key.to_owned()),
            (names.request_id, Uuid::new_v4().to_string()),
            (names.trace_id, self.session.trace_id.clone()),
        ] {
            let Some(name) = name else { continue };
            let not_allowed =
                |_| Error::other(format!("the {name} header would hold a character that is not allowed"));
            let mut value = HeaderValue::from_str(&text).map_err(not_allowed)?;
            value.set_sensitive(name == "authorization");
            headers.insert(name, value);
        }
        Ok(headers)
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
        let endpoint = self.session.settings().get("endpoint").text();
        let (Some(id), Some(discovery)) = (service.endpoint, &self.session.provider.conventions.discovery)
        else {
            return Ok(endpoint.to_owned());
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
