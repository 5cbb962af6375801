//! The examples that end each page of help.

use clap::Command;

/// The command whose help has it, and its words after `gen`.
const EXAMPLES: &[(&str, &str)] = &[
    ("", "init acme --openapi openapi.yaml"),
    ("", "build --cloud acme"),
    ("", "sandbox --cloud acme -- terraform apply"),
    ("init", "init acme --openapi openapi.yaml"),
    ("init", "init acme --proto protos --workflow"),
    ("discover", "discover --cloud acme --write"),
    ("discover", "discover --cloud acme --like official.json --write"),
    ("build", "build --cloud acme"),
    ("build", "build --all"),
    ("generate", "generate --cloud acme"),
    ("update", "update --cloud acme"),
    ("update", "update --cloud acme --to 2.1.0 --allow-breaking"),
    ("diff", "diff --cloud acme"),
    ("diff", "diff --cloud acme --against v1.0.0 --format markdown"),
    ("fetch", "fetch --all"),
    ("check", "check --cloud acme"),
    ("explain", "explain --cloud acme compute_disk size"),
    ("test", "test --cloud acme"),
    ("test", "test --cloud acme --in-process compute_disk"),
    ("sandbox", "sandbox --cloud acme -- terraform apply"),
    ("sandbox", "sandbox --cloud acme --fault-rate 0.2 --calls calls.jsonl -- tofu apply"),
    ("emulate", "emulate --cloud acme --port 8080"),
    ("package", "package --cloud acme --version 1.2.0 --sign releases@example.com"),
    ("package", "package --cloud acme --version 1.2.0 --repo ../terraform-provider-acme"),
    ("completions", "completions bash"),
    ("schema", "schema definition"),
];

pub fn of(command: &str) -> String {
    let lines =
        EXAMPLES.iter().filter(|(name, _)| *name == command).map(|(_, words)| format!("\n  gen {words}"));
    format!("Examples:{}", lines.collect::<String>())
}

pub fn added_to(command: Command) -> Command {
    let examples = of(command.get_name());
    command.after_help(examples)
}

#[cfg(test)]
mod tests {
    use clap::{CommandFactory, Parser};

    use super::*;
    use crate::arguments::Arguments;

    #[test]
    fn every_command_has_examples_that_parse() {
        for command in Arguments::command().get_subcommands_mut() {
            let expected = format!("Examples:\n  gen {}", command.get_name());
            assert!(command.render_help().to_string().contains(&expected), "{expected}");
        }
        for (_, words) in EXAMPLES {
            assert!(
                Arguments::try_parse_from(["gen"].into_iter().chain(words.split(' '))).is_ok(),
                "{words}"
            );
        }
    }
}
