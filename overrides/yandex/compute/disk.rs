//! `allow_recreate` chooses between moving a disk and replacing it.

use provgen_runtime::hooks::*;

use super::attr::{ALLOW_RECREATE, FOLDER_ID};

pub fn decide(change: &Proposal) -> Option<Effect> {
    (FOLDER_ID.covers(change.path) && ALLOW_RECREATE.get(change.config)).then_some(Effect::Replace)
}
