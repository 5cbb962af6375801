//! A strict, stateful fake of an API. It is built from the API model and the cloud's conventions,
//! and never sees a resource definition, so a wrong definition fails against it.

mod behaviour;
mod blueprint;
mod calls;
mod check;
mod command;
mod credentials;
mod dispatch;
mod faults;
mod listing;
mod named;
mod oddities;
mod operations;
mod policies;
mod polling;
mod references;
mod rest;
mod sandbox;
mod server;
mod shape;
mod standard;
mod status;
mod store;
mod subpaths;
mod transcoding;
mod web;

pub use behaviour::{Behaviour, Standard};
pub use blueprint::Blueprint;
pub use calls::Call;
pub use command::main;
pub use faults::{Fault, FaultKind};
pub use sandbox::Sandbox;
pub use server::{Checkpoint, Emulator, Options};

/// All that a cloud's emulator hooks need: `use provgen_emulator::hooks::*`.
pub mod hooks {
    pub use provgen_core::time::{SignedDuration, Timestamp};
    pub use provgen_core::{Codec, Pattern, Value, last_segment};
    pub use provgen_model::{Method, Role};
    pub use provgen_runtime::hooks::{jsonwebtoken, s3::Element, serde_json};
    pub use tonic::Status;
    pub use {aws_lc_rs, form_urlencoded, pem};

    pub use crate::behaviour::{Behaviour, WebReply, WebRequest};
    pub use crate::store::{Store, fill};

    pub type Result<T> = std::result::Result<T, Status>;
}
