//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{ArgGroup, Args, Parser, Subcommand, ValueEnum};

use crate::examples;

/// Generates Terraform and OpenTofu providers from API specs.
#[derive(Parser)]
#[command(name = "gen", version, after_help = examples::of(""), mut_subcommands = examples::added_to)]
pub struct Arguments {
    /// Look for the project here, not in the current folder
    #[arg(short = 'C', value_name = "DIR", global = true, default_value = ".", hide_default_value = true)]
    pub folder: PathBuf,
    /// Print reports as JSON
    #[arg(long, global = true)]
    pub json: bool,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Start a cloud from a spec, with a definition for each resource found in it
    Init {
        /// The provider's name, which prefixes its resources
        name: String,
        #[command(flatten)]
        start: Start,
    },
    /// List the resources in a cloud's spec that have no definition, and why others are left out
    Discover {
        #[command(flatten)]
        cloud: OneCloud,
        /// Draft their definitions
        #[arg(long)]
        write: bool,
        /// Find and name them as in this output of `terraform providers schema -json`
        #[arg(long, value_name = "FILE")]
        like: Option<PathBuf>,
    },
    /// Fetch, generate and compile a provider
    Build(Clouds),
    /// Write a provider's code, docs, tests and schema.lock, without compiling
    Generate {
        #[command(flatten)]
        clouds: Clouds,
        /// Ignore schema.lock, as for a provider that has had no release
        #[arg(long)]
        afresh: bool,
    },
    /// Move the pins to the newest specs, regenerate, and report what changed
    Update {
        #[command(flatten)]
        cloud: OneCloud,
        #[command(flatten)]
        options: UpdateOptions,
    },
    /// Classify what has changed for users since an earlier schema.lock. Exits 1 if anything breaks
    Diff {
        #[command(flatten)]
        cloud: OneCloud,
        /// A git revision, a lock file, or the output of `terraform providers schema -json` [default: HEAD, or else the lock in the checkout]
        #[arg(long, value_name = "REVISION|FILE")]
        against: Option<String>,
        /// How to write the report
        #[arg(long, default_value = "text")]
        format: Format,
    },
    /// Put the pinned specs in the cache
    Fetch(Clouds),
    /// Check definitions, hook names and schema.lock, and write nothing
    Check {
        /// Check only this cloud
        #[arg(long)]
        cloud: Option<String>,
    },
    /// Show what was inferred of a resource, and why
    Explain {
        #[command(flatten)]
        cloud: OneCloud,
        /// Its name, with or without the cloud's prefix
        resource: String,
        /// Show only this attribute, and what it holds
        field: Option<String>,
    },
    /// Print the JSON Schema of a kind of YAML file, or the reference of every key
    Schema(crate::commands::schema::Wanted),
    /// Run the generated tests against the emulator, in process and under each CLI on PATH
    Test {
        #[command(flatten)]
        cloud: OneCloud,
        /// Test only these
        resources: Vec<String>,
        /// Instead, replay each creation in this folder of traffic recorded at the real API
        #[arg(long, value_name = "DIR")]
        recordings: Option<PathBuf>,
        /// Run only the in-process tier
        #[arg(long, conflicts_with_all = ["recordings", "live"])]
        in_process: bool,
        /// Also write the results to this file, as JUnit XML
        #[arg(long, value_name = "FILE")]
        junit: Option<PathBuf>,
        /// Instead, make real, billable objects with the credentials in the environment, and remove them
        #[arg(long, conflicts_with_all = ["recordings", "junit"])]
        live: bool,
        /// Go ahead with --live without asking
        #[arg(long, requires = "live")]
        yes: bool,
    },
    /// Run a command against a fresh emulator, with no cloud account and no `init`
    Sandbox {
        #[command(flatten)]
        cloud: OneCloud,
        #[command(flatten)]
        emulator: EmulatorOptions,
        /// For example: terraform apply
        #[arg(last = true, required = true)]
        command: Vec<OsString>,
    },
    /// Serve the emulator until stopped, and print the settings that point at it
    Emulate {
        #[command(flatten)]
        cloud: OneCloud,
        #[command(flatten)]
        emulator: EmulatorOptions,
    },
    /// Write a release for the registries and a mirror of it, or a repository that makes releases
    Package {
        #[command(flatten)]
        cloud: OneCloud,
        #[command(flatten)]
        options: PackageOptions,
    },
    /// Print a script that makes a shell complete gen's commands
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
#[group(skip)]
#[command(group = ArgGroup::new("clouds").args(["cloud", "all"]).required(true))]
pub struct Clouds {
    /// The cloud's folder in specs/
    #[arg(long)]
    cloud: Option<String>,
    /// Every cloud in specs/, in every channel
    #[arg(long, conflicts_with = "channel")]
    all: bool,
    /// One of the cloud's channels, such as beta
    #[arg(long)]
    channel: Option<String>,
}

impl Clouds {
    pub fn name(&self) -> Option<String> {
        self.cloud.as_ref().map(|cloud| in_channel(cloud, self.channel.as_ref()))
    }
}

fn in_channel(cloud: &str, channel: Option<&String>) -> String {
    channel.map_or(cloud.to_owned(), |channel| format!("{cloud}-{channel}"))
}

#[derive(Args)]
#[group(required = true)]
pub struct Start {
    /// An OpenAPI 3 or Swagger 2 document, in JSON or YAML
    #[arg(long, value_name = "FILE", conflicts_with = "proto")]
    pub openapi: Option<PathBuf>,
    /// A folder of .proto files
    #[arg(long, value_name = "DIR")]
    pub proto: Option<PathBuf>,
    /// A file of Kubernetes CustomResourceDefinitions, in JSON or YAML
    #[arg(long, value_name = "FILE", conflicts_with_all = ["openapi", "proto"])]
    pub crd: Option<PathBuf>,
    /// Write a GitHub Actions workflow that updates the cloud weekly. Alone, it is for a cloud that exists
    #[arg(long)]
    pub workflow: bool,
}

#[derive(Args)]
pub struct UpdateOptions {
    /// Move only this source, or else the first, to a version, git revision or URL. May be repeated
    #[arg(long, value_name = "[SOURCE=]VERSION")]
    pub to: Vec<String>,
    /// Go ahead even if the update breaks users, and write them a guide
    #[arg(long)]
    pub allow_breaking: bool,
    /// Take the new fields that `arrivals: hold` keeps out
    #[arg(long)]
    pub accept: bool,
    /// How to write the report
    #[arg(long, default_value = "text")]
    pub format: Format,
}

#[derive(Args)]
pub struct PackageOptions {
    /// It must be high enough for the changes since the last release [default: the one in cloud.yaml]
    #[arg(long)]
    pub version: Option<String>,
    /// A platform such as linux_arm64, or a Rust target. May be repeated [default: this machine's]
    #[arg(long, value_name = "PLATFORM", value_delimiter = ',')]
    pub target: Vec<String>,
    /// Sign the checksums with this GPG key
    #[arg(long, value_name = "KEY")]
    pub sign: Option<String>,
    /// Where releases go [default: dist in the project]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Instead, write the provider's source, tests, docs and release workflow to this repository
    #[arg(long, value_name = "DIR", conflicts_with_all = ["target", "sign"])]
    pub repo: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    /// For a changelog or a pull request
    Markdown,
    /// A page that tells users what to change
    Guide,
}

#[derive(Args)]
pub struct OneCloud {
    /// The cloud's folder in specs/
    #[arg(long)]
    cloud: String,
    /// One of the cloud's channels, such as beta
    #[arg(long)]
    channel: Option<String>,
}

impl OneCloud {
    pub fn name(&self) -> String {
        in_channel(&self.cloud, self.channel.as_ref())
    }
}

/// Passed on to the emulator, which checks them.
#[derive(Args)]
pub struct EmulatorOptions {
    /// Append a JSON line to this file for each API call
    #[arg(long, value_name = "FILE")]
    calls: Option<OsString>,
    /// Listen on this loopback port [default: any free one]
    #[arg(long)]
    port: Option<OsString>,
    /// How long an operation takes [default: 20ms]
    #[arg(long, value_name = "DURATION")]
    operation_time: Option<OsString>,
    /// The most items on a page of a list [default: 100]
    #[arg(long, value_name = "N")]
    page_size: Option<OsString>,
    /// Make a method, or `*`, go wrong: unavailable, throttled, lost-reply, failed-operation, endless-operation,
    /// empty-response, stale-read, missing-members, null-members, extra-members, unknown-enums or quoting-error
    #[arg(long, value_name = "KIND=METHOD[:TIMES]")]
    fault: Vec<OsString>,
    /// Make this share of all calls go wrong, from 0 to 1
    #[arg(long, value_name = "SHARE")]
    fault_rate: Option<OsString>,
    /// The kinds that --fault-rate draws from [default: those that a client can outlast]
    #[arg(long, value_name = "KIND,...")]
    fault_kinds: Option<OsString>,
    /// Decides which calls --fault-rate strikes [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<OsString>,
}

impl EmulatorOptions {
    pub fn into_words(self) -> Vec<OsString> {
        let single = [
            ("--calls", self.calls),
            ("--port", self.port),
            ("--operation-time", self.operation_time),
            ("--page-size", self.page_size),
            ("--fault-rate", self.fault_rate),
            ("--fault-kinds", self.fault_kinds),
            ("--seed", self.seed),
        ];
        let all = single.into_iter().chain(self.fault.into_iter().map(|fault| ("--fault", Some(fault))));
        all.filter_map(|(flag, value)| Some([flag.into(), value?])).flatten().collect()
    }
}
