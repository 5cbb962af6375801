//! Measures processes: one that we start, or the providers that a CLI starts.

use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use provgen_e2e::{Folder, Stack};
use wait4::Wait4;

const LOG_VARIABLE: &str = "PROVGEN_BENCH_LOG";
pub const PLUGIN: &str = "pulumi-resource-yandex";

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub wall: Duration,
    pub cpu: Duration,
    pub peak_bytes: u64,
}

pub fn measure(command: &mut Command) -> Usage {
    let began = Instant::now();
    let used = command.spawn().and_then(|child| child.wait4()).expect("the command runs");
    assert!(used.status.success(), "{command:?} failed");
    Usage {
        wall: began.elapsed(),
        cpu: used.rusage.utime + used.rusage.stime,
        peak_bytes: used.rusage.maxrss,
    }
}

pub fn measure_quietly(command: &mut Command) -> Usage {
    measure(command.stdout(Stdio::null()).stderr(Stdio::null()))
}

/// The CLI's wall time, with the summed CPU and the largest peak of the providers that it starts.
pub fn measure_providers(folder: &Folder, subcommand: &str) -> Usage {
    let plugins = tempfile::tempdir().expect("a temporary folder");
    let (log, config) = (plugins.path().join("log"), plugins.path().join("cli.tfrc"));
    let overrides = ["provgen", "hashicorp"]
        .map(|namespace| format!("\"{namespace}/yandex\" = {:?}\n", plugins.path()))
        .concat();
    fs::write(&config, format!("provider_installation {{\ndev_overrides {{\n{overrides}}}\n}}\n"))
        .expect("writable");
    env::current_exe()
        .and_then(|this| fs::copy(this, plugins.path().join("terraform-provider-yandex")))
        .expect("copied");

    let wall =
        measure_quietly(folder.command(subcommand).env("TF_CLI_CONFIG_FILE", config).env(LOG_VARIABLE, &log))
            .wall;
    logged(wall, &log)
}

/// The same under Pulumi.
pub fn measure_plugins(stack: &Stack, arguments: &str) -> Usage {
    let plugins = tempfile::tempdir().expect("a temporary folder");
    let (log, inherited) = (plugins.path().join("log"), env::var_os("PATH").unwrap_or_default());
    // Pulumi ends a plugin by interrupting its whole group, which the meter has to outlive.
    let (meter, plugin) = (env::current_exe().expect("a path"), plugins.path().join(PLUGIN));
    fs::write(&plugin, format!("#!/bin/sh\ntrap '' INT\nexec {meter:?} {PLUGIN} \"$@\"\n"))
        .and_then(|()| fs::set_permissions(&plugin, fs::Permissions::from_mode(0o755)))
        .expect("writable");
    let path = env::join_paths([plugins.path().to_owned()].into_iter().chain(env::split_paths(&inherited)));
    let mut command = stack.command(arguments);
    logged(measure_quietly(command.env("PATH", path.expect("a PATH")).env(LOG_VARIABLE, &log)).wall, &log)
}

fn logged(wall: Duration, log: &Path) -> Usage {
    let starts = fs::read_to_string(log).expect("a provider was started");
    starts.lines().fold(Usage { wall, ..Usage::default() }, |total, line| {
        let (micros, bytes): (u64, u64) = serde_json::from_str(line).expect("a pair");
        Usage {
            cpu: total.cpu + Duration::from_micros(micros),
            peak_bytes: total.peak_bytes.max(bytes),
            ..total
        }
    })
}

/// When a CLI has started this program as its provider, runs the real one and logs what it used.
pub fn act_as_provider() -> Option<ExitCode> {
    let log = env::var_os(LOG_VARIABLE)?;
    let usage = match env::args().nth(1).as_deref() {
        Some(PLUGIN) => {
            measure(Command::new(provgen_e2e::provider().with_file_name(PLUGIN)).args(env::args().skip(2)))
        }
        _ => measure(&mut Command::new(provgen_e2e::provider())),
    };
    let line = format!("[{}, {}]\n", usage.cpu.as_micros(), usage.peak_bytes);
    fs::File::options()
        .create(true)
        .append(true)
        .open(log)
        .and_then(|mut log| log.write_all(line.as_bytes()))
        .expect("writable");
    Some(ExitCode::SUCCESS)
}

/// Prints a row with the median times and the largest peak.
pub fn report(case: &str, runs: usize, run: impl FnMut() -> Usage) {
    let usages: Vec<Usage> = std::iter::repeat_with(run).take(runs).collect();
    let median = |pick: fn(&Usage) -> Duration| {
        let mut times: Vec<Duration> = usages.iter().map(pick).collect();
        times.sort();
        Some(times[runs / 2])
            .filter(|time| !time.is_zero())
            .map_or("-".to_owned(), |time| format!("{time:.1?}"))
    };
    let peak = usages.iter().map(|usage| usage.peak_bytes).max().filter(|bytes| *bytes > 0);
    let peak = peak.map_or("-".to_owned(), |bytes| format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20)));
    println!("| {case} | {} | {} | {peak} |", median(|usage| usage.wall), median(|usage| usage.cpu));
}
