//! The emulator as a program, which `gen sandbox` and `gen emulate` run.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{ExitCode, ExitStatus};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Parser;
use provgen_core::time::parse_duration;

use crate::{Blueprint, Emulator, Fault, FaultKind, Options, Sandbox};

/// Serves a fake of the cloud's API on loopback. `gen sandbox --help` explains the options.
#[derive(Parser)]
struct Arguments {
    #[arg(long)]
    calls: Option<PathBuf>,
    #[arg(long, default_value_t = 0)]
    port: u16,
    #[arg(long, default_value = "20ms", value_parser = duration)]
    operation_time: Duration,
    #[arg(long, default_value = "100")]
    page_size: std::num::NonZeroUsize,
    #[arg(long)]
    fault: Vec<Fault>,
    #[arg(long, value_parser = share)]
    fault_rate: Option<f64>,
    #[arg(long, requires = "fault_rate", value_delimiter = ',', default_values_t = FaultKind::PASSING)]
    fault_kinds: Vec<FaultKind>,
    #[arg(long, requires = "fault_rate")]
    seed: Option<u64>,
    #[arg(long)]
    json: bool,
    /// Runs with the settings. With none, the settings are printed and the emulator stays.
    #[arg(last = true)]
    command: Vec<OsString>,
}

fn duration(text: &str) -> Result<Duration, String> {
    parse_duration(text)?.try_into().map_err(|_| "must not be negative".to_owned())
}

fn share(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|share| (0.0..=1.0).contains(share)).ok_or("must be a number from 0 to 1")
}

/// The whole of an emulator's `main`. The provider is expected in the same folder.
pub fn main(blueprint: &'static Blueprint) -> ExitCode {
    run(blueprint, Arguments::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

#[tokio::main(flavor = "current_thread")]
async fn run(blueprint: &'static Blueprint, arguments: Arguments) -> Result<ExitCode> {
    let options = Options {
        port: arguments.port,
        // Ids differ from run to run, so that an old state never matches new objects.
        seed: fastrand::u64(..),
        operation_time: arguments.operation_time,
        page_size: arguments.page_size.get(),
        faults: arguments.fault,
        calls_file: arguments.calls,
        keep_calls: false,
    };
    let emulator = Emulator::start(blueprint, options)?;
    if let Some(rate) = arguments.fault_rate {
        let seed = arguments.seed.unwrap_or_else(|| {
            let seed = fastrand::u32(..);
            eprintln!("To meet the same faults again, add --seed {seed}");
            seed.into()
        });
        emulator.inject_at_random(rate, arguments.fault_kinds, seed);
    }
    let sandbox =
        Sandbox::new(&emulator, std::env::current_exe()?.parent().context("the program has no folder")?)?;
    let mut signals = Signals::catch()?;
    let Some((program, rest)) = arguments.command.split_first() else {
        print_settings(&emulator, &sandbox, arguments.json)?;
        signals.next().await;
        return Ok(ExitCode::SUCCESS);
    };
    let spawned =
        tokio::process::Command::from(sandbox.command(program)).args(rest).kill_on_drop(true).spawn();
    let mut child = spawned
        .with_context(|| format!("cannot run {}; is it installed, and on PATH?", program.display()))?;
    loop {
        tokio::select! {
            status = child.wait() => return Ok(exit_code(status?)),
            // Ctrl-C reaches the command too, which still needs the API to finish cleanly.
            signal = signals.next() => if signal == Signal::Terminate { return Ok(ExitCode::FAILURE) },
        }
    }
}

fn print_settings(emulator: &Emulator, sandbox: &Sandbox, as_json: bool) -> Result<()> {
    if as_json {
        let (address, token) = (emulator.address(), &emulator.shared.blueprint.emulation().settings.token);
        let settings = serde_json::json!({ "set": sandbox.set, "unset": sandbox.cleared, "address": address, "token": token });
        println!("{settings}");
        return Ok(());
    }
    for (name, value) in &sandbox.set {
        println!("export {name}={}", shlex::try_quote(value)?);
    }
    sandbox.cleared.iter().for_each(|name| println!("unset {name}"));
    eprintln!("The emulator is running. Paste the lines above into another shell; Ctrl-C stops it.");
    Ok(())
}

#[derive(PartialEq)]
enum Signal {
    Interrupt,
    Terminate,
}

#[cfg(unix)]
struct Signals((tokio::signal::unix::Signal, tokio::signal::unix::Signal));

#[cfg(windows)]
struct Signals((tokio::signal::windows::CtrlC, tokio::signal::windows::CtrlClose));

impl Signals {
    fn catch() -> std::io::Result<Self> {
        #[cfg(unix)]
        use tokio::signal::unix::{SignalKind, signal};
        #[cfg(unix)]
        return Ok(Self((signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)));
        #[cfg(windows)]
        return Ok(Self((tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?)));
    }

    async fn next(&mut self) -> Signal {
        let (interrupt, terminate) = &mut self.0;
        tokio::select! {
            _ = interrupt.recv() => Signal::Interrupt,
            _ = terminate.recv() => Signal::Terminate,
        }
    }
}

/// As a shell reports it: 128 and the signal's number, if a signal ended the command.
fn exit_code(status: ExitStatus) -> ExitCode {
    #[cfg(unix)]
    let code =
        status.code().or(std::os::unix::process::ExitStatusExt::signal(&status).map(|signal| 128 + signal));
    #[cfg(windows)]
    let code = status.code();
    code.and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from)
}
