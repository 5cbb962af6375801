//! Long-running operations: beginning one in its turn, and following it to its end.

use std::time::Duration;

use provgen_core::Value;

use super::retry::{Errand, Reply};
use super::{Client, Pacer};
use crate::tables::{Method, Operations};
use crate::{Error, ErrorKind, Result};

/// A call that the server has accepted.
pub struct Started {
    method: &'static Method,
    reply: Reply,
    /// The path before its operation's name, where its method says how to poll.
    polled_at: Option<String>,
}

impl Started {
    pub fn metadata(&self) -> &Value {
        if self.method.starts_operation { self.reply.value.get("metadata") } else { Value::NULL }
    }

    /// The reply of a call that answers with its object at once.
    pub fn result(&self) -> &Value {
        if self.method.starts_operation { Value::NULL } else { &self.reply.value }
    }

    /// The last segment of the `Location` that a new object has.
    pub fn located_id(&self) -> Option<String> {
        let mut segments =
            self.reply.header("location")?.split(['?', '#']).next()?.trim_end_matches('/').rsplit('/');
        let (segment, collection) = (segments.next()?, segments.next()?);
        // After a 202 it is more often a report on the work, which is kept elsewhere.
        if self.reply.is_accepted && self.method.http.as_ref()?.path.rsplit('/').next() != Some(collection) {
            return None;
        }
        Some(percent_encoding::percent_decode_str(segment).decode_utf8().ok()?.into_owned())
    }
}

impl Client<'_> {
    /// Makes the call, without waiting for its operation.
    pub async fn start(&self, method: &'static Method, request: &Value) -> Result<Started> {
        let polled_at = method.transcoding().and_then(|transcoding| transcoding.polled_at);
        let polled_at = polled_at.map(|path| crate::rest::filled(path, request)).transpose()?;
        let busy_messages = self.session.provider.conventions.busy_messages;
        let pacer = Pacer::start();
        loop {
            match self.send(Errand::new(method, request)).await {
                Ok(reply) => return Ok(Started { method, reply, polled_at }),
                Err(error)
                    if busy_messages
                        .iter()
                        .chain(self.retry_on)
                        .any(|busy| error.message.to_lowercase().contains(busy)) =>
                {
                    self.pause(pacer.next_pause()).await.map_err(|abandoned| abandoned.during(error))?;
                }
                Err(error) => return Err(error),
            }
        }
    }

    pub async fn finish(&self, Started { method, reply, polled_at }: Started) -> Result<Value> {
        if let Some(place) = polled_at {
            return self.follow_operation(method, &place, reply.value).await;
        }
        let Some(operations) =
            self.session.provider.conventions.operations.as_ref().filter(|_| method.starts_operation)
        else {
            return self.follow_location(method, &reply).await.map(|()| reply.value);
        };
        let name = format!("operation {} of {method}", reply.value.get("id").text());
        // Failing to watch an operation says nothing of its outcome.
        let unwatched = |error: Error| {
            Error::new(ErrorKind::Abandoned, error.during(format!("while waiting for {name}")))
        };
        let mut done = self.poll_until_done(operations, method, reply).await.map_err(unwatched)?;
        match done.remove_at("error") {
            Value::Null => Ok(done.remove_at("response")),
            status => {
                let code =
                    status.get("code").number().and_then(|code| code.to_integer::<i32>()).unwrap_or_default();
                Err(Error::from_status(code, status.get("message").text()).during(format!("{name} failed")))
            }
        }
    }

    /// An error may show before `done`, while the server rolls back, so only `done` ends the wait.
    async fn poll_until_done(
        &self,
        operations: &Operations,
        method: &Method,
        mut last: Reply,
    ) -> Result<Value> {
        let request = Value::object([(operations.id_field, last.value.get("id").clone())]);
        let pacer = Pacer::start();
        let mut misses = 0;
        while !last.value.get("done").is_true() {
            self.pause(self.asked_pause(&last).unwrap_or_default().max(pacer.next_pause())).await?;
            match self
                .send(Errand { reply_types: method.service, ..Errand::new(operations.poll, &request) })
                .await
            {
                Ok(reply) => last = reply,
                Err(error) if error.kind == ErrorKind::NotFound && misses < operations.tolerated_misses => {
                    misses += 1;
                    self.pause(Duration::from_millis(250) * misses).await?;
                }
                // The operation goes on through an outage, so the wait does too.
                Err(error) if error.kind == ErrorKind::Unavailable => {}
                Err(error) => return Err(error),
            }
        }
        Ok(last.value)
    }

    fn asked_pause(&self, reply: &Reply) -> Option<Duration> {
        let seconds = reply.header(self.session.provider.conventions.headers.poll_interval?)?;
        Some(Duration::from_secs(seconds.parse().ok()?))
    }
}
