//! The provider's program, which serves the tool that its file is named for.

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, io};

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::tables::Provider;
use crate::{pulumi, terraform};

/// The whole of a provider's `main`.
pub fn main(provider: &'static Provider) -> ExitCode {
    let program = env::args_os().next().unwrap_or_default();
    let name = Path::new(&program).file_name().unwrap_or_default().to_string_lossy();
    match name.starts_with(pulumi::PROGRAM_PREFIX) {
        true => run(pulumi::serve(provider)),
        false => terraform::main(provider),
    }
}

pub(crate) fn run(serve: impl Future<Output = Result<(), Box<dyn Error>>>) -> ExitCode {
    start_logging();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    match runtime.map_err(Into::into).and_then(|runtime| {
        let served = runtime.block_on(serve);
        // A name lookup that is under way must not hold up the exit.
        runtime.shutdown_background();
        served
    }) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("[ERROR] {error}");
            ExitCode::FAILURE
        }
    }
}

/// Libraries stay silent, as they would log headers and bodies.
fn start_logging() {
    if ["TF_LOG", "TF_LOG_PROVIDER"]
        .iter()
        .any(|name| env::var_os(name).is_some_and(|level| !level.is_empty()))
    {
        let lines =
            tracing_subscriber::fmt::layer().with_writer(io::stderr).without_time().with_target(false);
        tracing_subscriber::registry()
            .with(lines)
            .with(Targets::new().with_target("provgen_runtime", Level::DEBUG))
            .init();
    }
}
