//! Waiting, within the time limit and until an interrupt.

use std::time::Duration;

use provgen_core::time::{SignedDuration, in_hours_minutes_seconds};
use tokio::time::{Instant, sleep};

use super::Client;
use crate::{Error, ErrorKind, Result};

/// Spaces polls so that quick work is noticed at once, and long work within a tenth of its length.
pub struct Pacer(Instant);

impl Pacer {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn next_pause(&self) -> Duration {
        pause_after(self.0.elapsed())
    }
}

fn pause_after(elapsed: Duration) -> Duration {
    (elapsed / 2).clamp(Duration::from_millis(10), Duration::from_millis(200)).max(elapsed / 11)
}

impl Client<'_> {
    pub async fn pause(&self, length: Duration) -> Result<()> {
        self.unless_abandoned(sleep(length / self.session.haste)).await
    }

    pub(crate) async fn unless_abandoned<T>(&self, work: impl Future<Output = T>) -> Result<T> {
        let remaining = self.limit.saturating_sub(self.started.elapsed());
        let reason = tokio::select! {
            biased;
            () = self.session.interrupt.cancelled(), if self.heeds_interrupt => "interrupted".to_owned(),
            () = sleep(remaining) => {
                let limit = in_hours_minutes_seconds(self.limit.try_into().unwrap_or(SignedDuration::MAX));
                let advice = self.limit_name.map(|name| format!("; to allow more time, raise `{name}`"));
                format!("timed out after {limit}{}", advice.unwrap_or_default())
            }
            done = work => return Ok(done),
        };
        Err(Error::new(ErrorKind::Abandoned, reason))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_minutes_take_under_120_polls_and_none_is_late() {
        let (mut elapsed, mut polls) = (Duration::ZERO, 0);
        while elapsed < Duration::from_secs(600) {
            let pause = pause_after(elapsed);
            assert!(pause <= (elapsed / 10).max(Duration::from_millis(250)), "{pause:?} after {elapsed:?}");
            elapsed += pause;
            polls += 1;
        }
        assert!(polls <= 120, "{polls} polls");
    }
}
