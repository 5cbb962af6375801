//! All the behaviour of a generated provider. Generated code only fills in [`tables`].
//!
//! The [`engine`] knows no tool and no protocol. [`terraform`] and [`pulumi`] convert to and from it, and
//! the [`client`] reaches the API through a transport.

pub mod client;
mod diagnostic;
pub mod engine;
mod error;
pub mod grpc;
pub mod hooks;
mod pgp;
mod process;
pub mod pulumi;
mod rest;
pub mod s3;
pub mod tables;
pub mod terraform;
pub mod tls;

pub use diagnostic::{Diagnostic, Diagnostics, Severity};
pub use error::{Error, ErrorKind, Result};
pub use process::main;

pub type BoxFuture<'a, T> = std::pin::Pin<Box<dyn Future<Output = T> + Send + 'a>>;
