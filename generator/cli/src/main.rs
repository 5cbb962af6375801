//! The `gen` command.

mod arguments;
mod cargo;
mod commands;
mod editors;
mod examples;
mod guarded;
mod junit;
mod locks;
mod output;
mod pipeline;
mod results;
mod staging;
mod workspace;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    commands::run(arguments::Arguments::parse()).unwrap_or_else(|error| {
        // A reader such as `head` may leave early.
        let is_cut_off = error
            .downcast_ref::<std::io::Error>()
            .is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe);
        if !is_cut_off {
            eprintln!("error: {error:#}");
        }
        ExitCode::FAILURE
    })
}
