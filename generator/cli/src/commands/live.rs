//! `gen test --live`.

use std::io::{Write, stderr, stdin};
use std::process::ExitCode;

use anyhow::{Result, ensure};

use super::Run;
use super::emulator::hand_over;

impl Run {
    pub(super) fn live(&self, cloud: &str, resources: &[String], is_confirmed: bool) -> Result<ExitCode> {
        // Letters and digits alone fit nearly every API's names.
        let prefix = format!("test{:06x}", fastrand::u32(..1 << 24));
        eprintln!(
            "This makes real, billable objects in the {cloud} account that the environment names.\n\
             Their names begin with {prefix}. It deletes them afterwards, and nothing else."
        );
        if !is_confirmed {
            eprint!("Type yes to go on: ");
            stderr().flush()?;
            let mut answer = String::new();
            stdin().read_line(&mut answer)?;
            ensure!(answer.trim() == "yes", "nothing was made");
        }
        let (mut tests, _, _) = self.test_program(cloud, resources)?;
        tests.env("PROVGEN_TEST_LIVE_PREFIX", prefix).args(["live", "--ignored", "--nocapture", "--quiet"]);
        // Ctrl-C must reach only the program that can remove what it has made.
        hand_over(tests)
    }
}
