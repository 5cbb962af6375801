//! Runs a provider's generated tests against its emulator: in process, and under a real CLI.

mod case;
mod cli;
mod faults;
mod in_process;
mod law;
mod live;
mod pulumi;
mod replay;
mod report;
mod scenario;
mod workspace;

use std::time::Duration;

use provgen_core::Value;
use provgen_emulator::{Blueprint, Emulator, Options};
use provgen_runtime::client::{SANDBOX_VARIABLE, Session};
use provgen_runtime::tables::Provider;

/// Names the resources that the CLI tests are limited to, separated by commas.
const SELECTION_VARIABLE: &str = "PROVGEN_TEST_RESOURCES";

/// Names the folder of recorded traffic to replay.
const RECORDINGS_VARIABLE: &str = "PROVGEN_TEST_RECORDINGS";

/// Holds the start of every name that a live run makes, and so the consent to it.
const PREFIX_VARIABLE: &str = "PROVGEN_TEST_LIVE_PREFIX";

pub struct Suite {
    pub provider: &'static Provider,
    pub emulator: &'static Blueprint,
    /// The text of `cases.json`.
    pub cases: &'static str,
    /// The text of `scenarios.json`.
    pub scenarios: &'static str,
    /// The path of the provider's program.
    pub program: &'static str,
}

impl Suite {
    /// Sets, changes, clears and imports each field of one resource. Panics if a law is broken.
    pub fn in_process(&'static self, resource: &str) {
        report::test(resource, |report| block_on(in_process::run(self, resource, report)));
    }

    /// Takes every resource's example through one lifecycle. Panics if a law is broken.
    pub fn under_cli(&'static self, program: &str) {
        report::test(&format!("under_{program}"), |_| {
            cli::run(self, program, &selection()).and_then(|()| scenario::run(self, program, &selection()))
        });
    }

    /// The same under Pulumi, as one YAML program.
    pub fn under_pulumi(&'static self) {
        report::test("under_pulumi", |_| pulumi::run(self, &selection()));
    }

    /// Makes each recorded object anew, from the recorded replies. Panics if the provider disagrees with them.
    pub fn replay(&'static self) {
        let folder = std::env::var_os(RECORDINGS_VARIABLE).expect("`gen test --recordings` names a folder");
        report::test("recordings", |_| block_on(replay::run(self, folder.as_ref(), &selection())));
    }

    /// Runs against the real API. It ends the process, whose status is that of `gen test`.
    pub fn live(&'static self) {
        let prefix = std::env::var(PREFIX_VARIABLE).expect("only `gen test --live` runs this");
        let outcome = block_on(live::run(self, &prefix, &selection()));
        outcome.iter().for_each(|()| println!("Everything that was made has been removed"));
        std::process::exit(outcome.map_err(|error| eprintln!("error: {error:#}")).map_or(1, |()| 0));
    }

    /// The provider, configured as for an emulator at this address. It can reach no other machine.
    fn session_at(&self, address: &str) -> anyhow::Result<Session> {
        let environment = self
            .emulator
            .environment(address)
            .into_iter()
            .chain([(SANDBOX_VARIABLE.to_owned(), "1".to_owned())]);
        Session::new(self.provider, &Value::Null, environment.collect()).map_err(|diagnostics| {
            anyhow::anyhow!("the provider cannot be configured: {}", workspace::errors_in(&diagnostics))
        })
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

fn selection() -> Vec<&'static str> {
    std::env::var(SELECTION_VARIABLE)
        .unwrap_or_default()
        .leak()
        .split(',')
        .filter(|name| !name.is_empty())
        .collect()
}

fn block_on<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().expect("a runtime").block_on(work)
}
