//! Keeps resources that rewrite one list from undoing each other's changes.

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use provgen_runtime::hooks::*;

static TAKEN: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

pub struct Turn(String);

impl Turn {
    pub async fn take(job: &Job<'_>, subject: String) -> Result<Self> {
        while !taken().insert(subject.clone()) {
            job.client.pause(Duration::from_millis(50)).await?;
        }
        Ok(Self(subject))
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        taken().remove(&self.0);
    }
}

fn taken() -> MutexGuard<'static, BTreeSet<String>> {
    TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}
