//! `gen sandbox` and `gen emulate`, which hand over to the cloud's own emulator program.

use std::ffi::OsString;
use std::process::{Command, ExitCode};

use anyhow::{Result, bail};

use super::Run;
use super::build::Generated;
use super::test::CLIS;
use crate::arguments::EmulatorOptions;

impl Run {
    pub(super) fn emulator(
        &self,
        cloud: &str,
        options: EmulatorOptions,
        command: Vec<OsString>,
    ) -> Result<ExitCode> {
        // Said before a build that may take minutes.
        if let Some(program) = command.first().filter(|program| which::which(program).is_err()) {
            let product = CLIS.iter().find(|(cli, _)| program == cli).map_or("it", |(_, product)| product);
            bail!("cannot run {}: install {product}, and put it on PATH", program.display());
        }
        let Generated { workspace, provider, .. } = self.generate(cloud)?;
        let program = workspace.bin(cloud).join(format!("emulator-{cloud}{}", std::env::consts::EXE_SUFFIX));
        // A first build is long enough to need its progress shown.
        workspace.install(&provider, program.exists())?;
        drop(workspace);

        let mut emulator = Command::new(program);
        emulator.args(options.into_words()).args(self.as_json.then_some("--json")).arg("--").args(command);
        hand_over(emulator)
    }
}

/// In place of this process, so that signals and the exit status need no relay.
#[cfg(unix)]
pub(super) fn hand_over(mut command: Command) -> Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(&mut command).into())
}

#[cfg(windows)]
pub(super) fn hand_over(mut command: Command) -> Result<ExitCode> {
    Ok(command
        .status()?
        .code()
        .and_then(|code| u8::try_from(code).ok())
        .map_or(ExitCode::FAILURE, ExitCode::from))
}
