//! Holds the Pulumi shell to the laws: at every step in process, and under the real CLI.

mod conversion;
mod lifecycle;

pub(crate) use conversion::{check_import, check_plan};
pub(crate) use lifecycle::run;
