//! From definitions and an API model to the resource model, and from that to files in memory.
//!
//! [`Project::load`] reads, [`resolve`] infers, and [`emit`] writes text. Only the first does I/O.

pub mod changes;
mod channels;
mod corrections;
mod definition;
mod discover;
mod emit;
mod explain;
pub mod file_schemas;
mod hooks;
pub mod model;
pub mod parity;
mod pins;
mod problem;
mod project;
mod prose;
mod resolve;
mod sample;
pub mod schema;
mod starter;
mod writings;

pub use discover::{Discovery, Draft, discover};
pub use emit::{Files, LOCK_FILE, emit, whole_configuration};
pub use explain::{Explanation, explain};
pub use pins::Move;
pub use problem::{Problem, Problems, Severity};
pub use project::{Cloud, Project, SPEC_FOLDER};
pub use resolve::{Released, resolve};
pub use starter::starter;
