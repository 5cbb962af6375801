//! Serves a provider to Terraform and OpenTofu, over plugin protocol 6. It only converts.

mod blanks;
mod diagnostics;
mod ephemeral;
mod hidden;
mod identity;
mod launch;
mod listing;
mod moving;
mod msgpack;
mod outdated;
mod private;
mod resources;
mod schema;
mod service;
mod values;

mod wire {
    include!(concat!(env!("OUT_DIR"), "/terraform.rs"));
}

pub use launch::main;
