//! Calls before and after an update: stop, change, start.

use provgen_core::{Path, Value};

use super::Job;
use crate::Result;
use crate::tables::Around;

impl Around {
    /// Whether a change to this path, of an object in this state, needs the calls.
    pub(super) fn applies(&self, path: &Path, state: &Value) -> bool {
        let is_spared = self
            .unless
            .is_some_and(|(attribute, value)| state.at(attribute).bare().eq_ignore_ascii_case(value));
        // A change to a whole block may be one to any of its members.
        !is_spared
            && self
                .of
                .iter()
                .any(|named| named.split('.').zip(path.names()).all(|(left, right)| left == right))
    }
}

impl Job<'_> {
    /// Does the work between the two calls. The second is made even if the work fails.
    pub async fn around(&self, work: impl Future<Output = Result<()>>) -> Result<()> {
        let Some(around) = &self.resource.manners.around_update else { return work.await };
        self.call(around.before, Value::Null).await?;
        let done = work.await;
        let resumed = self.call(around.after, Value::Null).await;
        match (done, resumed) {
            (Err(mut error), Err(also)) => {
                error.message += &format!("\n\nIt is left as {} made it: {also}", around.before);
                Err(error)
            }
            (done, resumed) => done.and(resumed.map(drop)),
        }
    }

    pub(super) fn needs_calls_around(&self) -> bool {
        self.resource
            .manners
            .around_update
            .iter()
            .any(|around| self.changed_paths().any(|path| around.applies(path, self.prior)))
    }
}
