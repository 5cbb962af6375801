//! Runs a provider's generated tests against its emulator: in process, and under a real CLI.

mod case;
mod cli;
mod in_process;
mod workspace;

use std::time::Duration;

use provgen_emulator::{Blueprint, Emulator, Options};
use provgen_runtime::tables::Provider;

/// Names the resources that the CLI tests are limited to, separated by commas.
const SELECTION_VARIABLE: &str = "PROVGEN_TEST_RESOURCES";

pub struct Suite {
    pub provider: &'static Provider,
    pub emulator: &'static Blueprint,
    /// The text of `cases.json`.
    pub cases: &'static str,
    /// The path of the provider's program.
    pub program: &'static str,
}

impl Suite {
    /// Sets, changes, clears and imports each argument of one resource. Panics if a law is broken.
    pub fn in_process(&'static self, resource: &str) {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().expect("a runtime");
        if let Err(error) = runtime.block_on(in_process::run(self, resource)) {
            panic!("{resource}: {error:#}");
        }
    }

    /// Takes every resource's example through one lifecycle. Panics if a law is broken.
    pub fn under_cli(&'static self, program: &str) {
        let selection = std::env::var(SELECTION_VARIABLE).unwrap_or_default();
        let selected: Vec<&str> = selection.split(',').filter(|name| !name.is_empty()).collect();
        if let Err(error) = cli::run(self, program, &selected) {
            panic!("under {program}: {error:#}");
        }
    }

    /// Its pages are tiny, so that any list that can be paged is.
    fn start_emulator(&self) -> anyhow::Result<Emulator> {
        let options = Options {
            port: 0,
            seed: 1,
            operation_time: Duration::ZERO,
            page_size: 2,
            faults: Vec::new(),
            calls_file: None,
            keep_calls: true,
        };
        Emulator::start(self.emulator, options)
    }
}
