//! Fetches pinned specs and reads them into the API model. Nothing after this crate knows a format.

mod cache;
mod download;
mod newest;
mod npm;
pub mod openapi;
pub mod protobuf;
mod source;
mod spec;

pub use cache::{Cache, sha256};
pub use source::{Document, Fetched, Source};
pub use spec::read;
