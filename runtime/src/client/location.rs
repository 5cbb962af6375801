//! Work that an HTTP server has only accepted, and reports on at a `Location`.

use provgen_core::Value;

use super::retry::{Errand, Reply, asked_pause};
use super::{Client, Pacer};
use crate::tables::Method;
use crate::{Error, ErrorKind, Result};

impl Client<'_> {
    /// Returns at once unless the reply is a 202 with a `Location`.
    pub(super) async fn follow_location(&self, method: &'static Method, accepted: &Reply) -> Result<()> {
        let Some(link) = accepted.header("location").filter(|_| accepted.is_accepted) else { return Ok(()) };
        // Failing to watch the work says nothing of its outcome.
        let unwatched = |error: Error| {
            Error::new(ErrorKind::Abandoned, error.during(format!("while waiting for {link}")))
        };
        let pacer = Pacer::start();
        let mut asked = asked_pause(&accepted.headers);
        loop {
            self.pause(asked.unwrap_or_default().max(pacer.next_pause())).await.map_err(unwatched)?;
            let report = match self
                .send(Errand { link: Some(link), ..Errand::new(method, Value::NULL) })
                .await
            {
                Err(error) if matches!(error.kind, ErrorKind::Unavailable | ErrorKind::Throttled) => continue,

                report => report.map_err(unwatched)?,
            };
            match &self.session.provider.conventions.request_status {
                // A 303 leads on to the finished object, and has no report.
                _ if !report.is_accepted && report.value.is_null() => return Ok(()),
                None if !report.is_accepted => return Ok(()),
                Some(status) if report.value.at(status.field).text() == status.done => return Ok(()),
                Some(status) if report.value.at(status.field).text() == status.failed => {
                    return Err(Error::other(format!(
                        "{method} failed: {}",
                        report.value.at(status.message).text()
                    )));
                }
                _ => asked = asked_pause(&report.headers),
            }
        }
    }
}
