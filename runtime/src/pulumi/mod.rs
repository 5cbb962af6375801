//! Serves a provider to Pulumi. It only converts.

mod calls;
mod diff;
mod example;
mod ignored;
mod inputs;
mod launch;
mod messages;
mod names;
mod properties;
mod schema;
mod secrets;
mod service;
mod stored;
mod types;
mod values;

mod wire {
    include!(concat!(env!("OUT_DIR"), "/pulumi.rs"));
}

pub use diff::{Difference, Proposal};
pub use example::{declaration, logical_name};
pub use inputs::{check, inputs_of};
pub(crate) use launch::serve;
pub use names::property_name;
pub use properties::over_the_wire;
pub use secrets::{in_clear, revealed};
pub use stored::Stored;
pub use values::to_pulumi;

/// Pulumi finds a plugin by this, and the name of its package.
pub const PROGRAM_PREFIX: &str = "pulumi-resource-";

/// Resources take Pulumi's `customTimeouts` option in place of this argument.
const TIMEOUTS: &str = "timeouts";
