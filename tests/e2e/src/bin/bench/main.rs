//! The benchmark. `tests/bench` runs it; `docs/benchmarks.md` has its figures.

mod generation;
mod meter;
mod provider;
mod pulumi;
mod scale;

use std::process::ExitCode;

const CASES: [(&str, fn()); 13] = [
    ("generate", generation::generate),
    ("openapi", generation::openapi),
    ("rebuild", generation::rebuild),
    ("in-process", generation::in_process),
    ("second", generation::second_provider),
    ("handshake", provider::handshake),
    ("start-up", provider::start_up),
    ("vm", provider::vm_example),
    ("many", provider::many_resources),
    ("long-list", provider::long_list),
    ("pulumi", pulumi::start_and_vm_example),
    ("scale", scale::all_of_google),
    ("query", provider::query),
];

fn main() -> ExitCode {
    if let Some(status) = meter::act_as_provider() {
        return status;
    }
    let asked: Vec<String> = std::env::args().skip(1).collect();
    let names = CASES.map(|(name, _)| name);
    if let Some(unknown) = asked.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("error: there is no case `{unknown}`; choose from: {}", names.join(", "));
        return ExitCode::from(2);
    }
    println!("| Case | Wall time | CPU | Peak memory |\n| --- | --- | --- | --- |");
    CASES
        .iter()
        .filter(|(name, _)| asked.is_empty() || asked.iter().any(|asked| asked == name))
        .for_each(|(_, case)| case());
    ExitCode::SUCCESS
}
