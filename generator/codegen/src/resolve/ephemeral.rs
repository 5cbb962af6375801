//! Settles which lookups and queries are ephemeral resources.

use provgen_core::Mode;

use super::context::Context;
use crate::model::{Attribute, Source, walk};

impl Context<'_> {
    /// Unless the definition says, whatever gives a secret is one.
    pub fn is_ephemeral(&self, attributes: &[Attribute]) -> bool {
        let gives_secret =
            |it: &Attribute| it.sensitive && (it.mode == Mode::Output || it.read != Source::Nowhere);
        self.entry
            .definition
            .ephemeral
            .unwrap_or_else(|| walk(attributes).iter().any(|(_, it)| gives_secret(it)))
    }
}
