//! Our providers against the official ones' schemas and examples, which are not part of this repository.

mod examples;
mod schemas;
mod takeover;
