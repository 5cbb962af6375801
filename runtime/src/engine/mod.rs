//! Validates, plans and applies, from the tables alone.
//!
//! A state here always holds all that the server says, and a single nested object is an object.
//! What a tool cannot express of that is its shell's concern.

mod apply;
mod around;
mod carry;
mod compare;
mod configuration;
pub mod grants;
mod identity;
mod job;
mod kubernetes;
mod labels;
mod list_item;
mod listing;
mod locality;
mod lookup;
mod named_id;
mod names;
mod omitted;
mod pairing;
mod plan;
pub mod policies;
#[cfg(test)]
mod properties;
mod query;
mod reconcile;
mod record;
mod reply;
mod request;
mod standard;
mod switches;
mod update;
mod upgrade;
mod validate;
mod waiting;
pub mod write_only;

pub use apply::{Outcome, apply, import, refresh};
pub use compare::canonical;
pub use configuration::configuration_of;
pub use job::Job;
pub use listing::{Listed, Search};
pub use lookup::{exactly_one, look_up, validate_lookup};
pub use plan::{Change, Effect, Plan, plan};
pub use record::Record;
pub use reply::arguments_in;
pub use upgrade::upgrade;
pub use validate::{validate, validate_attributes, validate_change, validate_without_state};

/// The attribute that identifies every object.
pub const ID: &str = "id";
