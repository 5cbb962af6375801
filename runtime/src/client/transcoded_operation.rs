//! The operations of APIs that follow Google's design rules: the standard kind, and those with a `status`.

use std::time::Duration;

use provgen_core::Value;

use super::retry::Errand;
use super::{Client, Pacer};
use crate::tables::Method;
use crate::{Error, ErrorKind, Result, rest};

/// A new operation may take a moment to become readable.
const TOLERATED_MISSES: u32 = 5;

impl Client<'_> {
    /// Gives the operation's result, which only the standard kind has.
    pub(super) async fn follow_operation(
        &self,
        method: &'static Method,
        place: &str,
        first: Value,
    ) -> Result<Value> {
        let name = format!("operation {} of {method}", first.get("name").text());
        // Failing to watch an operation says nothing of its outcome.
        let mut done = self.poll(method, place, first).await.map_err(|error| {
            Error::new(ErrorKind::Abandoned, error.during(format!("while waiting for {name}")))
        })?;
        match failure_of(&done) {
            Some(error) => Err(error.during(format!("{name} failed"))),
            None => Ok(done.remove_at("response")),
        }
    }

    async fn poll(&self, method: &'static Method, place: &str, mut last: Value) -> Result<Value> {
        let is_done =
            |operation: &Value| operation.get("done").is_true() || operation.get("status").text() == "DONE";
        if is_done(&last) {
            return Ok(last);
        }
        let segments = last.get("name").text().split('/').map(|segment| rest::segment("name", segment));
        let link = place.to_owned() + &segments.collect::<Result<Vec<_>>>()?.join("/");
        let (pacer, mut misses) = (Pacer::start(), 0);
        while !is_done(&last) {
            self.pause(pacer.next_pause()).await?;
            match self.send(Errand { link: Some(&link), ..Errand::new(method, Value::NULL) }).await {
                Ok(reply) => last = reply.value,
                Err(error) if error.kind == ErrorKind::NotFound && misses < TOLERATED_MISSES => {
                    misses += 1;
                    self.pause(Duration::from_millis(250) * misses).await?;
                }
                // The operation goes on through an outage, so the wait does too.
                Err(error) if matches!(error.kind, ErrorKind::Unavailable | ErrorKind::Throttled) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(last)
    }
}

fn failure_of(operation: &Value) -> Option<Error> {
    let error = Some(operation.get("error")).filter(|error| !error.is_empty())?;
    let Value::List(causes) = error.get("errors") else {
        let code = error.get("code").number().and_then(|code| code.to_integer::<i32>());
        return Some(Error::from_status(code.unwrap_or_default(), error.get("message").text()));
    };
    let status = operation.get("httpErrorStatusCode").number().and_then(|code| code.to_integer());
    let status = status.and_then(|code| http::StatusCode::from_u16(code).ok());
    let causes = causes.iter().map(|it| format!("{}: {}", it.get("code").text(), it.get("message").text()));
    let kind = match status.map(|status| rest::kind_of(status, true)) {
        Some(kind @ (ErrorKind::NotFound | ErrorKind::AlreadyExists)) => kind,
        _ => ErrorKind::Other,
    };
    Some(Error::new(kind, causes.collect::<Vec<_>>().join("; ")))
}
