//! gRPC: the transport for APIs that speak it, and the plumbing for serving it.

pub mod message;
mod raw;
mod transport;

pub(crate) use raw::Raw;
pub use raw::{Response, serve_stream, serve_unary};
pub(crate) use transport::GrpcTransport;
